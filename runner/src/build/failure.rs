//! Why a build failed.

use std::fmt;
use std::sync::LazyLock;

use gosharp_converter::Position;
use regex::Regex;

use crate::error::{Error, check_room};

#[derive(Debug, Clone, thiserror::Error)]
pub enum BuildError {
    /// These packages failed, imports first. Never empty. A package that only waits on one of them is not listed.
    #[error("{}", .0.iter().map(Failure::to_string).collect::<Vec<_>>().join("\n"))]
    Packages(Vec<Failure>),
    /// Nothing can be built: the disk, a toolchain or golib is at fault.
    #[error(transparent)]
    Fatal(#[from] Error),
}

impl From<Failure> for BuildError {
    fn from(failure: Failure) -> Self {
        check_room(&failure.details).map_or_else(Self::Fatal, |()| Self::Packages(vec![failure]))
    }
}

impl From<BuildError> for Error {
    fn from(error: BuildError) -> Self {
        match error {
            BuildError::Packages(_) => Self::user(format_args!("the build failed\n{error}")),
            BuildError::Fatal(error) => error,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    /// Finding, parsing and type-checking the Go.
    Load,
    Convert,
    Compile,
}

/// One package that did not build.
#[derive(Debug, Clone)]
pub struct Failure {
    pub stage: Stage,
    /// The import path: `main` for a program, `sort_test` for an external test.
    pub package: String,
    /// Whether the target only imports the package.
    pub in_import: bool,
    /// The first error, without its position or code.
    pub message: String,
    /// The Go line of the first error.
    pub position: Option<Position>,
    /// The C# compiler's code for the first error, as in `CS0029`.
    pub code: Option<String>,
    /// All errors, as the user sees them.
    pub details: String,
}

impl Failure {
    pub(crate) fn new(stage: Stage, package: &str, message: &str, details: &str) -> Self {
        let (package, message, details) = (package.to_owned(), message.to_owned(), details.to_owned());
        Self { stage, package, in_import: false, message, position: None, code: None, details }
    }

    /// A failure with errors in Go's form, `file.go:3:2: message`.
    pub(crate) fn load(package: &str, errors: &str) -> Self {
        static LOCATED: LazyLock<Regex> =
            LazyLock::new(|| Regex::new(r"^(.+?):([0-9]+)(?::[0-9]+)?: (.*)").expect("the pattern is valid"));
        let first = errors.lines().next().unwrap_or_default();
        let Some((_, [file, line, message])) = LOCATED.captures(first).map(|found| found.extract()) else {
            return Self::new(Stage::Load, package, first, errors);
        };
        let position = line.parse().ok().map(|line| Position { file: file.to_owned(), line });
        Self { position, ..Self::new(Stage::Load, package, message, errors) }
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "# {}\n{}", self.package, self.details)
    }
}
