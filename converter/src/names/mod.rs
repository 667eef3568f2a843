//! Decides every C# name.
//!
//! A Go name keeps its spelling where C# allows. One that ends in `_` gets a second, so names that end in exactly one
//! are free for the converter, and never meet a Go name.

mod escape;
mod locals;
mod members;
mod package;

pub use escape::{class_name, file_name, generated, identifier, metadata_name};
pub use locals::Locals;
pub use members::{field_name, member_name, method_name, shape_name, twin_name};
pub use package::{Names, global_name};
