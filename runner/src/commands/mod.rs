//! One file for each command: its `Args`, and `async fn run(Args) -> Result<ExitCode>`.

pub mod build;
pub mod clean;
pub mod convert;
pub mod doctor;
pub mod run;
mod target;
