//! Where two outputs first differ, and in what way.

use std::fmt;

use super::normalise;
use crate::{Output, Text};

/// The first line on which two streams differ.
#[derive(Debug, PartialEq, Eq)]
pub struct Difference {
    pub stream: &'static str,
    /// Counted from 1.
    pub line: usize,
    /// Absent where the stream has ended.
    pub go: Option<String>,
    pub csharp: Option<String>,
}

impl Difference {
    /// The first difference in stdout, or else in stderr up to the goroutine trace of a crash.
    pub fn between(go: &Output, csharp: &Output) -> Option<Self> {
        let trace = |line: &Option<String>| line.as_ref().is_some_and(|line| line.starts_with("goroutine "));
        Self::in_stream("stdout", &go.stdout, &csharp.stdout).or_else(|| {
            Self::in_stream("stderr", &go.stderr, &csharp.stderr).filter(|difference| {
                let before = go.stderr.0.split(|&byte| byte == b'\n').take(difference.line - 1);
                let in_trace = before.into_iter().any(|line| line.starts_with(b"goroutine ") && line.ends_with(b"]:"));
                !(in_trace || trace(&difference.go) && trace(&difference.csharp))
            })
        })
    }

    fn in_stream(stream: &'static str, go: &Text, csharp: &Text) -> Option<Self> {
        let [mut go, mut csharp] = [go, csharp].map(|text| text.0.split_inclusive(|&byte| byte == b'\n'));
        let show = |line: &[u8]| match line.strip_suffix(b"\n") {
            Some(line) => Text(line.to_vec()).to_string(),
            None => format!("{} (no newline)", Text(line.to_vec())),
        };
        std::iter::repeat_with(|| (go.next(), csharp.next()))
            .take_while(|pair| *pair != (None, None))
            .zip(1..)
            .find(|((go, csharp), _)| go != csharp)
            .map(|((go, csharp), line)| Self { stream, line, go: go.map(show), csharp: csharp.map(show) })
    }

    /// The kind of difference, with the shape of Go's line, so that unrelated wrong answers stay apart.
    pub fn signature(&self) -> String {
        let stream = self.stream;
        let (go, csharp) = match (&self.go, &self.csharp) {
            (Some(go), Some(csharp)) => (go, csharp),
            (Some(_), None) => return format!("{stream} ends early"),
            (None, extra) => {
                return format!(
                    "{stream} has extra lines: {}",
                    normalise::message(extra.as_deref().unwrap_or_default())
                );
            }
        };
        let shape = normalise::message(go);
        let kind = if go.split_whitespace().eq(csharp.split_whitespace()) {
            "white space"
        } else if shape == normalise::message(csharp) {
            "a value"
        } else {
            "text"
        };
        // A line without words has the same shape as too many others.
        let has_words =
            shape.split(|c: char| !c.is_alphabetic()).any(|word| !matches!(word, "" | "N" | "true" | "false"));
        format!("{stream} differs in {kind}: {:.200}", if has_words { &shape } else { go })
    }
}

impl fmt::Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [go, csharp] = [&self.go, &self.csharp].map(|line| line.as_deref().unwrap_or("(end of output)"));
        write!(f, "{} differs at line {}\n  Go: {go}\n  C#: {csharp}", self.stream, self.line)
    }
}
