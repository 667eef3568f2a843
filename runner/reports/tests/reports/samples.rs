//! Short ways to write results.

use gosharp_reports::{
    Case, Change, Corpus, Detail, Exit, Failure, Header, Outcome, Output, Package, Program, Record, Results, Stage,
    Status, Text, Verdict,
};

/// A finished run of whole corpora.
pub fn run(records: impl IntoIterator<Item = Record>) -> Results {
    let records: Vec<_> = records.into_iter().collect();
    let header = Header {
        go: "go1.26.3".into(),
        dotnet: "10.0.401".into(),
        whole: records.iter().map(|record| record.case.corpus).collect(),
        cases: records.iter().map(|record| record.case.clone()).collect(),
        ..Header::default()
    };
    let mut results = Results { header, records };
    results.sort();
    results
}

/// A package whose tests are written `Name:xy`, with Go's verdict and then C#'s: `p`ass, `f`ail, `s`kip or `-`.
/// A `?` after them makes the test flaky.
pub fn package(name: &str, tests: &str) -> Record {
    package_of(name, tests.split_whitespace().map(|test| verdict(test, "")))
}

pub fn package_of(name: &str, verdicts: impl IntoIterator<Item = Verdict>) -> Record {
    let detail = Detail::Package(Package { verdicts: verdicts.into_iter().collect() });
    Record {
        case: Case::new(Corpus::Std, name),
        rerun: format!("gosharp test {name}"),
        millis: 1,
        failure: None,
        detail,
    }
}

pub fn verdict(test: &str, csharp_output: impl Into<Text>) -> Verdict {
    let (name, sides) = test.rsplit_once(':').unwrap();
    let status = |side: usize| match sides.as_bytes()[side] {
        b'p' => Some(Status::Pass),
        b'f' => Some(Status::Fail),
        b's' => Some(Status::Skip),
        _ => None,
    };
    let (flaky, csharp_output) = (sides.ends_with('?'), csharp_output.into());
    Verdict { name: name.into(), go: status(0), csharp: status(1), flaky, csharp_output, ..Verdict::default() }
}

/// A package whose tests did not start, because `culprit` does not compile.
pub fn unbuilt(name: &str, tests: &str, culprit: &str, message: &str) -> Record {
    let failure = Failure::new(Stage::Compile, message);
    let failure = Failure { package: Some(culprit.into()), code: Some("CS0029".into()), ..failure };
    Record { failure: Some(failure), ..package(name, tests) }
}

pub fn output(stdout: impl Into<Text>, stderr: &str, code: i32) -> Output {
    Output { stdout: stdout.into(), stderr: stderr.into(), exit: Exit::Code(code) }
}

pub fn program(name: &str, go: Output, csharp: Output) -> Record {
    let failure = (go != csharp).then(|| Failure::new(Stage::Compare, "the outputs differ"));
    let outcome = if failure.is_some() { Outcome::Diverge } else { Outcome::Pass };
    let detail = Detail::Program(Program { outcome, go: Some(go), csharp: Some(csharp), reduce: None });
    Record {
        case: Case::new(Corpus::Fixtures, name),
        rerun: format!("gosharp compare {name}"),
        millis: 1,
        failure,
        detail,
    }
}

pub fn fixture(name: &str, matches: bool) -> Record {
    program(
        name,
        output("same\nsum 1\n", "", 0),
        output(if matches { "same\nsum 1\n" } else { "same\nsum 2\n" }, "", 0),
    )
}

pub fn described(changes: &[Change]) -> Vec<String> {
    changes.iter().map(|change| format!("{} {}", change.kind, change.label())).collect()
}
