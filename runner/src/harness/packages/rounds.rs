//! Gathers one side's verdicts over as many processes as it takes: each crash or hang costs one test, and the next
//! process leaves that test out.

use std::collections::{BTreeMap, BTreeSet};

use gosharp_reports::{Exit, Status, Text};
use serde::{Deserialize, Serialize};

use super::transcript::{Blame, Transcript, encloses};
use crate::harness::clip::clip;

/// After this many of its subtests have crashed, the rest of a top-level test is given up.
const MAX_LOST_SUBTESTS: usize = 16;
/// A hang takes much longer than a crash, and counts as this many.
const HANG_WEIGHT: usize = 8;

/// One side's account of a package.
#[derive(Default, Serialize, Deserialize)]
pub struct Account {
    pub tests: BTreeMap<String, Entry>,
    /// Why the process failed, where no test was to blame.
    pub failure: Option<String>,
    /// Tests that were running together in a process that died, and that all ended when run one at a time.
    pub unsettled: BTreeSet<String>,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Entry {
    pub status: Option<Status>,
    pub output: Text,
}

#[derive(Default)]
pub struct Rounds {
    pub account: Account,
    /// Top-level tests that need not run again.
    done: BTreeSet<String>,
    /// The user's `-skip`.
    skip: Option<String>,
    lost_subtests: BTreeSet<String>,
    losses: BTreeMap<String, usize>,
    /// Set once parallel tests have left it unclear who is to blame.
    is_serial: bool,
}

impl Rounds {
    pub fn without(top_level_tests: BTreeSet<String>, skip: Option<String>) -> Self {
        Self { done: top_level_tests, skip: skip.filter(|pattern| !pattern.is_empty()), ..Self::default() }
    }

    /// The flags that make the next process run only what is left.
    pub fn flags(&self) -> Vec<String> {
        let done: Vec<_> = self.done.iter().map(|name| regex::escape(name)).collect();
        let done = (!done.is_empty()).then(|| format!("^({})$", done.join("|")));
        let exactly = |name: &String| {
            name.split('/').map(|part| format!("^{}$", regex::escape(part))).collect::<Vec<_>>().join("/")
        };
        let lost = self.lost_subtests.iter().map(exactly);
        let skipped: Vec<_> = done.into_iter().chain(lost).chain(self.skip.clone()).collect();
        let skip = (!skipped.is_empty()).then(|| format!("-test.skip={}", skipped.join("|")));
        skip.into_iter().chain(self.is_serial.then(|| "-test.parallel=1".to_owned())).collect()
    }

    /// Takes in what a process reported, and says whether another is needed.
    pub fn add(&mut self, transcript: Transcript, last_words: &str, exit: Exit) -> bool {
        let ending = format!("{last_words}{exit}\n");
        if transcript.is_complete() {
            let has_failures = transcript.tests.values().any(|test| test.status == Some(Status::Fail));
            if exit != Exit::Code(0) && !(has_failures && exit == Exit::Code(1)) {
                self.fail(&ending);
            }
            self.record(transcript, None);
            return false;
        }

        let culprit = match transcript.blame(last_words) {
            Blame::Test(name) => Some(name),
            Blame::OneOf(mut names) if self.is_serial => names.pop(),
            Blame::OneOf(names) => {
                (self.is_serial, self.account.unsettled) = (true, names.into_iter().collect());
                self.record(transcript, None);
                return true;
            }
            Blame::Nobody => None,
        };
        let (before, preamble) = (self.flags(), transcript.preamble.clone());
        self.record(transcript, culprit.as_deref());
        if let Some(name) = &culprit {
            self.lose(name, &ending, exit);
        }
        let has_advanced = self.flags() != before;
        // A `TestMain` may well decide to run nothing.
        if !has_advanced && exit != Exit::Code(0) {
            self.fail(&(preamble + &ending));
        }
        has_advanced
    }

    /// Keeps the first verdict of each test. The culprit and the tests around it stay as they were left.
    fn record(&mut self, transcript: Transcript, culprit: Option<&str>) {
        for (name, test) in transcript.tests {
            let is_involved = culprit.is_some_and(|culprit| culprit == name || encloses(&name, culprit));
            if test.status.is_some() && !is_involved && !name.contains('/') {
                self.done.insert(name.clone());
            }
            if test.status.is_some() || is_involved {
                let entry = || Entry { status: test.status, output: clip(test.output.as_bytes(), 0) };
                self.account.tests.entry(name).or_insert_with(entry);
            }
        }
    }

    fn lose(&mut self, name: &str, ending: &str, exit: Exit) {
        self.account.unsettled.clear();
        self.account.tests.entry(name.to_owned()).or_default().output.0.extend(clip(ending.as_bytes(), 0).0);
        let top = name.split('/').next().unwrap_or(name);
        let losses = self.losses.entry(top.to_owned()).or_default();
        *losses += if exit == Exit::TimedOut { HANG_WEIGHT } else { 1 };
        if top == name || *losses >= MAX_LOST_SUBTESTS || !self.lost_subtests.insert(name.to_owned()) {
            self.done.insert(top.to_owned());
        }
    }

    fn fail(&mut self, output: &str) {
        self.account.failure = Some(clip(output.trim().as_bytes(), 0).to_string());
    }
}
