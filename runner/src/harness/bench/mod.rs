//! Times programs and benchmarks on both sides, one run at a time and in turn.

mod benchmarks;
mod contenders;
mod programs;

pub use benchmarks::{Choice, benchmarks};
pub use programs::program;
