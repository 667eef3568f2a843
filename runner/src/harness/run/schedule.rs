//! Works through a selection, the longest jobs first.

use std::cmp::Reverse;
use std::path::Path;
use std::sync::Arc;

use gosharp_reports::{Disclosures, Header, Record, Results};
use tokio::task::JoinSet;

use super::Selection;
use super::durations::Durations;
use super::journal::Journal;
use super::passes::Passes;
use crate::error::{Context, Result};
use crate::harness::{Repository, Sides};
use crate::progress::{Progress, note};

pub struct Run<'a> {
    pub sides: Arc<Sides>,
    pub repository: Option<&'a Repository>,
    pub disclosures: &'a Disclosures,
    /// How many cases run at a time.
    pub jobs: usize,
    pub results_file: Option<&'a Path>,
    /// Whether an unfinished run of the same selection in the results file is taken up.
    pub resumes: bool,
    /// Whether a case that agreed is left alone until something that it depends on changes.
    pub trusts_passes: bool,
}

impl Run<'_> {
    pub async fn execute(&self, mut selection: Selection) -> Result<Results> {
        for job in selection.jobs.values_mut() {
            job.target = job.target.clone().with_flags(&self.sides.settings.build);
        }
        let mut results = self.start(selection.header(&self.sides, self.repository)?)?;
        let mut journal = self.results_file.map(|path| Journal::write(path, &results)).transpose()?;
        let cache = self.sides.csharp.cache();
        let (durations, passes) = (Durations::load(cache), Passes::new(cache, &results.header));
        let mut waiting: Vec<_> =
            results.pending().into_iter().filter_map(|case| selection.jobs.remove(case)).collect();
        waiting.sort_by_cached_key(|job| Reverse(durations.expected(job)));

        let progress = Progress::new("compared");
        progress.expect(waiting.len());
        let mut add = |record: Record| -> Result<()> {
            journal.iter_mut().try_for_each(|journal| journal.append(&record))?;
            results.records.push(record);
            Ok(())
        };
        let (mut waiting, mut running) = (waiting.into_iter(), JoinSet::new());
        loop {
            while running.len() < self.jobs
                && let Some(job) = waiting.next()
            {
                let may_reuse = self.trusts_passes && !self.sides.settings.fresh;
                let earlier = may_reuse.then(|| passes.get(&job)).flatten().map(|record| self.disclosed(record));
                if let Some(record) = earlier.filter(|record| record.tally().failed() == 0) {
                    progress.skip();
                    add(record)?;
                    continue;
                }
                let sides = self.sides.clone();
                running.spawn(async move { sides.compare(&job).await.map(|record| (job, record)) });
            }
            let Some(ended) = running.join_next().await else { break };
            let (job, record) = ended.or_internal("comparing a case")??;
            let record = self.disclosed(record);
            if self.trusts_passes {
                passes.update(&job, &record)?;
            }
            progress.step(&format!("{}: {}", record.case.name.escape_debug(), record.tally()));
            add(record)?;
        }
        progress.clear();

        results.sort();
        self.results_file.map(|path| Journal::write(path, &results)).transpose()?;
        durations.save(&results.records)?;
        Ok(results)
    }

    fn start(&self, header: Header) -> Result<Results> {
        let earlier = self.results_file.map(Journal::earlier).transpose()?.flatten();
        match earlier.filter(|earlier| self.resumes && !self.sides.settings.fresh && !earlier.pending().is_empty()) {
            Some(earlier) if header.resumes(&earlier.header) => {
                note(format_args!("resuming: {} done, {} left", earlier.records.len(), earlier.pending().len()));
                let records = earlier.records.into_iter().map(|record| self.disclosed(record)).collect();
                Ok(Results { header: earlier.header, records })
            }
            Some(_) => {
                note("starting anew: the unfinished results are of another build, toolchain, selection or flags");
                Ok(Results::new(header))
            }
            None => Ok(Results::new(header)),
        }
    }

    fn disclosed(&self, mut record: Record) -> Record {
        self.disclosures.apply(&mut record);
        record
    }
}
