//! `gosharp test`

use std::process::ExitCode;

use super::comparing::RunArgs;
use crate::error::{Context, Error, Result};
use crate::harness::{Settings, TestFlags, corpus};

#[derive(clap::Args)]
pub struct Args {
    /// Packages of the standard library or of the module in the working folder; with @VERSION, of a published module
    #[arg(default_value = ".", value_name = "PATTERN")]
    patterns: Vec<String>,
    #[command(flatten)]
    run: RunArgs,
    #[command(flatten)]
    tests: TestFlags,
}

pub async fn run(args: Args) -> Result<ExitCode> {
    let session = args.run.open(Settings { tests: args.tests.clone(), ..args.run.settings() }).await?;
    let here = std::env::current_dir().or_user("the working folder")?;
    let jobs = corpus::packages(&session.sides, &here, &args.patterns).await?;
    if jobs.is_empty() {
        return Err(Error::user(format_args!("there are no test files in {}", args.patterns.join(" "))));
    }
    let results = session.run().execute(session.select(jobs, &[])?).await?;
    if let Some(pattern) = args.tests.run.filter(|_| args.run.shard.is_none() && results.tally().total() == 0) {
        return Err(Error::user(format_args!("--run {pattern} matches no test")));
    }
    args.run.report.list_verdicts(&results)?;
    args.run.report.by_divergence(&results, &session.disclosures)
}
