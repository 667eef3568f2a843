//! From Go packages to .NET assemblies and executables.

mod builder;
mod failure;

pub use builder::{Builder, Compiled, Program};
pub use failure::{BuildError, Failure, Stage};
