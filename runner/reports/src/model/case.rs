//! The unit of work: one program, or one package's tests.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A program or a package, named in the same way on every machine.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Case {
    pub corpus: Corpus,
    /// An import path, or a program's slash-separated path inside its corpus.
    pub name: String,
}

/// Where a case comes from.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Corpus {
    /// `behavioral-tests`.
    Fixtures,
    /// Programs that the user named.
    Programs,
    /// The toolchain's `test` folder.
    Language,
    /// The standard library's packages.
    Std,
    /// Packages of modules.
    Modules,
}

impl Case {
    pub fn new(corpus: Corpus, name: impl Into<String>) -> Self {
        Self { corpus, name: name.into() }
    }

    /// The case's name, followed by that of one of its tests.
    pub fn label(&self, test: Option<&str>) -> String {
        test.map_or_else(|| self.name.clone(), |test| format!("{}:{test}", self.name))
    }
}

impl Corpus {
    /// Whether another Go release brings other cases and tests.
    pub fn comes_with_go(self) -> bool {
        matches!(self, Self::Language | Self::Std)
    }
}

impl fmt::Display for Corpus {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}
