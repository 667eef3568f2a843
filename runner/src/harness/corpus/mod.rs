//! Where jobs come from.

mod fixtures;
mod language;
mod packages;
mod paths;
mod recipe;
mod tree;

pub use fixtures::{fixtures, goldens};
pub use language::language;
pub use packages::packages;
pub use paths::programs;
