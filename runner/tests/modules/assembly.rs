//! Packages that are not all Go.

use crate::project::{GO_MOD, Project};

const DECLARED: (&str, &str) = ("low/low_amd64.go", "package low\n\nfunc Answer() int\n");
const DEFINED: (&str, &str) = ("low/low_amd64.s", "TEXT ·Answer(SB),4,$0-8\n\tMOVQ $42, ret+0(FP)\n\tRET\n");
const CHAIN: &str = "\tpackage example.com/m\n\timports example.com/m/mid\n\timports example.com/m/low\n";

/// A program that imports `mid`, which imports `low`.
fn above(low: &[(&str, &str)]) -> Project {
    let test = "package main\n\nimport \"testing\"\n\nfunc TestMainRuns(*testing.T) { main() }\n";
    let files = [
        GO_MOD,
        ("main.go", "package main\n\nimport \"example.com/m/mid\"\n\nfunc main() { println(mid.Answer) }\n"),
        ("main_test.go", test),
        ("mid/mid.go", "package mid\n\nimport \"example.com/m/low\"\n\nvar Answer = low.Answer()\n"),
    ];
    Project::warm(&[&files, low].concat())
}

#[test]
fn assembly_gives_way_to_its_twin_and_the_twins_imports() {
    let twin = "//go:build !amd64\n\npackage low\n\nimport \"container/ring\"\n\nfunc Answer() int { return ring.New(42).Len() }\n";
    let test = "package low_test\n\nimport (\"testing\"; \"example.com/m/mid\")\n\nfunc TestAnswer(t *testing.T) { if mid.Answer != 42 { t.Fail() } }\n";
    let inner = "package low\n\nimport \"testing\"\n\nfunc TestInner(*testing.T) { Answer() }\n";
    let project =
        above(&[DECLARED, DEFINED, ("low/other.go", twin), ("low/low_test.go", test), ("low/inner_test.go", inner)]);
    assert!(project.gosharp(&["run", "."]).stderr.ends_with("42\n"));
    project.gosharp(&["test", "./..."]).concluded(0, "3 passed, 0 failed");
}

#[test]
fn assembly_without_a_twin_is_refused_with_its_importers() {
    let project = above(&[DECLARED, DEFINED]);
    let message = format!("Answer in low_amd64.s has no twin in Go\n{CHAIN}");
    project.gosharp(&["build", "."]).assert_refused(&message);
    project.gosharp(&["convert", ".", "-o", "out"]).assert_refused(&message);
    let report = project.gosharp(&["test", "."]).concluded(1, "0 passed, 1 failed");
    assert!(report.contains("example.com/m/low needs assembly") && report.contains("imports example.com/m/mid"));
}

#[test]
fn cgo_is_refused_with_its_importers_unless_it_has_a_twin() {
    let project =
        above(&[("low/c.go", "package low\n\nimport \"C\"\n\nfunc Answer() int { return int(C.int(42)) }\n")]);
    let message = format!("example.com/m/low needs cgo, which gosharp does not convert: c.go imports \"C\"\n{CHAIN}");
    project.gosharp(&["run", "."]).assert_refused(&message);
    assert!(project.gosharp(&["test", "."]).stdout.contains("example.com/m/low needs cgo"));
    project.write("low/doc.go", "package low\n");
    project.gosharp(&["run", "."]).assert_refused(&message);

    project.write("low/twin.go", "//go:build !cgo\n\npackage low\n\nfunc Answer() int { return 42 }\n");
    assert!(project.gosharp(&["run", "."]).stderr.ends_with("42\n"));
    project.write("main.go", "package main\n\nimport _ \"example.com/m/mid\"\n\nfunc main() { slip() }\n");
    let refusal = project.gosharp(&["run", "."]).stderr;
    assert!(refusal.contains("undefined: slip") && !refusal.contains("cgo"), "{refusal}");
}
