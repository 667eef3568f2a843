//! Where jobs come from.

mod fixtures;
mod language;
mod modules;
mod packages;
mod paths;
mod recipe;
mod tree;

pub use fixtures::{fixtures, goldens};
pub use language::language;
pub use modules::{Pin, modules, pins};
pub use packages::packages;
pub use paths::programs;
