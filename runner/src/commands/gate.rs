//! `gosharp gate`

use std::process::ExitCode;

use super::comparing::RunArgs;
use crate::error::Result;
use crate::harness::Repository;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    run: RunArgs,
}

pub async fn run(Args { run }: Args) -> Result<ExitCode> {
    let repository = Repository::require()?;
    let baseline = repository.baseline()?;
    let session = run.open(run.settings()).await?;
    let results = session.run_gate(&repository).await?;
    run.report.by_baseline(&results, &session.disclosures, &baseline, "gosharp bless", !run.filter.is_empty())
}
