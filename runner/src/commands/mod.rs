//! One file for each command: its `Args`, and `async fn run(Args) -> Result<ExitCode>`.

pub mod board;
pub mod build;
pub mod clean;
pub mod convert;
pub mod diff;
pub mod doctor;
pub mod merge;
mod report;
pub mod run;
mod target;
pub mod triage;
