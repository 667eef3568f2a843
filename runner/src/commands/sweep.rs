//! `gosharp sweep`

use std::process::ExitCode;

use gosharp_reports::Corpus;

use super::comparing::RunArgs;
use crate::cache::Key;
use crate::error::Result;
use crate::harness::{Repository, Run, command_line, corpus};
use crate::progress::note;

#[derive(clap::Args)]
pub struct Args {
    /// What to sweep [default: all]
    #[arg(value_enum, value_name = "CORPUS")]
    corpora: Vec<Swept>,
    #[command(flatten)]
    run: RunArgs,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Swept {
    /// Every package of the standard library that has tests
    Std,
    /// The programs in the toolchain's test folder
    Language,
    /// Every package with tests of the pinned modules
    Modules,
}

pub async fn run(Args { corpora, run }: Args) -> Result<ExitCode> {
    let session = run.open(run.settings()).await?;
    // A user's module has a baseline too, but not of these corpora.
    let repository = session.repository.as_ref().filter(|repository| repository.checkout().is_some());
    let baseline = repository.map(Repository::baseline).transpose()?;
    let (mut jobs, mut whole) = (Vec::new(), Vec::new());
    if corpora.is_empty() || corpora.contains(&Swept::Std) {
        jobs.extend(corpus::packages(&session.sides, "/".as_ref(), &["std".to_owned()]).await?);
        whole.push(Corpus::Std);
    }
    if corpora.is_empty() || corpora.contains(&Swept::Language) {
        jobs.extend(corpus::language(&session.sides).await?);
        whole.push(Corpus::Language);
    }
    if corpora.is_empty() || corpora.contains(&Swept::Modules) {
        let pins = corpus::pins(repository.and_then(Repository::checkout))?;
        jobs.extend(corpus::modules(&session.sides, &pins, &run.filter).await?);
        whole.push(Corpus::Modules);
    }
    let selection = session.select(jobs, &whole)?;

    // A sweep always has a results file, so that it can always resume.
    let file = run.results.clone().unwrap_or_else(|| {
        let filters: Vec<_> = run.filter.iter().map(glob::Pattern::as_str).collect();
        let name = Key::of(format!("{whole:?} {filters:?} {:?}", run.shard));
        session.sides.csharp.cache().path("sweeps", name).join("results.json")
    });
    note(format_args!("results go to {}", file.display()));
    let results = Run { results_file: Some(&file), resumes: true, ..session.run() }.execute(selection).await?;
    let Some(baseline) = baseline else { return run.report.by_divergence(&results, &session.disclosures) };
    let bless = command_line(["gosharp", "bless", &file.to_string_lossy()]);
    run.report.by_baseline(&results, &session.disclosures, &baseline, &bless, !run.filter.is_empty())
}
