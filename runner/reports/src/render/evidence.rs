//! The few lines that show what went wrong in one failure.

use crate::cause::{Cause, Difference, messages};
use crate::{Detail, Item, Output, Program, Stage, Status, Verdict};

const MAX_LINES: usize = 12;
const MAX_WIDTH: usize = 300;

/// What went wrong, then the commands that show it again and shrink it.
pub fn evidence(item: Item) -> String {
    let record = item.record;
    let mut parts = Vec::new();
    match (item.verdict, &record.failure) {
        (Some(verdict), _) if !item.never_ran() => parts.extend(of_verdict(verdict)),
        (_, Some(failure)) => {
            let place = record.failing_import().map(|package| format!(" in {package}")).unwrap_or_default();
            parts.push(format!("{} failed{place}: {failure}", failure.stage));
        }
        (_, None) => {}
    }
    if let Detail::Program(Program { go: Some(go), csharp: Some(csharp), .. }) = &record.detail {
        parts.extend(of_outputs(go, csharp));
        if Cause::of(item).stage == Stage::Run && !csharp.stderr.0.is_empty() {
            let errors = csharp.stderr.to_string();
            parts.push(format!("C# stderr:\n{}", crate::cause::crash_report(&errors).unwrap_or(&errors)));
        }
    }
    let mut lines: Vec<_> = parts.iter().map(|part| shorten(part)).collect();
    lines.push(format!("rerun: {}", item.rerun()));
    if let Detail::Program(Program { reduce: Some(command), .. }) = &record.detail {
        lines.push(format!("shrink: {command}"));
    }
    lines.join("\n")
}

fn of_outputs(go: &Output, csharp: &Output) -> impl Iterator<Item = String> {
    let exits = (go.exit != csharp.exit).then(|| format!("Go: {}; C#: {}", go.exit, csharp.exit));
    Difference::between(go, csharp).map(|difference| difference.to_string()).into_iter().chain(exits)
}

fn of_verdict(verdict: &Verdict) -> [String; 2] {
    let side = |name, status: Option<Status>, output| {
        let status = status.map_or_else(|| "no verdict".to_owned(), |status| status.to_string());
        format!("{name}: {status}\n{}", messages(output))
    };
    [side("Go", verdict.go, &verdict.go_output), side("C#", verdict.csharp, &verdict.csharp_output)]
}

fn shorten(text: &str) -> String {
    let cut = |line: &str| match line.char_indices().nth(MAX_WIDTH) {
        Some((end, _)) => format!("{}…", &line[..end]),
        None => line.to_owned(),
    };
    let mut lines: Vec<_> = text.lines().take(MAX_LINES).map(cut).collect();
    if let left @ 1.. = text.lines().count() - lines.len() {
        lines.push(format!("… {left} more lines"));
    }
    lines.join("\n")
}
