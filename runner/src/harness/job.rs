//! All that is needed to run one case.

use std::path::{Path, PathBuf};

use gosharp_reports::Case;

use crate::cache::Key;
use crate::load::Target;

pub struct Job {
    pub case: Case,
    /// The shell command that runs this case alone.
    pub rerun: String,
    pub target: Target,
    /// The working folder of both sides.
    pub dir: PathBuf,
    /// The hash of the sources, given the toolchain. None where they are not all known: then no result is kept.
    pub source: Option<Key>,
    /// The bytes of source, which order the jobs that have never been timed.
    pub size: u64,
    pub work: Work,
}

pub enum Work {
    Program(Recipe),
    /// `is_fetched` marks a module that gosharp fetched, and that the user may never have read.
    Tests {
        is_fetched: bool,
    },
}

/// How a program is built and run.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Recipe {
    pub action: Action,
    pub arguments: Vec<String>,
    /// For `go build`, or for Go's compiler if the target is loose.
    pub build_flags: Vec<String>,
    pub link_flags: Vec<String>,
    pub environment: Vec<(String, String)>,
    pub golden: Option<PathBuf>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Action {
    #[default]
    Run,
    /// Run the program, then the program that it prints.
    RunOutput,
    /// Stop after the compile stage.
    Compile,
}

/// A command line for a shell.
pub fn command_line<'a>(words: impl IntoIterator<Item = &'a str>) -> String {
    shlex::Quoter::new().allow_nul(true).join(words).expect("every byte is allowed")
}

/// The command line of a gosharp command for a file, which is named from the working folder if it is in there.
pub fn command_on(command: &str, file: &Path) -> String {
    let here = std::env::current_dir().unwrap_or_default();
    let file: PathBuf = file.strip_prefix(here).unwrap_or(file).components().collect();
    let file = file.to_string_lossy();
    command_line(["gosharp", command].into_iter().chain(file.starts_with('-').then_some("--")).chain([&*file]))
}
