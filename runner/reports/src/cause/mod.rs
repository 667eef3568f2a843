//! From a failure to its root cause.

mod crash;
mod difference;
mod normalise;
mod roots;
mod signature;

pub use crash::report as crash_report;
pub use difference::Difference;
pub use normalise::pattern_of;
pub use roots::{Root, examples, roots};
pub use signature::{Cause, messages};
