//! `gosharp merge`

use std::path::PathBuf;
use std::process::ExitCode;

use gosharp_reports::{Results, render};

use super::report;
use crate::error::{Error, Result};

#[derive(clap::Args)]
pub struct Args {
    /// The results file of every shard
    #[arg(required = true, value_name = "RESULTS")]
    shards: Vec<PathBuf>,
    /// Write the joined results to FILE
    #[arg(short, long, visible_alias = "results", value_name = "FILE")]
    output: PathBuf,
    /// Also write them as JUnit XML
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,
}

pub async fn run(args: Args) -> Result<ExitCode> {
    let whole = Results::merge(report::read_all(&args.shards)?).map_err(Error::user)?;
    report::write_apart_from(&args.shards, &args.output, &whole.to_journal())?;
    if let Some(file) = &args.junit {
        report::write_apart_from(&[args.shards, vec![args.output]].concat(), file, &render::junit(&whole))?;
    }
    report::print(&format!("{}\n", whole.tally()))?;
    Ok(ExitCode::SUCCESS)
}
