//! Self-contained pages. They are complete without their script, which only searches and sorts.

mod board;
mod item;
mod page;
mod speed;
mod trend;
mod triage;

pub use board::board;
pub use speed::timings;
pub use triage::triage;
