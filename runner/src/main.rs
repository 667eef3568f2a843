use std::process::ExitCode;

use clap::{CommandFactory, Parser};
use gosharp::cli::Cli;
use gosharp::commands::go_flags;

#[tokio::main]
async fn main() -> ExitCode {
    match go_flags::respell(&Cli::command(), std::env::args_os()) {
        Ok(words) => Cli::parse_from(words).run().await,
        Err(error) => error.report(),
    }
}
