//! Names the cause of one failure.

use std::collections::HashSet;

use super::{Difference, crash, normalise};
use crate::{Detail, Exit, Failure, Item, Output, Program, Stage, Status, Text, Verdict};

/// A stage and a normalised signature. Failures with equal causes are taken to be one fault.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cause {
    pub stage: Stage,
    pub signature: String,
}

impl Cause {
    pub fn of(item: Item) -> Self {
        let failure = item.record.failure.as_ref();
        let ran = failure.is_none_or(|failure| matches!(failure.stage, Stage::Run | Stage::Compare));
        let own = match (&item.record.detail, item.verdict) {
            (Detail::Program(Program { go: Some(go), csharp: Some(csharp), .. }), _) if ran => of_outputs(go, csharp),
            (_, Some(verdict)) if !item.never_ran() => Some(of_verdict(verdict)),
            _ => None,
        };
        own.or(failure.map(of_failure)).unwrap_or_else(|| cause(Stage::Compare, "the two sides differ"))
    }
}

impl Item<'_> {
    /// Whether this is a test that its package's failure kept from starting.
    pub(crate) fn never_ran(&self) -> bool {
        let silent = |verdict: &Verdict| verdict.csharp.is_none() && verdict.csharp_output.0.is_empty();
        self.record.failure.is_some() && self.verdict.is_some_and(silent)
    }
}

/// A test's output without the lines that `testing` frames it with.
pub fn messages(output: &Text) -> String {
    let framing = |line: &str| line.starts_with("=== ") || line.starts_with("--- ") || line.is_empty();
    output.to_string().lines().filter(|line| !framing(line.trim_start())).collect::<Vec<_>>().join("\n")
}

fn cause(stage: Stage, signature: impl Into<String>) -> Cause {
    Cause { stage, signature: signature.into() }
}

fn of_failure(failure: &Failure) -> Cause {
    let message = Text::from(failure.message.as_str()).to_string();
    let signature = match (&failure.code, failure.stage) {
        (Some(code), _) => format!("{code}: {}", normalise::diagnostic(&message)),
        (None, Stage::Golden) => "the C# differs from its golden".to_owned(),
        (None, Stage::Run) => crash::signature(&message).unwrap_or_else(|| normalise::message(&message)),
        (None, _) => normalise::message(&message),
    };
    cause(failure.stage, signature)
}

fn of_outputs(go: &Output, csharp: &Output) -> Option<Cause> {
    if go.exit != csharp.exit && !matches!(csharp.exit, Exit::Code(_) | Exit::Signal(_)) {
        return Some(cause(Stage::Run, csharp.exit.to_string()));
    }
    let [go_errors, errors] = [go, csharp].map(|side| side.stderr.to_string());
    let [expected, found] = [&go_errors, &errors].map(|text| crash::report(text).map(normalise::message));
    if csharp.exit != Exit::Code(0) && found.is_some() && found != expected {
        return crash::signature(&errors).map(|signature| cause(Stage::Run, signature));
    }
    if go.exit != csharp.exit && matches!(csharp.exit, Exit::Signal(_)) {
        return Some(cause(Stage::Run, csharp.exit.to_string()));
    }
    let exits = (go.exit != csharp.exit).then(|| format!("{} where Go has {}", csharp.exit, go.exit));
    let streams = Difference::between(go, csharp).map(|difference| difference.signature());
    streams.or(exits).map(|signature| cause(Stage::Compare, signature))
}

fn of_verdict(verdict: &Verdict) -> Cause {
    let output = messages(&verdict.csharp_output);
    if let Some(signature) = crash::signature(&output) {
        return cause(Stage::Run, signature);
    }
    // What Go logs too is no complaint.
    let logged: HashSet<_> = messages(&verdict.go_output).lines().map(normalise::message).collect();
    let mut news = output.lines().map(normalise::message).filter(|line| !line.is_empty() && !logged.contains(line));
    let (stage, what, detail) = match (verdict.go, verdict.csharp) {
        (None, _) => (Stage::Compare, "only C# has this test", None),
        (_, None) => (Stage::Run, "no verdict", news.next_back()),
        (_, Some(Status::Fail)) => {
            (Stage::Compare, "fails", news.next().or(output.lines().next().map(normalise::message)))
        }
        (_, Some(Status::Skip)) => (Stage::Compare, "skips", news.next_back()),
        (_, Some(Status::Pass)) => (Stage::Compare, "passes where Go does not", None),
    };
    cause(stage, detail.map_or_else(|| what.to_owned(), |detail| format!("{what}: {detail}")))
}
