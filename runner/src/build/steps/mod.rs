//! The cached steps: typed tree, conversion, assembly.

mod assembly;
mod conversion;
mod diagnostics;
mod frontend;
mod panics;
mod trees;

pub(super) use assembly::{Assembly, compile_golib, compile_package};
pub(super) use conversion::{Conversion, convert};
pub(super) use trees::Trees;
