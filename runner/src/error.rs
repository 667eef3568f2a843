//! Why a command could not do its work.

use std::fmt::Display;
use std::path::Path;
use std::process::ExitCode;
use std::sync::LazyLock;

use regex::Regex;

use crate::progress::note;

/// The exit code of a command that could not run. 1 is left for a divergence.
const COULD_NOT_RUN: u8 = 2;

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Debug, Clone, thiserror::Error)]
pub enum Error {
    /// The input or the machine is at fault, and the user can mend it.
    #[error("{0}")]
    User(String),
    /// gosharp is at fault.
    #[error("internal error: {0}")]
    Internal(String),
}

impl Error {
    pub fn user(message: impl Display) -> Self {
        Self::User(message.to_string())
    }

    pub fn internal(message: impl Display) -> Self {
        Self::Internal(message.to_string())
    }

    /// Shows the error on stderr, and gives the exit code.
    pub fn report(&self) -> ExitCode {
        note(format_args!("gosharp: {self}"));
        ExitCode::from(COULD_NOT_RUN)
    }
}

/// Fails if a tool's complaint is of a full disk, which must not pass for a verdict on the source that it was given.
pub fn check_room(complaint: &str) -> Result<()> {
    static FULL: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"(?im)^.*(: |')(no space left on device|disk quota exceeded).*").expect("the pattern is valid")
    });
    FULL.find(complaint).map_or(Ok(()), |line| Err(Error::user(format_args!("the disk is full: {}", line.as_str()))))
}

/// Turns another library's error into an [`Error`] that says what was being done.
pub trait Context<T>: Sized {
    /// The user can mend it.
    fn or_user(self, doing: impl Display) -> Result<T>;

    /// It should never happen.
    fn or_internal(self, doing: impl Display) -> Result<T>;

    /// An operation on a file failed.
    fn at(self, path: impl AsRef<Path>) -> Result<T> {
        self.or_user(path.as_ref().display())
    }
}

impl<T, E: Display> Context<T> for Result<T, E> {
    fn or_user(self, doing: impl Display) -> Result<T> {
        self.map_err(|error| Error::User(format!("{doing}: {error}")))
    }

    fn or_internal(self, doing: impl Display) -> Result<T> {
        self.map_err(|error| Error::Internal(format!("{doing}: {error}")))
    }
}
