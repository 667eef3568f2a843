//! `gosharp gate`

use std::process::ExitCode;

use super::comparing::RunArgs;
use crate::error::Result;
use crate::harness::Checkout;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    run: RunArgs,
}

pub async fn run(Args { run }: Args) -> Result<ExitCode> {
    let checkout = Checkout::require()?;
    let baseline = checkout.baseline()?;
    let session = run.open(run.settings()).await?;
    let results = session.run_gate(&checkout).await?;
    run.report.by_baseline(&results, &session.disclosures, &baseline, "gosharp bless", !run.filter.is_empty())
}
