//! One file for each command: its `Args`, and `async fn run(Args) -> Result<ExitCode>`.

pub mod bench;
pub mod bless;
pub mod board;
pub mod build;
pub mod clean;
pub mod compare;
mod comparing;
mod conclusion;
pub mod convert;
pub mod diff;
pub mod doctor;
pub mod fuzz;
pub mod gate;
pub mod go_flags;
mod last_results;
pub mod merge;
pub mod reduce;
mod report;
pub mod run;
pub mod sweep;
mod target;
pub mod test;
pub mod triage;
