//! The command line.

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::commands;
use crate::process::supervisor;

/// Converts Go to C#, and proves that both behave the same.
#[derive(Parser)]
#[command(name = "gosharp", version)]
pub struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Convert, build and run a Go program
    Run(commands::run::Args),
    /// Convert and compile packages, or build an executable
    Build(commands::build::Args),
    /// Write C# and .NET projects for packages and what they import
    Convert(commands::convert::Args),
    /// Run Go programs on both sides, and compare them
    Compare(commands::compare::Args),
    /// Run packages' tests on both sides, and compare their verdicts
    Test(commands::test::Args),
    /// Hold fixtures, goldens and a quick set of packages against the baseline
    Gate(commands::gate::Args),
    /// Hold a whole corpus against the baseline
    Sweep(commands::sweep::Args),
    /// Rewrite the goldens and the baseline from the current results
    Bless(commands::bless::Args),
    /// Join the results of a run's shards
    Merge(commands::merge::Args),
    /// Show pass counts for each package and each folder of programs
    Board(commands::board::Args),
    /// Group failures by root cause
    Triage(commands::triage::Args),
    /// Compare two results files, or two trees of converted C#
    Diff(commands::diff::Args),
    /// Time programs and benchmarks on both sides
    Bench(commands::bench::Args),
    /// Generate Go programs, and compare them
    Fuzz(commands::fuzz::Args),
    /// Shrink a program on which the two sides differ
    Reduce(commands::reduce::Args),
    /// Show the toolchains and the cache in use
    Doctor(commands::doctor::Args),
    /// Trim the cache
    Clean(commands::clean::Args),
    #[command(name = supervisor::COMMAND, hide = true)]
    Supervise,
}

impl Cli {
    /// Runs the command, and reports its error if it has one.
    pub async fn run(self) -> ExitCode {
        let outcome = match self.command {
            Command::Run(args) => commands::run::run(args).await,
            Command::Build(args) => commands::build::run(args).await,
            Command::Convert(args) => commands::convert::run(args).await,
            Command::Compare(args) => commands::compare::run(args).await,
            Command::Test(args) => commands::test::run(args).await,
            Command::Gate(args) => commands::gate::run(args).await,
            Command::Sweep(args) => commands::sweep::run(args).await,
            Command::Bless(args) => commands::bless::run(args).await,
            Command::Merge(args) => commands::merge::run(args).await,
            Command::Board(args) => commands::board::run(args).await,
            Command::Triage(args) => commands::triage::run(args).await,
            Command::Diff(args) => commands::diff::run(args).await,
            Command::Bench(args) => commands::bench::run(args).await,
            Command::Fuzz(args) => commands::fuzz::run(args).await,
            Command::Reduce(args) => commands::reduce::run(args).await,
            Command::Doctor(args) => commands::doctor::run(args).await,
            Command::Clean(args) => commands::clean::run(args).await,
            Command::Supervise => supervisor::run(),
        };
        outcome.unwrap_or_else(|error| error.report())
    }
}
