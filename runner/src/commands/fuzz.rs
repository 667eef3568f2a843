//! `gosharp fuzz`

use std::path::PathBuf;
use std::process::ExitCode;

use clap::value_parser;

use super::comparing::RunArgs;
use super::report;
use crate::error::{Error, Result};
use crate::harness::Generated;

#[derive(clap::Args)]
pub struct Args {
    /// The seed of the first program. Each further one has the next number
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// How many programs to compare
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = value_parser!(u64).range(1..=1_000_000))]
    count: u64,
    /// About how many statements a program has
    #[arg(long, value_name = "N", default_value_t = 25, value_parser = value_parser!(u32).range(1..=1000))]
    size: u32,
    /// Save the programs that do not match in DIR
    #[arg(short, long, value_name = "DIR", default_value = "fuzz-failures")]
    output: PathBuf,
    /// Print the program of the first seed, and compare nothing
    #[arg(long, conflicts_with_all = ["count", "output"])]
    print: bool,
    #[command(flatten)]
    run: RunArgs,
}

pub async fn run(args: Args) -> Result<ExitCode> {
    if args.print {
        return report::print(&gosharp_generate::source(&[args.seed], args.size)).map(|()| ExitCode::SUCCESS);
    }
    let last = args.seed.checked_add(args.count - 1);
    let seeds = args.seed..=last.ok_or_else(|| Error::user(format_args!("the last seed is {}", u64::MAX)))?;
    if let Some(file) = args.output.ancestors().find(|path| path.exists() && !path.is_dir()) {
        return Err(Error::user(format_args!("{} is not a folder", file.display())));
    }
    let generated = Generated { size: args.size, folder: args.output };
    let session = args.run.open(args.run.settings()).await?;
    let selection = session.select(seeds.clone().map(|seed| generated.job(seed)).collect(), &[])?;
    let results = session.run().execute_generated(selection, &generated, seeds).await?;
    args.run.report.by_divergence(&results, &session.disclosures)
}
