//! A whole run, and its two forms on disk.
//!
//! While a run lasts its file is a journal: the results so far on one line, then a line for each further record.
//! When it ends the file is replaced by one JSON object. [`Results::parse`] reads both.

use std::collections::{BTreeSet, HashSet};

use serde::{Deserialize, Serialize};

use super::{Case, Corpus, Detail, Item, Record, Shard};
use crate::format::{self, Stored};
use crate::{Error, Tally};

/// What was run, and what came of it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Results {
    pub header: Header,
    pub records: Vec<Record>,
}

/// What was run, and with what.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Header {
    /// The commit of gosharp's checkout, where there is one.
    pub commit: Option<String>,
    /// A hash of gosharp itself, which tells uncommitted changes apart.
    pub build: String,
    /// Go's version: `go1.26.3`.
    pub go: String,
    /// The .NET SDK's version.
    pub dotnet: String,
    /// The flags that can change a verdict, such as `-short`.
    pub flags: Vec<String>,
    /// Seconds since the Unix epoch.
    pub started: u64,
    pub shard: Option<Shard>,
    /// The corpora of which every case is selected. A case of theirs that is not among `cases` no longer exists.
    pub whole: BTreeSet<Corpus>,
    /// Every selected case, those of other shards included.
    pub cases: BTreeSet<Case>,
}

impl Stored for Results {
    const KIND: &'static str = "results";
    const VERSION: u32 = 1;
}

impl Results {
    pub fn new(header: Header) -> Self {
        Self { header, records: Vec::new() }
    }

    /// Reads finished results or a journal. A journal's last line is dropped if it was cut short.
    pub fn parse(bytes: &[u8]) -> Result<Self, Error> {
        let (mut results, rest) = Self::read_first(bytes)?;
        for line in rest.split_inclusive(|&byte| byte == b'\n') {
            if line.ends_with(b"\n") && !line.trim_ascii().is_empty() {
                results.records.push(serde_json::from_slice(line).map_err(Self::malformed)?);
            }
        }
        results.sort();
        Ok(results)
    }

    /// The start of a journal, to which [`Record::to_line`] is appended. It is valid JSON by itself, so it is also
    /// the finished file, once [`Self::sort`] has run.
    pub fn to_journal(&self) -> String {
        format::line(&self.versioned())
    }

    /// Puts records and verdicts in the order of their names, so that nothing depends on which finished first.
    pub fn sort(&mut self) {
        self.records.sort_by(|a, b| a.case.cmp(&b.case));
        for record in &mut self.records {
            if let Detail::Package(package) = &mut record.detail {
                package.verdicts.sort_by(|a, b| a.name.cmp(&b.name));
            }
        }
    }

    /// This shard's cases that have no record yet.
    pub fn pending(&self) -> Vec<&Case> {
        let done: HashSet<_> = self.records.iter().map(|record| &record.case).collect();
        let ours = |case: &Case| self.header.shard.is_none_or(|shard| shard.holds(case));
        self.header.cases.iter().filter(|case| ours(case) && !done.contains(case)).collect()
    }

    pub fn items(&self) -> impl Iterator<Item = Item<'_>> {
        self.records.iter().flat_map(Record::items)
    }

    /// The counts. Displayed, they are a run's last line.
    pub fn tally(&self) -> Tally {
        self.items().collect()
    }
}

impl Header {
    /// Whether a run with this header may go on from the records of an earlier one.
    pub fn resumes(&self, earlier: &Self) -> bool {
        self.mismatch(earlier).is_none() && self.shard == earlier.shard && self.build == earlier.build
    }

    /// What keeps two headers from being parts of one run, if anything. Each machine may have its own build.
    pub(crate) fn mismatch(&self, other: &Self) -> Option<&'static str> {
        [
            (self.commit != other.commit, "commits"),
            (self.go != other.go, "Go versions"),
            (self.dotnet != other.dotnet, ".NET versions"),
            (self.flags != other.flags, "flags"),
            (self.cases != other.cases || self.whole != other.whole, "selections of cases"),
        ]
        .into_iter()
        .find_map(|(differs, what)| differs.then_some(what))
    }
}
