//! Counting outcomes.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{Item, Outcome, Record};

/// How many programs and verdicts had each outcome.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub passed: usize,
    pub skipped: usize,
    pub both_failed: usize,
    pub diverged: usize,
    pub missing: usize,
    pub flaky: usize,
    pub unstable: usize,
    pub disclosed: usize,
}

/// How far a package has come.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Standing {
    /// Something diverges or is missing.
    Failing,
    /// Nothing fails, but something is flaky, nothing passes, or half or more is disclosed.
    Unproven,
    /// Every verdict matches or is disclosed, at least one passes, and most are not disclosed.
    Validated,
    /// Validated, with nothing disclosed.
    Clean,
}

impl Tally {
    pub fn failed(&self) -> usize {
        self.diverged + self.missing
    }

    pub fn total(&self) -> usize {
        self.passed + self.skipped + self.both_failed + self.failed() + self.flaky + self.unstable + self.disclosed
    }

    /// The standing of a package with these counts.
    pub fn standing(&self) -> Standing {
        if self.failed() > 0 {
            Standing::Failing
        } else if self.passed == 0 || self.flaky + self.unstable > 0 || self.disclosed * 2 >= self.total() {
            Standing::Unproven
        } else if self.disclosed > 0 {
            Standing::Validated
        } else {
            Standing::Clean
        }
    }
}

impl Record {
    pub fn tally(&self) -> Tally {
        self.items().collect()
    }
}

impl<'a> FromIterator<Item<'a>> for Tally {
    fn from_iter<I: IntoIterator<Item = Item<'a>>>(items: I) -> Self {
        let mut tally = Self::default();
        for item in items {
            *match item.outcome {
                Outcome::Pass => &mut tally.passed,
                Outcome::Skip => &mut tally.skipped,
                Outcome::BothFail => &mut tally.both_failed,
                Outcome::Diverge => &mut tally.diverged,
                Outcome::Missing => &mut tally.missing,
                Outcome::Flaky => &mut tally.flaky,
                Outcome::Unstable => &mut tally.unstable,
                Outcome::Disclosed => &mut tally.disclosed,
            } += 1;
        }
        tally
    }
}

/// `N passed, N failed`, then `, N skipped` for whatever is neither.
impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} passed, {} failed", self.passed, self.failed())?;
        match self.total() - self.passed - self.failed() {
            0 => Ok(()),
            neither => write!(f, ", {neither} skipped"),
        }
    }
}

impl fmt::Display for Standing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}
