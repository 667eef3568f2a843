//! One file for each command: its `Args`, and `async fn run(Args) -> Result<ExitCode>`.

pub mod doctor;
