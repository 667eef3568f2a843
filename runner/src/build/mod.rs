//! From Go packages to .NET assemblies and executables.

mod builder;
mod compiler;
mod failure;
mod launcher;
mod memo;
mod pipeline;
mod program;
mod steps;

pub use builder::{Builder, Compiled};
pub use compiler::Compiler;
pub use failure::{BuildError, Failure, Stage};
pub use program::{Program, runtime_settings};
