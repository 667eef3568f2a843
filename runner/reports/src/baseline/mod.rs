//! What agreed when the results were last blessed, and what has changed since.

mod change;
mod check;
mod expected;
mod file;

pub use change::{Change, ChangeKind};
pub use file::Baseline;
