//! Everything that a run learned about one case.

use serde::{Deserialize, Serialize};

use super::{Case, Failure, Outcome, Output, Verdict};
use crate::format::{self, is_default};

/// The result of one case.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    #[serde(flatten)]
    pub case: Case,
    /// The shell command that runs this case alone. A test's command is this with `--run PATTERN` added.
    pub rerun: String,
    /// Wall-clock time, over all stages.
    pub millis: u64,
    /// Why a program diverges, or why a package's tests could not be built or started.
    #[serde(default, skip_serializing_if = "is_default")]
    pub failure: Option<Failure>,
    #[serde(flatten)]
    pub detail: Detail,
}

/// What is particular to each kind of case.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Detail {
    Program(Program),
    Package(Package),
}

/// A program, on both sides.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Program {
    /// `Pass`, `Diverge`, `Flaky`, `Unstable` or `Skip`. [`crate::Disclosures::apply`] may make it `Disclosed`.
    pub outcome: Outcome,
    /// Absent where that side did not run. Both may be left out for a program that matches.
    #[serde(default, skip_serializing_if = "is_default")]
    pub go: Option<Output>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub csharp: Option<Output>,
    /// The shell command that shrinks it, if it diverges and is one file.
    #[serde(default, skip_serializing_if = "is_default")]
    pub reduce: Option<String>,
}

/// A package's tests. Where the C# side did not build, Go's verdicts are still here, and count as missing.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Package {
    pub verdicts: Vec<Verdict>,
}

/// One thing that is counted: a program, a verdict, or a package whose failure no verdict shows.
#[derive(Debug, Clone, Copy)]
pub struct Item<'a> {
    pub record: &'a Record,
    pub verdict: Option<&'a Verdict>,
    pub outcome: Outcome,
}

impl Record {
    /// The line that adds this record to a journal. See [`super::Results::to_journal`].
    pub fn to_line(&self) -> String {
        format::line(self)
    }

    /// A package's verdicts; a program has none.
    pub fn verdicts(&self) -> &[Verdict] {
        match &self.detail {
            Detail::Program(_) => &[],
            Detail::Package(package) => &package.verdicts,
        }
    }

    /// The package that is to blame for the failure, unless it is the case's own.
    pub fn failing_import(&self) -> Option<&str> {
        let own = |package: &str| {
            let tested = package.strip_suffix("_test").or(package.strip_suffix(".test")).unwrap_or(package);
            tested == self.case.name || matches!(package, "main" | "command-line-arguments")
        };
        self.failure.as_ref()?.package.as_deref().filter(|package| !own(package))
    }

    pub fn items(&self) -> impl Iterator<Item = Item<'_>> {
        let whole = match &self.detail {
            Detail::Program(program) => Some(program.outcome),
            Detail::Package(package) => {
                let unseen = self.failure.is_some() && package.verdicts.iter().all(|test| test.go == test.csharp);
                unseen.then_some(Outcome::Missing)
            }
        };
        let whole = whole.map(|outcome| Item { record: self, verdict: None, outcome });
        let tests = self.verdicts().iter();
        whole.into_iter().chain(tests.map(|test| Item { record: self, verdict: Some(test), outcome: test.outcome() }))
    }
}

impl<'a> Item<'a> {
    pub fn test(&self) -> Option<&'a str> {
        self.verdict.map(|verdict| verdict.name.as_str())
    }

    pub fn label(&self) -> String {
        self.record.case.label(self.test())
    }

    /// The shell command that runs this program, or this verdict's top-level test.
    pub fn rerun(&self) -> String {
        let rerun = &self.record.rerun;
        // A top-level test is named by a Go identifier, which needs no quoting in a pattern or a shell.
        let test = self.verdict.map(Verdict::top_level);
        match test.filter(|name| self.record.failure.is_none() && name.chars().all(|c| c.is_alphanumeric() || c == '_'))
        {
            Some(test) => format!("{rerun} --run '^{test}$'"),
            None => rerun.clone(),
        }
    }
}
