//! `gosharp bless`

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::process::ExitCode;

use gosharp_reports::render::{self, Document};
use gosharp_reports::{Case, Corpus, Record, Results};

use super::comparing::RunArgs;
use super::report;
use crate::cache::Key;
use crate::error::{Context, Error, Result};
use crate::files;
use crate::harness::{Checkout, Goldens, Repository, Settings, TestFlags, corpus};

#[derive(clap::Args)]
pub struct Args {
    /// Take in this results file, as a sweep wrote it, instead of running the gate
    #[arg(value_name = "RESULTS", conflicts_with_all = ["results", "filter", "shard"])]
    file: Option<PathBuf>,
    /// Take in a regression too: a case, CASE:Test, or a glob over those; may be repeated
    #[arg(long, value_name = "NAME")]
    accept: Vec<String>,
    #[command(flatten)]
    run: RunArgs,
}

pub async fn run(Args { file, accept, run }: Args) -> Result<ExitCode> {
    let repository = Repository::require()?;
    let mut baseline = repository.baseline()?;
    let read_goldens = || repository.checkout().map_or(Ok(BTreeMap::new()), corpus::goldens);
    let goldens = read_goldens()?;
    let results = match &file {
        Some(file) => {
            run.report.check(Some(file))?;
            let (mut results, disclosures) = (report::read(file)?, Repository::disclosures(Some(&repository))?);
            check_belonging(&repository, &results)?;
            results.records.iter_mut().for_each(|record| disclosures.apply(record));
            results
        }
        None => {
            let session = run.open(Settings { goldens: Goldens::Rewrite, ..run.settings() }).await?;
            let results = session.run_gate(&repository).await?;
            repository.checkout().map_or(Ok(()), |checkout| remove_orphans(checkout, &goldens, &results))?;
            results
        }
    };
    if TestFlags::narrow(&results.header.flags) {
        let flags = "--run, --skip, --short, --failfast or -args";
        return Err(Error::user(format_args!("these results are of other tests than a sweep runs: they used {flags}")));
    }
    let (taken, refused) = baseline.bless(&results, &accept).map_err(Error::user)?;
    files::write(&repository.baseline_file(), baseline.to_json())?;

    let mut document = golden_changes(&goldens, &read_goldens()?);
    document.append(render::changes(&results, &taken));
    if taken.is_empty() {
        document.paragraph("The baseline has nothing to take in.");
    }
    if !refused.is_empty() {
        document.heading("Regressions, which are taken in only by --accept NAME");
        document.append(render::changes(&results, &refused));
    }
    run.report.conclude(&results, document, refused.is_empty())
}

/// Refuses results that are of another repository's cases.
fn check_belonging(repository: &Repository, results: &Results) -> Result<()> {
    let pins = corpus::pins(repository.checkout())?;
    let belongs = |record: &&Record| match (repository, record.case.corpus) {
        (_, Corpus::Programs) => false,
        (Repository::Checkout(_), Corpus::Modules) => pins.iter().any(|pin| pin.holds(&record.case.name)),
        (Repository::Checkout(_), _) => true,
        (Repository::Module(_), corpus) => matches!(corpus, Corpus::Modules | Corpus::Std),
    };
    match results.records.iter().find(|record| !belongs(record)) {
        Some(record) => Err(Error::user(format_args!("{} is in no corpus that the baseline holds", record.case.name))),
        None => Ok(()),
    }
}

/// Deletes the goldens of fixtures that no longer exist.
fn remove_orphans(checkout: &Checkout, goldens: &BTreeMap<String, Key>, results: &Results) -> Result<()> {
    let header = &results.header;
    let is_gone = |name: &&String| !header.cases.contains(&Case::new(Corpus::Fixtures, *name));
    for name in goldens.keys().filter(is_gone).filter(|_| header.whole.contains(&Corpus::Fixtures)) {
        let path = checkout.goldens().join(format!("{name}.cs"));
        std::fs::remove_file(&path).at(&path)?;
    }
    Ok(())
}

fn golden_changes(before: &BTreeMap<String, Key>, after: &BTreeMap<String, Key>) -> Document {
    let written = after.iter().filter(|(name, key)| before.get(*name) != Some(key));
    let written = written.map(|(name, _)| (name, if before.contains_key(name) { "rewritten" } else { "new" }));
    let removed = before.keys().filter(|name| !after.contains_key(*name)).map(|name| (name, "removed"));
    let mut document = Document::default();
    document.table(["Golden", "Change"], written.chain(removed).map(|(name, how)| [name.clone(), how.to_owned()]));
    document
}
