use std::process::ExitCode;

use clap::Parser;
use gosharp::cli::Cli;

#[tokio::main]
async fn main() -> ExitCode {
    Cli::parse().run().await
}
