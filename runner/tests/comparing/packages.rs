use gosharp_reports::Outcome::{BothFail, Diverge, Flaky, Missing, Pass, Skip};
use gosharp_reports::Status;

use crate::project::{GO_MOD, Project};
use crate::results::{SIDE, outcomes};

/// A module with these tests. `converted` tells the sides apart.
fn module(tests: &str) -> Project {
    let source = format!(
        "package m\n\nimport (\n\"os\"\n\"testing\"\n\"time\"\n)\n\n\
         {SIDE}var converted = side != \"gc\"\nvar _, _ = os.Exit, time.Sleep\n\n{tests}"
    );
    Project::warm(&[GO_MOD, ("m_test.go", &source)])
}

#[test]
fn every_kind_of_verdict_is_compared() {
    let project = module(
        r#"func TestPass(t *testing.T) { t.Run("a b", func(t *testing.T) {}) }
        func TestSkip(t *testing.T) { t.Skip() }
        func TestFail(t *testing.T) { t.Fail() }
        func TestDiverge(t *testing.T) { if converted { t.Error("only here") } }
        func TestSkipsHere(t *testing.T) { if converted { t.Skip() } }
        func TestFlaky(t *testing.T) { if converted && os.Mkdir("seen", 0o777) == nil { t.Fail() } }
        func FuzzSeed(f *testing.F) { f.Add(1); f.Fuzz(func(*testing.T, int) {}) }
        func Example() {
            os.Stdout.WriteString("hi\n")
            // Output: hi
        }"#,
    );
    let report = project.gosharp(&["test", ".", "--results", "r.json"]).concluded(1, "5 passed, 2 failed, 3 skipped");
    assert!(report.contains("only here") && report.contains("--run '^TestDiverge$'"), "{report}");
    let expected = [
        ("Example", Pass),
        ("FuzzSeed", Pass),
        ("FuzzSeed/seed#0", Pass),
        ("TestDiverge", Diverge),
        ("TestFail", BothFail),
        ("TestFlaky", Flaky),
        ("TestPass", Pass),
        ("TestPass/a_b", Pass),
        ("TestSkip", Skip),
        ("TestSkipsHere", Diverge),
    ];
    assert_eq!(outcomes(&project.results("r.json")), expected);
    project.gosharp(&["test", "./...", "--run", "TestPass"]).concluded(0, "2 passed, 0 failed");
}

#[test]
fn a_crash_or_a_hang_costs_one_test() {
    let project = module(
        r#"func TestA(t *testing.T) { t.Parallel() }
        func TestExit(t *testing.T) { if converted { os.Exit(3) } }
        func TestHang(t *testing.T) { if converted { time.Sleep(time.Hour) } }
        func TestSub(t *testing.T) {
            t.Run("panic (1)", func(t *testing.T) { if converted { panic("boom") } })
            t.Run("later", func(t *testing.T) {})
        }
        func TestZ(t *testing.T) {}"#,
    );
    let args = ["test", ".", "--results", "r.json", "--timeout", "8", "--no-retry"];
    let report = project.gosharp(&args).concluded(1, "3 passed, 4 failed");
    assert!(["exit code 3", "timed out", "panic: boom"].iter().all(|part| report.contains(part)), "{report}");
    let expected = [
        ("TestA", Pass),
        ("TestExit", Missing),
        ("TestHang", Missing),
        ("TestSub", Diverge),
        ("TestSub/later", Pass),
        ("TestSub/panic_(1)", Diverge),
        ("TestZ", Pass),
    ];
    assert_eq!(outcomes(&project.results("r.json")), expected);
}

#[test]
fn go_too_goes_on_after_a_crash_among_parallel_tests() {
    let project = module(
        r#"func TestExit(t *testing.T) { t.Parallel(); time.Sleep(100 * time.Millisecond); os.Exit(3) }
        func TestSlow(t *testing.T) { t.Parallel(); time.Sleep(300 * time.Millisecond) }
        func TestSub(t *testing.T) {
            t.Run("a+b", func(t *testing.T) { panic("boom") })
            t.Run("later", func(t *testing.T) {})
        }"#,
    );
    assert_eq!(project.gosharp(&["test", ".", "--results", "r.json"]).code, Some(1));
    let results = project.results("r.json");
    let verdicts: Vec<_> = results.records[0].verdicts().iter().map(|verdict| (&*verdict.name, verdict.go)).collect();
    let [pass, fail] = [Status::Pass, Status::Fail].map(Some);
    let expected =
        [("TestExit", None), ("TestSlow", pass), ("TestSub", fail), ("TestSub/a+b", fail), ("TestSub/later", pass)];
    assert_eq!(verdicts, expected);
}

#[test]
fn a_failure_outside_any_test_fails_the_package() {
    let project = module(
        r#"func TestA(t *testing.T) {}
        func TestMain(m *testing.M) { m.Run(); if converted { println("a leak"); os.Exit(1) } }"#,
    );
    let report = project.gosharp(&["test", "."]).concluded(1, "1 passed, 1 failed");
    assert!(report.contains("a leak"), "{report}");
}

#[test]
fn patterns_without_tests_are_refused() {
    let project = Project::new(&[GO_MOD, ("m.go", "package m\n")]);
    project.gosharp(&["test", "./..."]).assert_refused("no test files");
    project.gosharp(&["test", "nosuchpackage"]).assert_refused("nosuchpackage");
    project.gosharp(&["test", "m.go"]).assert_refused("name its package");
}
