//! Joining results: the shards of one run, or the newest run of each corpus.

use std::collections::BTreeSet;

use crate::{Error, Header, Results, Shard};

impl Results {
    /// The run that these shards are. Missing, doubled, unfinished and mismatched ones are refused.
    pub fn merge(mut parts: Vec<Self>) -> Result<Self, Error> {
        let refuse = |problem: String| Err(Error::Merge(problem));
        let shard = |part: &Self| part.header.shard.unwrap_or(Shard { index: 1, count: 1 });
        parts.sort_by_key(|part| shard(part).index);
        let Some(first) = parts.first() else { return refuse("there are no results".into()) };
        let count = shard(first).count;
        let mut seen = BTreeSet::new();
        for part in &parts {
            let (ours, theirs) = (shard(part), shard(first));
            if let Some(what) = part.header.mismatch(&first.header).or((ours.count != count).then_some("shard counts"))
            {
                return refuse(format!("shards {theirs} and {ours} have different {what}"));
            }
            if !seen.insert(ours.index) {
                return refuse(format!("shard {ours} is given twice"));
            }
            if let Some(case) = part.pending().first() {
                return refuse(format!("shard {ours} is unfinished: it has no result for {}", case.name));
            }
            let mut cases = BTreeSet::new();
            let mut recorded = part.records.iter().map(|record| &record.case);
            let stray =
                recorded.find(|case| !(ours.holds(case) && part.header.cases.contains(case) && cases.insert(*case)));
            if let Some(case) = stray {
                return refuse(format!("shard {ours} has a result too many, for {}", case.name));
            }
        }
        if let Some(index) = (1..=count).find(|index| !seen.contains(index)) {
            return refuse(format!("shard {} is missing", Shard { index, count }));
        }
        let started = parts.iter().map(|part| part.header.started).min().unwrap_or_default();
        let header = Header { shard: None, started, ..first.header.clone() };
        let mut whole = Self { header, records: parts.into_iter().flat_map(|part| part.records).collect() };
        whole.sort();
        Ok(whole)
    }

    /// For each case, its record in the newest of these runs that has one, under the newest run's header.
    pub fn newest(mut runs: Vec<Self>) -> Self {
        runs.sort_by_key(|run| run.header.started);
        let mut newest = runs.pop().unwrap_or_else(|| Self::new(Header::default()));
        for run in runs.into_iter().rev() {
            let known: BTreeSet<_> = newest.records.iter().map(|record| record.case.clone()).collect();
            let header = &newest.header;
            let still_exists = |case: &crate::Case| !header.whole.contains(&case.corpus) || header.cases.contains(case);
            let older =
                run.records.into_iter().filter(|record| !known.contains(&record.case) && still_exists(&record.case));
            newest.records.extend(older);
        }
        newest.sort();
        newest
    }
}
