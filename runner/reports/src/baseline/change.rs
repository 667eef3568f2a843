//! One difference between a run and what came before it.

use std::fmt;

use crate::Case;

/// A program, a test or a whole package that is not as it was.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Change {
    pub kind: ChangeKind,
    pub case: Case,
    pub test: Option<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum ChangeKind {
    /// It agreed, and now fails.
    Regressed,
    /// It failed, and now agrees.
    Fixed,
    /// It is new, and fails.
    NewFailure,
    /// It is new, and agrees.
    NewPass,
    /// It no longer exists.
    Gone,
}

impl Change {
    pub fn label(&self) -> String {
        self.case.label(self.test.as_deref())
    }
}

impl ChangeKind {
    /// Whether something fails that did not before.
    pub fn is_failure(self) -> bool {
        matches!(self, Self::Regressed | Self::NewFailure)
    }
}

impl fmt::Display for ChangeKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Regressed => "regressed",
            Self::Fixed => "fixed",
            Self::NewFailure => "new, failing",
            Self::NewPass => "new, passing",
            Self::Gone => "gone",
        })
    }
}
