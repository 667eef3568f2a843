//! `gosharp clean`

use std::process::ExitCode;
use std::time::Duration;

use indicatif::HumanBytes;

use super::report;
use crate::cache::Cache;
use crate::error::Result;

const SECONDS_IN_A_DAY: u64 = 24 * 3600;

#[derive(clap::Args)]
pub struct Args {
    /// Remove what has not been used for this many days
    #[arg(long, value_name = "DAYS", default_value_t = 7)]
    older_than: u32,
    /// Remove everything but fetched toolchains
    #[arg(long, conflicts_with = "older_than")]
    all: bool,
}

pub async fn run(args: Args) -> Result<ExitCode> {
    let days = if args.all { 0 } else { u64::from(args.older_than) };
    let cache = Cache::open()?;
    let before = cache.size();
    let removed = cache.clean(Duration::from_secs(days * SECONDS_IN_A_DAY))?;
    let after = cache.size();
    let [freed, left] = [before.saturating_sub(after), after].map(HumanBytes);
    report::print(&format!("removed {removed} entries ({freed}); {left} remain\n"))?;
    Ok(ExitCode::SUCCESS)
}
