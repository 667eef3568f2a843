//! The score of each sweep, kept so that boards can show a trend without the sweeps' results.

use serde::{Deserialize, Serialize};

use crate::format::{self, Stored};
use crate::render::{Document, date};
use crate::{Board, Corpus, Error, Results, Tally};

const POINTS_IN_TABLE: usize = 12;

/// The content of `reports/history.json`.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct History {
    /// Oldest first.
    pub(crate) points: Vec<Point>,
}

/// One corpus in one sweep.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Point {
    pub started: u64,
    pub commit: Option<String>,
    pub corpus: Corpus,
    /// Programs that match, or packages that are validated.
    pub good: usize,
    pub of: usize,
    /// Programs and verdicts.
    pub passed: usize,
    pub failed: usize,
}

impl Stored for History {
    const KIND: &'static str = "history";
    const VERSION: u32 = 1;
}

impl History {
    pub fn parse(bytes: &[u8]) -> Result<Self, Error> {
        Self::read(bytes)
    }

    pub fn to_json(&self) -> String {
        format::pretty(&self.versioned())
    }

    /// Adds each corpus that a run covered whole. Adding a run again changes nothing.
    pub fn add(&mut self, results: &Results) {
        let header = &results.header;
        if header.shard.is_some() || !results.pending().is_empty() {
            return;
        }
        for section in Board::new(results).sections.iter().filter(|section| header.whole.contains(&section.corpus)) {
            let (corpus, (good, of), tally) = (section.corpus, section.score(), section.items().collect::<Tally>());
            let (started, commit) = (header.started, header.commit.clone());
            self.points.retain(|point| (point.started, point.corpus) != (started, corpus));
            self.points.push(Point { started, commit, corpus, good, of, passed: tally.passed, failed: tally.failed() });
        }
        self.points.sort_by_key(|point| (point.started, point.corpus));
    }

    /// The latest points, newest first.
    pub fn document(&self) -> Document {
        let mut document = Document::default();
        if !self.points.is_empty() {
            document.heading("Trend");
        }
        let rows = self.points.iter().rev().take(POINTS_IN_TABLE).map(|point| {
            let commit = point.commit.iter().flat_map(|commit| commit.chars()).take(10).collect();
            let score = format!("{}/{}", point.good, point.of);
            [
                date(point.started),
                commit,
                point.corpus.to_string(),
                score,
                point.passed.to_string(),
                point.failed.to_string(),
            ]
        });
        document.table(["Started", "Commit", "Corpus", "Matching or validated", "Passed", "Failed"], rows);
        document
    }
}
