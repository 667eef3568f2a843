//! How long each case took when it last ran, so that the longest can start first.

use std::collections::BTreeMap;

use gosharp_reports::{Case, Record};

use crate::cache::{Cache, Key};
use crate::error::Result;
use crate::harness::Job;
use crate::harness::go::Kept;

/// The guess for a case that has never run.
const SOURCE_BYTES_PER_MILLISECOND: u64 = 5;

pub struct Durations<'a> {
    kept: Kept<'a>,
    millis: BTreeMap<String, u64>,
}

impl<'a> Durations<'a> {
    pub fn load(cache: &'a Cache) -> Self {
        let kept = Kept { cache, key: Some(Key::of("durations")) };
        Self { millis: kept.get().unwrap_or_default(), kept }
    }

    pub fn expected(&self, job: &Job) -> u64 {
        self.millis.get(&name(&job.case)).copied().unwrap_or(job.size / SOURCE_BYTES_PER_MILLISECOND)
    }

    pub fn save(mut self, records: &[Record]) -> Result<()> {
        self.millis.extend(records.iter().map(|record| (name(&record.case), record.millis)));
        self.kept.set(&self.millis)
    }
}

fn name(case: &Case) -> String {
    format!("{}:{}", case.corpus, case.name)
}
