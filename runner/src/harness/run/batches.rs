//! Works through generated programs, a batch at a time.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use gosharp_reports::Results;
use tokio::task::JoinSet;

use super::journal::Journal;
use super::{Run, Selection};
use crate::error::{Context, Result};
use crate::harness::Generated;
use crate::progress::Progress;

/// About how many statements one executable holds.
const BATCH_SIZE: usize = 3000;

impl Run<'_> {
    /// `selection` is of the jobs of `seeds`.
    pub async fn execute_generated(
        &self,
        selection: Selection,
        generated: &Generated,
        seeds: RangeInclusive<u64>,
    ) -> Result<Results> {
        self.results_file.map(Journal::earlier).transpose()?;
        let mut results = Results::new(selection.header(&self.sides, self.repository)?);
        results.header.flags.push(format!("--size={}", generated.size));
        let mut journal = self.results_file.map(|path| Journal::write(path, &results)).transpose()?;
        let pending: HashSet<_> = results.pending().into_iter().collect();
        let seeds: Vec<_> = seeds.filter(|&seed| pending.contains(&Generated::case(seed))).collect();

        let mut batches = seeds.chunks(BATCH_SIZE.div_ceil(generated.size as usize));
        let (progress, mut running) = (Progress::new("compared"), JoinSet::new());
        progress.expect(seeds.len());
        loop {
            for batch in batches.by_ref().take(self.jobs - running.len()) {
                let (sides, generated, batch) = (self.sides.clone(), generated.clone(), batch.to_vec());
                running.spawn(async move { generated.compare(&sides, &batch).await });
            }
            let Some(ended) = running.join_next().await else { break };
            let records = ended.or_internal("comparing generated programs")??;
            for (index, record) in records.iter().enumerate() {
                journal.iter_mut().try_for_each(|journal| journal.append(record))?;
                if index + 1 == records.len() || record.failure.is_some() {
                    progress.step(&format!("{}: {}", record.case.name, record.tally()));
                } else {
                    progress.skip();
                }
            }
            results.records.extend(records);
        }
        progress.clear();

        results.sort();
        self.results_file.map(|path| Journal::write(path, &results)).transpose()?;
        Ok(results)
    }
}
