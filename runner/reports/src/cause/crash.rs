//! Finds a panic or an exception in a process's output.

use std::sync::LazyLock;

use regex::Regex;

use super::normalise::{self, pattern_of};

static HEADLINE: LazyLock<Regex> = LazyLock::new(|| {
    pattern_of(
        r"(?m)^\s*(?:Unhandled exception\. )?((?:panic: |fatal error: |Stack overflow|Fatal error\.|Process terminated|(?:\w+\.)+\w*Exception\b).*)$",
    )
});

/// A line of a CLR stack trace, or of a Go traceback.
static FRAME: LazyLock<Regex> =
    LazyLock::new(|| pattern_of(r"(?m)^\s+at ([^\s(\[]+)|^([\w./-]+\.(?:\(\*?[^\s()]+\)\.)?[^\s(]+)\(.*\)$"));

/// Frames that every panic passes through.
const MACHINERY: [&str; 4] = ["runtime.", "testing.tRunner", "System.", "Interop."];

/// The output from the first line of its crash report on.
pub fn report(output: &str) -> Option<&str> {
    Some(&output[HEADLINE.captures(output)?.get(1)?.start()..])
}

/// The crash's normalised first line, and its top frame.
pub fn signature(output: &str) -> Option<String> {
    let report = report(output)?;
    let headline = normalise::message(report);
    let headline = headline.split(" [recovered").next().unwrap_or_default();
    let mut frames = FRAME.captures_iter(report).filter_map(|found| found.get(1).or(found.get(2)));
    let top = frames.find(|frame| !MACHINERY.iter().any(|prefix| frame.as_str().starts_with(prefix)));
    // Every program has its own `main`, so a frame there would keep equal faults apart.
    Some(match top.map(|frame| frame.as_str()).filter(|frame| !frame.starts_with("main.")) {
        Some(frame) => format!("{headline} in {frame}"),
        None => headline.to_owned(),
    })
}
