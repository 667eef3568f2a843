//! A package's tests run on both sides, and their verdicts are compared one by one.

mod names;
mod rounds;
mod suite;
mod transcript;
mod verdicts;

pub use verdicts::compare;
