//! Finds the packages of a build, their files and their imports.

mod target;

pub use target::{LoosePackage, Target};
