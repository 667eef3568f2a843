use gosharp_reports::{Outcome, Stage};

use crate::project::{GO_MOD, Project, printing};
use crate::results::{outcomes, program};

#[test]
fn a_difference_in_stdout_and_exit_code_is_reported() {
    let body = "fmt.Println(\"same\")\nfmt.Println(side)\nos.Exit(len(side))";
    let project = Project::warm(&[("main.go", &program(&["fmt", "os"], body))]);
    let report = project.gosharp(&["compare", "main.go", "--junit", "j.xml"]).concluded(1, "0 passed, 1 failed");
    for part in ["stdout differs at line 2", "Go: gc", "C#: gosharp", "Go: exit code 2; C#: exit code 7"] {
        assert!(report.contains(part), "{report}");
    }
    assert!(report.contains("rerun: gosharp compare main.go"), "{report}");
    assert!(std::fs::read_to_string(project.path("j.xml")).unwrap().contains("<failure"));
}

#[test]
fn each_stream_and_the_exit_code_count_alone() {
    let project = Project::warm(&[
        ("exit.go", &program(&["os"], "os.Exit(len(side))")),
        ("stderr.go", &program(&[], "println(side)")),
        ("stdout.go", &program(&["os"], "os.Stdout.WriteString(side)")),
    ]);
    project.gosharp(&["compare", ".", "--results", "r.json"]).concluded(1, "0 passed, 3 failed");
    let failures = project.results("r.json").records.into_iter().map(|record| record.failure.unwrap().message);
    let expected = ["exit code", "stderr", "stdout"].map(|part| format!("the two sides differ in {part}"));
    assert_eq!(failures.collect::<Vec<_>>(), expected);
}

#[test]
fn files_and_folders_are_found_and_equal_crashes_match() {
    let project = Project::warm(&[
        ("all/crash.go", &program(&[], "var p *int\nprintln(*p)")),
        ("all/it's.go", &printing("1")),
        ("all/module/go.mod", GO_MOD.1),
        ("all/module/main.go", &program(&["example.com/m/lib"], "println(lib.N)")),
        ("all/module/lib/lib.go", "package lib\n\nconst N = 1\n"),
        ("all/testdata/ignored.go", "not Go"),
    ]);
    project.gosharp(&["compare", "all", "--results", "r.json"]).concluded(0, "3 passed, 0 failed");
    let expected = ["all/crash.go", "all/it's.go", "all/module"].map(|name| (name, Outcome::Pass));
    assert_eq!(outcomes(&project.results("r.json")), expected);
}

#[test]
fn an_edit_is_not_judged_by_the_earlier_result() {
    let project = Project::warm(&[("main.go", &program(&[], "println(\"gosharp\")"))]);
    project.gosharp(&["compare", "main.go"]).concluded(0, "1 passed, 0 failed");
    project.write("main.go", &program(&[], "println(side)"));
    project.gosharp(&["compare", "main.go"]).concluded(1, "0 passed, 1 failed");
}

#[test]
fn a_rerun_finds_unstable_and_flaky_programs() {
    let once = "if side != \"gc\" && os.Mkdir(\"seen\", 0o777) == nil {\nos.Exit(1)\n}";
    let project = Project::warm(&[
        ("flaky.go", &program(&["os"], once)),
        ("unstable.go", &program(&["os"], "println(os.Getpid())")),
    ]);
    project.gosharp(&["compare", ".", "--results", "r.json"]).concluded(0, "0 passed, 0 failed, 2 skipped");
    let expected = [("flaky.go", Outcome::Flaky), ("unstable.go", Outcome::Unstable)];
    assert_eq!(outcomes(&project.results("r.json")), expected);
}

#[test]
fn what_go_does_not_build_fails_to_load() {
    let project = Project::new(&[("main.go", &program(&[], "println(x)"))]);
    let report = project.gosharp(&["compare", "main.go", "--results", "r.json"]).concluded(2, "0 passed, 1 failed");
    assert!(report.contains("main.go:5:9: undefined: x"), "{report}");
    assert_eq!(project.results("r.json").records[0].failure.as_ref().unwrap().stage, Stage::Load);
}

#[test]
fn bad_input_is_refused_and_loses_nothing() {
    let source = printing("1");
    let project = Project::new(&[("main.go", &source), ("empty/notes.txt", "")]);
    for (args, message) in [
        (&["missing.go"][..], "missing.go"),
        (&["empty"], "no Go program"),
        (&["empty/notes.txt"], "is no Go file"),
        (&["main.go", "--filter", "x*"], "matches nothing"),
        (&["main.go", "--shard", "3/2"], "I/N"),
        (&["main.go", "--timeout", "0"], "above zero"),
        (&["main.go", "--results", "main.go"], "would be overwritten"),
        (&["main.go", "--results", "empty"], "not a regular file"),
        (&["main.go", "--junit", "main.go"], "choose another file"),
        (&["main.go", "--results", "r", "--summary", "r"], "two reports"),
    ] {
        project.gosharp(&[&["compare"], args].concat()).assert_refused(message);
    }
    assert_eq!(std::fs::read_to_string(project.path("main.go")).unwrap(), source);
}

/// This would be a fixture, but `go vet` crashes on it.
#[test]
fn delete_takes_a_type_parameter_whose_maps_differ() {
    let drop = "func drop[M map[string]int | map[string]bool](m M) int { delete(m, \"a\"); return len(m) }";
    let source = program(&[], "println(drop(map[string]int{\"a\": 1, \"b\": 2}))") + drop;
    Project::warm(&[("main.go", &source)]).gosharp(&["compare", "main.go"]).concluded(0, "1 passed, 0 failed");
}
