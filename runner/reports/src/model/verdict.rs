//! One test, subtest, example or fuzz seed, on both sides.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Outcome, Text};
use crate::format::is_default;

/// What `go test -json` reported for one name.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Verdict {
    /// As Go spells it: `TestSplit/empty`.
    pub name: String,
    pub go: Option<Status>,
    pub csharp: Option<Status>,
    /// Whether a retry changed the verdict.
    #[serde(default, skip_serializing_if = "is_default")]
    pub flaky: bool,
    /// Set by [`crate::Disclosures::apply`].
    #[serde(default, skip_serializing_if = "is_default")]
    pub disclosed: bool,
    /// The test's output. Results stay small when both are left empty for verdicts that match.
    #[serde(default, skip_serializing_if = "is_default")]
    pub go_output: Text,
    /// For a test that crashed or hung, this ends with what the process said, or with why it was stopped.
    #[serde(default, skip_serializing_if = "is_default")]
    pub csharp_output: Text,
}

/// One side's verdict.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    Pass,
    Fail,
    Skip,
}

impl Verdict {
    pub fn outcome(&self) -> Outcome {
        match (self.go, self.csharp) {
            _ if self.flaky => Outcome::Flaky,
            (Some(Status::Pass), Some(Status::Pass)) => Outcome::Pass,
            (Some(Status::Skip), Some(Status::Skip)) => Outcome::Skip,
            (Some(Status::Fail), Some(Status::Fail)) => Outcome::BothFail,
            _ if self.disclosed => Outcome::Disclosed,
            (Some(_), Some(_)) => Outcome::Diverge,
            _ => Outcome::Missing,
        }
    }

    /// The name of the top-level test that this is, or is part of.
    pub fn top_level(&self) -> &str {
        self.name.split_once('/').map_or(&self.name, |(top, _)| top)
    }

    pub fn is_top_level(&self) -> bool {
        !self.name.contains('/')
    }

    /// The names of the tests that may enclose this one, innermost first.
    pub fn ancestors(&self) -> impl Iterator<Item = &str> {
        self.name.rmatch_indices('/').map(|(slash, _)| &self.name[..slash])
    }
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}
