//! The baseline as a whole.

use std::collections::{BTreeMap, HashSet};

use serde::{Deserialize, Serialize};

use super::check::check;
use super::expected::Expected;
use super::{Change, ChangeKind};
use crate::format::{self, Stored};
use crate::{Case, Corpus, Error, Header, Item, Results};

/// The content of `reports/baseline.json`, for all corpora.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Baseline {
    corpora: BTreeMap<Corpus, Section>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
struct Section {
    /// The Go release whose cases and tests these are.
    go: String,
    cases: BTreeMap<String, Expected>,
}

impl Stored for Baseline {
    const KIND: &'static str = "baseline";
    const VERSION: u32 = 1;
}

impl Baseline {
    pub fn parse(bytes: &[u8]) -> Result<Self, Error> {
        Self::read(bytes)
    }

    pub fn to_json(&self) -> String {
        format::pretty(&self.versioned())
    }

    /// How the results differ from the baseline, regressions first. Cases that were not run, and flaky or unstable
    /// outcomes, are no change. Any change turns the gate red.
    pub fn check(&self, results: &Results) -> Vec<Change> {
        let header = &results.header;
        let other_release = |corpus: Corpus| {
            corpus.comes_with_go() && self.corpora.get(&corpus).is_some_and(|section| section.go != header.go)
        };
        let records = results.records.iter();
        let mut changes: Vec<_> = records
            .flat_map(|record| check(record, self.expected(&record.case), other_release(record.case.corpus)))
            .collect();
        let gone = self.gone(header).into_iter().filter(|case| !other_release(case.corpus));
        changes.extend(gone.map(|case| Change { kind: ChangeKind::Gone, case, test: None }));
        changes.sort();
        changes
    }

    /// Takes in the results, and gives back the changes that it took and the regressions that it refused.
    ///
    /// A regression is taken only if one of `accept` names it: a case, `case:Test` with its subtests, or a glob over
    /// those. What is refused is still expected to agree.
    pub fn bless(&mut self, results: &Results, accept: &[String]) -> Result<(Vec<Change>, Vec<Change>), Error> {
        let changes = self.check(results);
        let regressed = |change: &Change| change.kind == ChangeKind::Regressed;
        if let Some(idle) = accept.iter().find(|name| !changes.iter().any(|it| regressed(it) && names(name, it))) {
            return Err(Error::NoSuchRegression(idle.clone()));
        }
        let (refused, mut taken): (Vec<_>, Vec<_>) =
            changes.into_iter().partition(|change| regressed(change) && !accept.iter().any(|name| names(name, change)));

        let header = &results.header;
        for case in self.gone(header) {
            self.section(case.corpus, header).cases.remove(&case.name);
        }
        for record in &results.records {
            let held: HashSet<_> =
                refused.iter().filter(|it| it.case == record.case).map(|it| it.test.as_deref()).collect();
            if held.contains(&None) {
                taken.retain(|change| change.case != record.case);
                continue;
            }
            let before = self.expected(&record.case);
            let agrees = |item: &Item| match item.outcome {
                outcome if outcome.agrees() => true,
                outcome if outcome.fails() => held.contains(&item.test()),
                _ => before.and_then(|expected| expected.agrees(item)).unwrap_or(false),
            };
            let expected = Expected::new(record, agrees);
            self.section(record.case.corpus, header).cases.insert(record.case.name.clone(), expected);
        }
        for &corpus in header.whole.iter().filter(|_| header.shard.is_none()) {
            self.section(corpus, header).go.clone_from(&header.go);
        }
        Ok((taken, refused))
    }

    fn expected(&self, case: &Case) -> Option<&Expected> {
        self.corpora.get(&case.corpus)?.cases.get(&case.name)
    }

    fn section(&mut self, corpus: Corpus, header: &Header) -> &mut Section {
        self.corpora.entry(corpus).or_insert_with(|| Section { go: header.go.clone(), cases: BTreeMap::new() })
    }

    /// The cases that a corpus, selected whole, no longer has.
    fn gone(&self, header: &Header) -> Vec<Case> {
        let whole = self.corpora.iter().filter(|(corpus, _)| header.whole.contains(corpus));
        whole
            .flat_map(|(&corpus, section)| section.cases.keys().map(move |name| Case::new(corpus, name)))
            .filter(|case| !header.cases.contains(case))
            .collect()
    }
}

/// Whether a name that the user gave covers a change.
fn names(name: &str, change: &Change) -> bool {
    let label = change.label();
    let is_subtest = change.test.is_some() && name.contains(':') && label.starts_with(&format!("{name}/"));
    name == change.case.name
        || name == label
        || is_subtest
        || glob::Pattern::new(name).is_ok_and(|pattern| pattern.matches(&label))
}
