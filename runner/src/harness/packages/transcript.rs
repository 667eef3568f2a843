//! What one process of a test executable reported, and which test is to blame if it ended early.

use std::collections::BTreeMap;

use gosharp_reports::Status;
use serde::Deserialize;

/// `-test.v=test2json` starts each line that frames a test with this byte.
pub const MARKER: u8 = 0x16;

/// A line of `test2json`.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "PascalCase")]
pub struct Event {
    action: String,
    test: Option<String>,
    output: String,
}

#[derive(Default)]
pub struct Transcript {
    pub tests: BTreeMap<String, Test>,
    /// What was written outside any test.
    pub preamble: String,
    /// Whether `testing` gave its final verdict.
    has_summary: bool,
    /// The tests that failed one straight after the other at the very end, in that order.
    last_failures: Vec<String>,
}

#[derive(Default)]
pub struct Test {
    pub status: Option<Status>,
    pub output: String,
    /// Whether it failed in an earlier turn of `-count` or `-cpu`.
    has_failed: bool,
    /// Whether it waits for its turn to run in parallel.
    is_paused: bool,
    /// The number of the event at which it last started or went on.
    resumed: usize,
}

/// Who ended a process early.
#[derive(Debug, PartialEq)]
pub enum Blame {
    Test(String),
    /// These ran at the same time. The last was the last to start.
    OneOf(Vec<String>),
    /// No test was running.
    Nobody,
}

/// The output up to the end of its last framing line, and what follows: the last words of a process that died.
pub fn split(output: &[u8]) -> (&[u8], &[u8]) {
    let line_end = |start: usize| memchr::memchr(b'\n', &output[start..]).map_or(start, |end| start + end + 1);
    output.split_at(memchr::memrchr(MARKER, output).map_or(0, line_end))
}

pub fn encloses(outer: &str, inner: &str) -> bool {
    inner.strip_prefix(outer).is_some_and(|rest| rest.starts_with('/'))
}

impl Transcript {
    pub fn new(events: Vec<Event>) -> Self {
        let mut transcript = Self::default();
        for (number, Event { action, test, output }) in events.into_iter().enumerate() {
            let Some(name) = test else {
                transcript.has_summary |= matches!(&*output, "PASS\n" | "FAIL\n");
                transcript.preamble += &output;
                continue;
            };
            let test = transcript.tests.entry(name.clone()).or_default();
            if action == "run" {
                test.has_failed |= test.status.take() == Some(Status::Fail);
            }
            match &*action {
                "pass" | "skip" if test.has_failed => test.status = Some(Status::Fail),
                "run" | "cont" => (test.is_paused, test.resumed, transcript.has_summary) = (false, number, false),
                "pause" => test.is_paused = true,
                "pass" => test.status = Some(Status::Pass),
                "skip" => test.status = Some(Status::Skip),
                "fail" => test.status = Some(Status::Fail),
                _ => {
                    test.output += &output;
                    continue;
                }
            }
            match &*action {
                "fail" => transcript.last_failures.push(name),
                _ => transcript.last_failures.clear(),
            }
        }
        transcript
    }

    /// Whether the process got through all its tests.
    pub fn is_complete(&self) -> bool {
        self.has_summary
    }

    pub fn blame(&self, last_words: &str) -> Blame {
        // Before a panic ends the process, `testing` fails the test, and then each test around it.
        let panicked = last_words.contains("panic: ").then(|| {
            let mut failures = self.last_failures.iter().rev();
            let outermost = failures.next()?;
            Some(failures.fold(outermost, |outer, inner| if encloses(outer, inner) { inner } else { outer }))
        });
        if let Some(name) =
            panicked.flatten().filter(|_| last_words.contains("[recovered") || self.running().is_empty())
        {
            return Blame::Test(name.clone());
        }
        let mut running = self.running();
        match running.len() {
            0 => Blame::Nobody,
            1 => Blame::Test(running.remove(0)),
            _ => Blame::OneOf(running),
        }
    }

    /// The innermost tests that were under way, in the order in which they started.
    fn running(&self) -> Vec<String> {
        let mut open: Vec<_> = self.tests.iter().filter(|(_, test)| test.status.is_none() && !test.is_paused).collect();
        open.sort_by_key(|(_, test)| test.resumed);
        let innermost = open.iter().filter(|(outer, _)| !open.iter().any(|(inner, _)| encloses(outer, inner)));
        innermost.map(|(name, _)| (*name).clone()).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn blame(events: &str, last_words: &str) -> Blame {
        let event = |text: &str| {
            let (action, test) = text.split_once(' ').unwrap();
            Event { action: action.into(), test: Some(test.into()), output: String::new() }
        };
        Transcript::new(events.split(", ").map(event).collect()).blame(last_words)
    }

    #[test]
    fn the_innermost_running_test_is_blamed() {
        assert_eq!(blame("run A, pause A, run B, run B/x", ""), Blame::Test("B/x".into()));
        assert_eq!(blame("run B, run B/x, pass B/x", ""), Blame::Test("B".into()));
        assert_eq!(blame("run A, pass A", "fatal error: x"), Blame::Nobody);
    }

    #[test]
    fn a_panic_is_blamed_on_the_test_that_it_failed() {
        let events = "run A, pause A, run B, pause B, cont A, cont B, run B/x, fail B/x, fail B";
        assert_eq!(blame(events, "panic: x [recovered, repanicked]"), Blame::Test("B/x".into()));
    }

    #[test]
    fn parallel_tests_share_the_blame() {
        let events = "run A, pause A, run B, pause B, cont B, cont A";
        assert_eq!(blame(events, ""), Blame::OneOf(vec!["B".into(), "A".into()]));
    }

    #[test]
    fn last_words_follow_the_last_framing_line() {
        assert_eq!(split(b"a\n\x16=== RUN   T\nboom\n"), (&b"a\n\x16=== RUN   T\n"[..], &b"boom\n"[..]));
        assert_eq!(split(b"boom\n"), (&b""[..], &b"boom\n"[..]));
    }
}
