//! `gosharp test`

use std::process::ExitCode;

use super::comparing::RunArgs;
use crate::error::{Context, Error, Result};
use crate::harness::{Settings, corpus};

#[derive(clap::Args)]
pub struct Args {
    /// Packages of the standard library, or of the module in the working folder
    #[arg(required = true, value_name = "PATTERN")]
    patterns: Vec<String>,
    /// Run only the tests that match, as go test -run does
    #[arg(long = "run", value_name = "REGEXP")]
    tests: Option<String>,
    /// Pass -short to the tests [default: true for the standard library, false for a module]
    #[arg(long, value_name = "BOOL", num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    short: Option<bool>,
    #[command(flatten)]
    run: RunArgs,
}

pub async fn run(args: Args) -> Result<ExitCode> {
    let session = args.run.open(Settings { short: args.short, run: args.tests.clone(), ..args.run.settings() }).await?;
    let here = std::env::current_dir().or_user("the working folder")?;
    let jobs = corpus::packages(&session.sides, &here, &args.patterns).await?;
    if jobs.is_empty() {
        return Err(Error::user(format_args!("there are no test files in {}", args.patterns.join(" "))));
    }
    let results = session.run().execute(session.select(jobs, &[])?).await?;
    if let Some(pattern) = args.tests.filter(|_| args.run.shard.is_none() && results.tally().total() == 0) {
        return Err(Error::user(format_args!("--run {pattern} matches no test")));
    }
    args.run.report.by_divergence(&results, &session.disclosures)
}
