//! Turns what stopped a case into the failure that its record holds.

use gosharp_reports::{Failure, Position, Record, Stage};

use crate::build::{self, BuildError};
use crate::error::{Error, Result};

const MAX_FURTHER_LINES: usize = 20;
const NOT_GO: &str = "Go does not build it: ";

/// The first package that did not build. A fault of the machine stays an error, since it would stop every case.
pub fn of_build(error: BuildError) -> Result<Failure> {
    let first = match error {
        BuildError::Packages(mut failures) => failures.swap_remove(0),
        BuildError::Fatal(error @ Error::Internal(_)) => return Ok(Failure::new(Stage::Compile, error.to_string())),
        BuildError::Fatal(error) => return Err(error),
    };
    let further = first.details.lines().skip(1).take(MAX_FURTHER_LINES);
    Ok(Failure {
        stage: match first.stage {
            build::Stage::Load => Stage::Load,
            build::Stage::Convert => Stage::Convert,
            build::Stage::Compile => Stage::Compile,
        },
        message: std::iter::once(first.message.as_str()).chain(further).collect::<Vec<_>>().join("\n"),
        package: Some(first.package),
        code: first.code,
        position: first.position.map(|position| Position { file: position.file, line: position.line }),
    })
}

/// Go itself does not build the case.
pub fn of_go_build(errors: &str) -> Failure {
    let lines: Vec<_> = errors.lines().filter(|line| !line.starts_with("# ")).take(MAX_FURTHER_LINES).collect();
    Failure::new(Stage::Load, format!("{NOT_GO}{}", lines.join("\n")))
}

/// Go's first error, if a case failed because Go itself does not build it.
pub fn rejected_by_go(record: &Record) -> Option<&str> {
    record.failure.as_ref().filter(|_| record.tally().failed() > 0)?.message.strip_prefix(NOT_GO)?.lines().next()
}

/// The case comes with Go and may use the network, and there is no namespace to keep it from the host's.
pub fn no_namespace() -> Failure {
    Failure::new(Stage::Run, "not run: it imports net, and the kernel allows no loopback-only network namespace")
}
