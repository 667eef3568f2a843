//! `gosharp triage`

use std::path::PathBuf;
use std::process::ExitCode;

use gosharp_reports::render::{self, Document};
use gosharp_reports::{Results, Triage};

use super::last_results::or_last;
use super::report::{self, Destination};
use crate::error::{Error, Result};

#[derive(clap::Args)]
pub struct Args {
    /// Results files. Each case is taken from the newest that has it [default: the last gate's]
    results: Vec<PathBuf>,
    /// Only the programs and packages whose names match GLOB
    #[arg(long, value_name = "GLOB")]
    filter: Option<glob::Pattern>,
    /// Show this many causes. An HTML page has them all
    #[arg(long, value_name = "N", default_value_t = 25)]
    top: usize,
    #[command(flatten)]
    destination: Destination,
}

pub async fn run(mut args: Args) -> Result<ExitCode> {
    args.results = or_last(args.results)?;
    let mut results = Results::newest(report::read_all(&args.results)?);
    if let Some(filter) = &args.filter {
        results.records.retain(|record| filter.matches(&record.case.name));
        results.header.cases.retain(|case| filter.matches(&case.name));
        if results.records.is_empty() {
            return Err(Error::user(format_args!("no program or package in the results matches `{filter}`")));
        }
    }
    let triage = Triage::new(&results);
    let mut document = Document::default();
    document.paragraph(render::provenance(&results));
    document.append(triage.document(args.top));
    args.destination.write(&args.results, &document, || Ok(render::html::triage(&triage)))?;
    Ok(ExitCode::SUCCESS)
}
