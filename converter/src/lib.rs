//! Converts one typed Go package to C#. The library reads no file and starts no process.
//!
//! The typed `tree` is analysed, lowered to the C# tree of `cs`, and printed.

mod analyse;
mod api;
mod cs;
mod facts;
mod lower;
mod names;
mod tree;

pub use api::{Error, Input, Output, Position, SourceFile};
pub use facts::Facts;

/// The name of the assembly that holds a package.
pub fn assembly_name(import_path: &str) -> String {
    format!("{}.{}", lower::NAMESPACE, names::class_name(import_path))
}

/// Converts a package. Deeply nested source needs a deep stack: give the calling thread 256 MB.
pub fn convert(input: Input<'_>) -> Result<Output, Error> {
    lower::package(&tree::Package::parse(input.tree)?, input)
}
