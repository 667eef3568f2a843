//! Lowers the typed tree to the C# tree, one construct to a file. `docs/runtime.md` says what the C# may call.

mod context;
mod decl;
mod expr;
mod lines;
mod package;
mod references;
mod stmt;
mod types;

use context::{Frame, Lower};
pub use package::{NAMESPACE, package};
