//! What `bench` runs and reports. No test here depends on a time.

use gosharp_reports::Timings;

use crate::project::{GO_MOD, Project};
use crate::results::program;

const BENCHMARKS: &str = r#"package m

import "testing"

func BenchmarkSum(b *testing.B) {
	for _, name := range []string{"a+b", "(c)"} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
			}
		})
	}
}

func BenchmarkLeftOut(b *testing.B) { b.Fatal("it was run") }
"#;

fn timings(project: &Project) -> Timings {
    Timings::parse(&std::fs::read(project.path("t.json")).unwrap()).unwrap()
}

#[test]
fn programs_are_timed_unless_their_sides_differ() {
    let differing = program(&[], "files.Stdout.WriteString(side)");
    let project = Project::warm(&[("p/same.go", &program(&[], "println(1)")), ("p/differs.go", &differing)]);
    let shown =
        project.gosharp(&["bench", "p", "--count", "2", "--results", "t.json"]).concluded(1, "1 passed, 1 failed");
    assert!(shown.contains("C#: stdout differs") && shown.contains("geometric mean of 1"), "{shown}");
    let same = timings(&project).timings.into_iter().find(|timing| timing.name == "p/same.go").unwrap();
    assert_eq!((same.go.len(), same.csharp.len()), (2, 2));
    assert!(same.peak_bytes.unwrap().iter().all(|bytes| *bytes > 0));

    project.gosharp(&["compare", "p/same.go", "--results", "r.json"]).success();
    project.gosharp(&["board", "r.json", "--timings", "t.json", "-o", "board.html"]).success();
    assert!(std::fs::read_to_string(project.path("board.html")).unwrap().contains("C#'s time over Go's"));
    project.gosharp(&["bench", "p", "--results", "r.json"]).assert_refused("r.json would be overwritten");
}

#[test]
fn each_chosen_benchmark_is_timed_by_its_exact_name() {
    let project = Project::warm(&[GO_MOD, ("m_test.go", BENCHMARKS)]);
    let args = ["bench", "-bench", "Sum", "-benchtime", "50ms", "-count", "1", "--results", "t.json"];
    project.gosharp(&args).concluded(0, "2 passed, 0 failed");
    let names: Vec<_> = timings(&project).timings.into_iter().map(|timing| timing.name).collect();
    assert_eq!(names, ["BenchmarkSum/a+b", "BenchmarkSum/(c)"]);
    project.gosharp(&["bench", "--bench", "Nothing"]).assert_refused("no benchmark to run");
}
