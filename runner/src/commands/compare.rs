//! `gosharp compare`

use std::path::PathBuf;
use std::process::ExitCode;

use super::comparing::RunArgs;
use crate::error::Result;
use crate::harness::corpus;

#[derive(clap::Args)]
pub struct Args {
    /// A Go file, a program's folder, or a folder of those
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    run: RunArgs,
}

pub async fn run(args: Args) -> Result<ExitCode> {
    let jobs = corpus::programs(&args.paths)?;
    let session = args.run.open(args.run.settings()).await?;
    let results = session.run().execute(session.select(jobs, &[])?).await?;
    args.run.report.by_divergence(&results, &session.disclosures)
}
