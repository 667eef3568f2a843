//! Reading what a run left behind.

use std::time::{Duration, Instant};

use gosharp_reports::{Outcome, Results};

use crate::project::{Ended, Project};

impl Project {
    pub fn results(&self, name: &str) -> Results {
        Results::parse(&std::fs::read(self.path(name)).unwrap()).unwrap()
    }
}

impl Ended {
    /// Checks the exit code and the last line, and gives stdout.
    #[track_caller]
    pub fn concluded(self, code: i32, last_line: &str) -> String {
        assert_eq!(
            (self.code, self.stdout.lines().last()),
            (Some(code), Some(last_line)),
            "{}{}",
            self.stdout,
            self.stderr
        );
        self.stdout
    }
}

/// The outcome of each program by its name, and of each test by its own.
pub fn outcomes(results: &Results) -> Vec<(&str, Outcome)> {
    results.items().map(|item| (item.test().unwrap_or(&item.record.case.name), item.outcome)).collect()
}

/// Waits for another process to do something. The limit only keeps a broken test from hanging.
#[track_caller]
pub fn eventually(has_happened: impl Fn() -> bool) {
    let started = Instant::now();
    while !has_happened() {
        assert!(started.elapsed() < Duration::from_secs(900), "it never happened");
        std::thread::sleep(Duration::from_millis(10));
    }
}

/// A program without `fmt`, whose `main` has this body.
pub fn program(imports: &[&str], body: &str) -> String {
    let imports: String = imports.iter().map(|path| format!("import {path:?}\n")).collect();
    let side = if body.contains("side") { SIDE } else { "" };
    format!("package main\n\n{imports}{side}\nfunc main() {{\n{body}\n}}\n")
}

/// Follows a file's imports, and declares `side`: "gosharp" in a process that has the CLR in it, and otherwise "gc".
pub const SIDE: &str = r#"import (files "os"; "strings")
var mappings, _ = files.ReadFile("/proc/self/maps")
var side = map[bool]string{false: "gc", true: "gosharp"}[strings.Contains(string(mappings), "libcoreclr")]
"#;
