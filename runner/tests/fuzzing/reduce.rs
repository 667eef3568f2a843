//! `gosharp reduce`

use crate::project::{GO_MOD, Project};

/// One of the listed differences from Go: elements of no size have addresses of their own.
const DIVERGING: &str = "{\nvar none [2]struct{}\nprintln(\"one address\", id(&none[0]) == id(&none[1]))\n}\n";
const CAUSE: &str = "stderr differs in text: one address true";

#[test]
fn five_hundred_lines_become_fewer_than_thirty() {
    let project = Project::new(&[]);
    let generated = project.gosharp(&["fuzz", "--print", "--seed", "1", "--size", "130"]).success();
    let run = generated.find("func run() {").unwrap();
    let body = &generated[run..run + generated[run..].find("\n}").unwrap()];
    let places: Vec<_> = body.match_indices("\n\tprintln(").map(|(start, _)| run + start + 1).collect();
    let middle = places[places.len() / 2];
    let program = [&generated[..middle], DIVERGING, &generated[middle..]].concat();
    assert!(program.lines().count() >= 500);
    project.write("big.go", &program);

    project.gosharp(&["reduce", "big.go"]).success();
    let small = std::fs::read_to_string(project.path("big-reduced.go")).unwrap();
    assert!(small.lines().count() < 30 && small.starts_with(&format!("// The two sides differ: {CAUSE}\n")), "{small}");
    assert_eq!(std::fs::read_to_string(project.path("big.go")).unwrap(), program);

    assert_eq!(project.gosharp(&["compare", "big-reduced.go", "--results", "r.json"]).code, Some(1));
    let triage = project.gosharp(&["triage", "r.json"]).success();
    assert!(triage.contains(CAUSE) && triage.contains("shrink: gosharp reduce big-reduced.go"), "{triage}");
}

#[test]
fn a_refusal_is_reduced_inside_its_module_and_loses_what_falls_unused() {
    let program = "package main\n\nimport \"example.com/m/one\"\n\n// main counts.\nfunc main() {\n  n := one.One\n\
                   outer:\n  for range n { _ = []bool{5000000: true}; continue outer }\n}\n";
    let project = Project::new(&[GO_MOD, ("one/one.go", "package one\n\nconst One = 1\n"), ("main.go", program)]);
    project.gosharp(&["reduce", "main.go", "-o", "out/small.go"]).success();
    let small = std::fs::read_to_string(project.path("out/small.go")).unwrap();
    assert_eq!(small.split_once('\n').unwrap().1, "package main\n\nfunc main() {\n\t_ = []bool{5000000: true}\n}\n");
}

#[test]
fn bad_input_is_refused_and_no_file_is_lost() {
    let matching = "package main\n\nfunc main() {}\n";
    let project = Project::new(&[("ok.go", matching), ("ok-reduced.go", "mine"), ("bad.go", "package main\n\nfunc")]);
    project.gosharp(&["reduce", "ok.go", "-o", "new.go"]).assert_refused("the two sides match");
    project.gosharp(&["reduce", "bad.go", "-o", "new.go"]).assert_refused("bad.go");
    project.gosharp(&["reduce", "missing.go"]).assert_refused("missing.go");
    project.gosharp(&["reduce", "."]).assert_refused("is not a file");
    project.gosharp(&["reduce", "ok.go", "-o", "./ok.go"]).assert_refused("is the program itself");
    project.gosharp(&["reduce", "ok.go"]).assert_refused("ok-reduced.go exists already");
    assert!(!project.path("new.go").exists());
}
