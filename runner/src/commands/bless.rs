//! `gosharp bless`

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::process::ExitCode;

use gosharp_reports::render::{self, Document};
use gosharp_reports::{Case, Corpus, Results};

use super::comparing::RunArgs;
use super::report;
use crate::cache::Key;
use crate::error::{Context, Error, Result};
use crate::files;
use crate::harness::{Checkout, Goldens, Settings, corpus};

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
    let checkout = Checkout::require()?;
    let mut baseline = checkout.baseline()?;
    let goldens = corpus::goldens(&checkout)?;
    let results = match &file {
        Some(file) => {
            run.report.check(Some(file))?;
            let (mut results, disclosures) = (report::read(file)?, Checkout::disclosures(Some(&checkout))?);
            if let Some(case) = results.records.iter().map(|record| &record.case).find(|case| is_the_users(case)) {
                return Err(Error::user(format_args!("{} is in no corpus that the baseline holds", case.name)));
            }
            results.records.iter_mut().for_each(|record| disclosures.apply(record));
            results
        }
        None => {
            let session = run.open(Settings { goldens: Goldens::Rewrite, ..run.settings() }).await?;
            let results = session.run_gate(&checkout).await?;
            remove_orphans(&checkout, &goldens, &results)?;
            results
        }
    };
    if results.header.flags.iter().any(|flag| flag.starts_with("--run=") || flag == "--short=false") {
        return Err(Error::user("these results are of other tests than a sweep runs: they used --run or --short"));
    }
    let (taken, refused) = baseline.bless(&results, &accept).map_err(Error::user)?;
    files::write(&checkout.baseline_file(), baseline.to_json())?;

    let mut document = golden_changes(&goldens, &corpus::goldens(&checkout)?);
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

fn is_the_users(case: &Case) -> bool {
    matches!(case.corpus, Corpus::Programs | Corpus::Modules)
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
