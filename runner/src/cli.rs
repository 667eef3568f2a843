//! The command line.

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::commands;

/// Converts Go to C#, and proves that both behave the same.
#[derive(Parser)]
#[command(name = "gosharp", version)]
pub struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Show the toolchains and the cache in use
    Doctor(commands::doctor::Args),
}

impl Cli {
    /// Runs the command, and reports its error if it has one.
    pub async fn run(self) -> ExitCode {
        let outcome = match self.command {
            Command::Doctor(args) => commands::doctor::run(args).await,
        };
        outcome.unwrap_or_else(|error| error.report())
    }
}
