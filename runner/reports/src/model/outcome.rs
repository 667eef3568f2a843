//! How the two sides of one program or verdict compare.

use std::fmt;

use serde::{Deserialize, Serialize};

/// What a program or a verdict counts as.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Outcome {
    /// A program that matches, or a test that passes on both sides.
    Pass,
    /// A test that both sides skip, or a program that cannot be judged because Go itself does not pass it.
    Skip,
    /// A test that fails on both sides.
    BothFail,
    /// Different verdicts, or a program that fails at any stage.
    Diverge,
    /// Only one side has a verdict.
    Missing,
    /// Changed on a retry.
    Flaky,
    /// A program whose Go side differs from itself.
    Unstable,
    /// Diverges or is missing, as a disclosure says that it does.
    Disclosed,
}

impl Outcome {
    /// Whether it matches or is disclosed.
    pub fn agrees(self) -> bool {
        matches!(self, Self::Pass | Self::Skip | Self::BothFail | Self::Disclosed)
    }

    /// Whether it counts as failed. A flaky or unstable outcome neither agrees nor fails.
    pub fn fails(self) -> bool {
        matches!(self, Self::Diverge | Self::Missing)
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}
