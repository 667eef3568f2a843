//! What differs between two runs, or between two trees of C#.

mod line_kind;
mod runs;
mod trees;

pub use runs::between_runs;
pub use trees::{Tree, TreeDiff};
