//! Why a build failed.

use std::fmt;

use gosharp_converter::Position;

use crate::error::Error;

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
        Self::Packages(vec![failure])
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

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "# {}\n{}", self.package, self.details)
    }
}
