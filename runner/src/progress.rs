//! Progress on stderr: bars on a terminal, plain lines elsewhere.

use std::io::{IsTerminal, Write};
use std::sync::LazyLock;

use indicatif::{MultiProgress, ProgressBar, ProgressFinish, ProgressStyle};

static BARS: LazyLock<MultiProgress> = LazyLock::new(MultiProgress::new);

/// Writes a line to stderr, above any bars. If that fails, there is nowhere to say so.
pub fn note(line: impl std::fmt::Display) {
    let _ = BARS.suspend(|| std::io::stderr().write_all(format!("{line}\n").as_bytes()));
}

/// A count of finished steps. Its bar appears with the first step that is shown, and goes when it is dropped.
pub struct Progress {
    verb: &'static str,
    count: ProgressBar,
}

impl Progress {
    /// `verb` leads each line: "built", "compared".
    pub fn new(verb: &'static str) -> Self {
        let style = ProgressStyle::with_template("{prefix:>9.green.bold} [{bar:30}] {pos}/{len} {wide_msg}")
            .expect("the template is valid")
            .progress_chars("=> ");
        let count = ProgressBar::hidden().with_style(style).with_prefix(verb).with_finish(ProgressFinish::AndClear);
        count.set_length(0);
        Self { verb, count }
    }

    /// Adds steps to the total.
    pub fn expect(&self, steps: usize) {
        self.count.inc_length(steps as u64);
    }

    /// Counts a step without showing it.
    pub fn skip(&self) {
        self.count.inc(1);
    }

    /// Counts a step and shows it.
    pub fn step(&self, what: &str) {
        self.count.inc(1);
        if std::io::stderr().is_terminal() {
            if self.count.is_hidden() {
                BARS.add(self.count.clone());
            }
            self.count.set_message(what.to_owned());
        } else {
            note(format_args!("[{}/{}] {} {what}", self.count.position(), self.count.length().unwrap_or(0), self.verb));
        }
    }

    /// Whether every expected step has been counted.
    pub fn is_complete(&self) -> bool {
        self.count.length() == Some(self.count.position())
    }

    /// Takes the bar off the terminal, until the next step that is shown.
    pub fn clear(&self) {
        BARS.remove(&self.count);
        // A terminal that cannot be cleared loses nothing.
        let _ = BARS.clear();
    }
}
