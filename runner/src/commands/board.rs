//! `gosharp board`

use std::path::PathBuf;
use std::process::ExitCode;

use gosharp_reports::render::{self, Document};
use gosharp_reports::{Board, History, Results, Timings};

use super::last_results::or_last;
use super::report::{self, Destination};
use crate::error::{Context, Result};
use crate::files;

#[derive(clap::Args)]
pub struct Args {
    /// Results files. Each case is shown as the newest has it, and each whole sweep is a point of the trend [default: the last gate's]
    results: Vec<PathBuf>,
    /// Take earlier points of the trend from FILE, and add these sweeps to it
    #[arg(long, value_name = "FILE")]
    history: Option<PathBuf>,
    /// Add what gosharp bench wrote to FILE
    #[arg(long, value_name = "FILE")]
    timings: Option<PathBuf>,
    #[command(flatten)]
    destination: Destination,
}

pub async fn run(mut args: Args) -> Result<ExitCode> {
    args.results = or_last(args.results)?;
    let runs = report::read_all(&args.results)?;
    let timings = args.timings.as_deref().map(|file| Timings::parse(&files::read(file)?).at(file)).transpose()?;
    let mut history = match args.history.as_deref().filter(|file| file.exists()) {
        Some(file) => History::parse(&files::read(file)?).at(file)?,
        None => History::default(),
    };
    runs.iter().for_each(|run| history.add(run));
    if let Some(file) = &args.history {
        files::write(file, history.to_json())?;
    }

    let results = Results::newest(runs);
    let mut document = Document::default();
    document.paragraph(render::provenance(&results));
    document.append(Board::new(&results).document());
    document.append(history.document());
    timings.iter().for_each(|timings| document.append(timings.document()));
    let inputs: Vec<_> = args.results.into_iter().chain(args.history).chain(args.timings).collect();
    args.destination.write(&inputs, &document, || Ok(render::html::board(&results, &history, timings.as_ref())))?;
    Ok(ExitCode::SUCCESS)
}
