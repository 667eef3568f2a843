//! Finds the packages of a build, their files and their imports.

mod assembly;
mod build_info;
pub mod cgo;
mod chain;
mod embeds;
mod flags;
mod graph;
mod listing;
mod loader;
mod loose;
mod overlay;
mod package;
mod target;

pub use flags::BuildFlags;
pub use loader::Loader;
pub use package::{GoFile, Home, Package, closure};
pub use target::{LoosePackage, Target};
