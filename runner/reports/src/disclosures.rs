//! Known divergences that the CLR cannot avoid, each pinned to the way in which it fails.

use std::collections::HashSet;
use std::fmt;

use serde::{Deserialize, Serialize};

use crate::cause::{self, Cause};
use crate::format::Stored;
use crate::{Corpus, Detail, Error, Item, Outcome, Record, Results};

/// The content of `reports/disclosures.json`.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Disclosures {
    pub disclosures: Vec<Disclosure>,
}

/// One program, or one test with its subtests, that is known to diverge.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Disclosure {
    pub corpus: Corpus,
    /// The package or program.
    pub name: String,
    /// Absent for a program.
    #[serde(default)]
    pub test: Option<String>,
    pub class: Class,
    pub reason: String,
    /// The failure's signature as `triage` prints it, or a part of it.
    pub signature: String,
}

/// The only reasons for which a divergence may be disclosed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Class {
    /// The test counts allocations.
    Allocations,
    /// It depends on when the collector runs, or on what it finds alive.
    Collector,
    /// It looks at gc's own internals or binary format.
    GcInternals,
    /// It meets a stated limit of the host.
    HostLimit,
}

impl Stored for Disclosures {
    const KIND: &'static str = "disclosures";
    const VERSION: u32 = 1;
}

impl Disclosures {
    pub fn parse(bytes: &[u8]) -> Result<Self, Error> {
        let all = Self::read(bytes)?;
        for disclosure in &all.disclosures {
            for (field, problem) in [(&disclosure.reason, "has no reason"), (&disclosure.signature, "has no signature")]
            {
                if field.trim().is_empty() {
                    return Err(Error::Disclosure { name: disclosure.to_string(), problem });
                }
            }
        }
        Ok(all)
    }

    /// Marks what is disclosed in a record, and unmarks what no longer is.
    pub fn apply(&self, record: &mut Record) {
        mark(record, |_| false);
        let ours: Vec<_> = self.disclosures.iter().filter(|disclosure| disclosure.is_for(record)).collect();
        if ours.is_empty() {
            return;
        }
        let (excused, open): (Vec<_>, Vec<_>) = cause::roots(record)
            .into_iter()
            .partition(|root| ours.iter().any(|disclosure| disclosure.excuses(root.item, &root.cause)));
        let names = |roots: &[cause::Root]| -> HashSet<Option<String>> {
            roots.iter().flat_map(cause::Root::items).map(|item| item.test().map(str::to_owned)).collect()
        };
        let (excused, open) = (names(&excused), names(&open));
        mark(record, |test| excused.contains(&test) && !open.contains(&test));
    }

    /// The disclosures whose program or test ran and matched.
    pub fn stale(&self, results: &Results) -> Vec<&Disclosure> {
        let matches = |item: &Item| item.outcome.agrees() && item.outcome != Outcome::Disclosed;
        let is_stale = |disclosure: &&Disclosure| {
            let records = results.records.iter().filter(|record| disclosure.is_for(record));
            let covered: Vec<_> = records.flat_map(Record::items).filter(|item| disclosure.covers(*item)).collect();
            covered.iter().all(matches) && covered.iter().any(|item| item.outcome == Outcome::Pass)
        };
        self.disclosures.iter().filter(is_stale).collect()
    }
}

impl Disclosure {
    fn is_for(&self, record: &Record) -> bool {
        self.corpus == record.case.corpus && self.name == record.case.name
    }

    fn covers(&self, item: Item) -> bool {
        let test = self.test.as_deref();
        item.test() == test || item.verdict.is_some_and(|verdict| verdict.ancestors().any(|name| Some(name) == test))
    }

    fn excuses(&self, item: Item, cause: &Cause) -> bool {
        self.covers(item) && cause.signature.contains(&self.signature)
    }
}

fn mark(record: &mut Record, disclosed: impl Fn(Option<String>) -> bool) {
    match &mut record.detail {
        Detail::Program(program) if matches!(program.outcome, Outcome::Diverge | Outcome::Disclosed) => {
            program.outcome = if disclosed(None) { Outcome::Disclosed } else { Outcome::Diverge };
        }
        Detail::Program(_) => {}
        Detail::Package(package) => {
            for verdict in &mut package.verdicts {
                verdict.disclosed = disclosed(Some(verdict.name.clone()));
            }
        }
    }
}

impl fmt::Display for Disclosure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&crate::Case::new(self.corpus, &self.name).label(self.test.as_deref()))
    }
}
