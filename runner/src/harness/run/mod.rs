//! Runs many jobs: selected, ordered, in parallel, and recorded as they end.

mod batches;
mod durations;
mod journal;
mod passes;
mod schedule;
mod selection;

pub use schedule::Run;
pub use selection::Selection;
