//! What goes into a conversion and what comes out.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};

use crate::Facts;

/// One package to convert.
#[derive(Clone, Copy)]
pub struct Input<'a> {
    /// The typed tree, as the front end wrote it.
    pub tree: &'a [u8],
    /// The facts of every package below this one, in any order. `runtime` is below every `main`.
    pub imports: &'a [&'a Facts],
    /// For each `//go:embed` pattern, its files: the slash-separated name inside the package, and the bytes.
    pub embeds: &'a BTreeMap<String, BTreeMap<String, Vec<u8>>>,
}

/// A converted package.
#[derive(Debug, Serialize, Deserialize)]
pub struct Output {
    /// One file for each Go file, then the package's machinery.
    pub files: Vec<SourceFile>,
    /// What converting an importer needs to know.
    pub facts: Facts,
}

/// One C# file.
#[derive(Debug, Serialize, Deserialize)]
pub struct SourceFile {
    /// The name, without a folder. Stack traces find their Go lines by it.
    pub name: String,
    pub text: String,
    /// Where each run of C# lines came from, by its first line (counted from 1), ascending.
    pub origins: Vec<(u32, Position)>,
}

impl SourceFile {
    /// The Go position that a line of this file came from.
    pub fn origin(&self, line: u32) -> Option<&Position> {
        let after = self.origins.partition_point(|(first, _)| *first <= line);
        self.origins[..after].last().map(|(_, position)| position)
    }
}

/// A line of Go source.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Position {
    pub file: String,
    pub line: u32,
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.file, self.line)
    }
}

/// Why a package did not convert.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("{position}: not supported: {construct}")]
    Unsupported { position: Position, construct: String },
    #[error("the typed tree is malformed: {0}")]
    Tree(#[from] serde_json::Error),
}
