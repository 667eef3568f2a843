//! When two runs of a program are the same.

use std::sync::LazyLock;

use gosharp_reports::{Exit, Output};
use regex::bytes::Regex;

use crate::harness::clip::clip;

/// What differs between two runs, if anything does.
pub fn difference(a: &Output, b: &Output) -> Option<String> {
    let parts = [("stdout", a.stdout != b.stdout), ("stderr", stderr(a) != stderr(b)), ("exit code", a.exit != b.exit)];
    let differing: Vec<_> = parts.into_iter().filter_map(|(part, differs)| differs.then_some(part)).collect();
    (!differing.is_empty()).then(|| format!("the two sides differ in {}", differing.join(", ")))
}

/// Whether the process ended by itself, and not at a limit.
pub fn has_ended(output: &Output) -> bool {
    matches!(output.exit, Exit::Code(_) | Exit::Signal(_))
}

/// Both outputs, shortened so that their first differences stay.
pub fn shortened(a: &Output, b: &Output) -> [Output; 2] {
    let shared = |a: &[u8], b: &[u8]| a.iter().zip(b).take_while(|(a, b)| a == b).count();
    let from = |a: &[u8], b: &[u8]| if a == b { 0 } else { shared(a, b) };
    let (stdout, stderr) = (from(&a.stdout.0, &b.stdout.0), from(&a.stderr.0, &b.stderr.0));
    [a, b].map(|side| Output {
        stdout: clip(&side.stdout.0, stdout),
        stderr: clip(&side.stderr.0, stderr),
        exit: side.exit,
    })
}

/// Stderr up to the trace of a crash. The line with a fault's signal and program counter is part of the trace.
fn stderr(output: &Output) -> &[u8] {
    static CRASH: LazyLock<Regex> = LazyLock::new(|| {
        let trace = r"\n+(?:\[signal SIG|goroutine [0-9]+ [^\n]*\]:\n|runtime stack:\n)";
        Regex::new(&format!("(?s-u)(?:panic|fatal error): .*?({trace})")).expect("the pattern is valid")
    });
    let all = &output.stderr.0;
    let crash = (output.exit != Exit::Code(0)).then(|| CRASH.captures(all)?.get(1)).flatten();
    crash.map_or(all, |trace| &all[..trace.start()])
}

#[cfg(test)]
mod tests {
    use super::*;

    fn differ(exit: i32, a: &str, b: &str) -> bool {
        let [a, b] = [a, b].map(|stderr| Output { stdout: "".into(), stderr: stderr.into(), exit: Exit::Code(exit) });
        difference(&a, &b).is_some()
    }

    #[test]
    fn only_the_trace_of_a_crash_is_ignored() {
        let crash = |message: &str, frame: &str| format!("panic: {message}\n\ngoroutine 1 [running]:\n{frame}\n");
        assert!(!differ(2, &crash("x", "main.f()"), &crash("x", "main.g()")));
        assert!(differ(2, &crash("x", "main.f()"), &crash("y", "main.f()")));
        assert!(differ(0, &crash("x", "main.f()"), &crash("x", "main.g()")));
        assert!(differ(2, "\ngoroutine 1 [running]:\na\n", "\ngoroutine 1 [running]:\nb\n"));
        assert!(!differ(2, &crash("nil\n[signal SIGSEGV: pc=0x47]", "f"), &crash("nil", "g")));
    }

    #[test]
    fn shortening_keeps_a_late_difference() {
        let side = |middle: &str| {
            let stdout = ["a\n".repeat(50_000), middle.to_owned(), "b\n".repeat(50_000)].concat();
            Output { stdout: stdout.into(), stderr: "".into(), exit: Exit::Code(0) }
        };
        let [a, b] = shortened(&side("1"), &side("2"));
        assert!(a.stdout.0.len() < 120_000);
        assert_eq!((a.stdout.0[100_000], b.stdout.0[100_000]), (b'1', b'2'));
    }
}
