//! `gosharp convert`

use std::path::PathBuf;
use std::process::ExitCode;

use super::report;
use super::target::{TargetArgs, explain};
use crate::error::{Error, Result};
use crate::solution;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    target: TargetArgs,
    /// The folder of the solution
    #[arg(short, long, value_name = "DIR")]
    output: PathBuf,
    /// Replace files that gosharp did not write, or that were edited since
    #[arg(long)]
    force: bool,
}

pub async fn run(args: Args) -> Result<ExitCode> {
    let (builder, target) = args.target.open().await?;
    let packages = builder.all_sources(&target).await.map_err(|error| explain(&builder, &target, error))?;
    let count = packages.len();
    if count == 0 {
        return Err(Error::user(format_args!("{target} matches no packages")));
    }
    let changes = solution::sync(&args.output, &solution::layout(packages)?, args.force)?;
    report::print(&format!(
        "{count} packages in {}: {} files written, {} removed, {} unchanged\n",
        args.output.display(),
        changes.written,
        changes.removed,
        changes.unchanged
    ))?;
    Ok(ExitCode::SUCCESS)
}
