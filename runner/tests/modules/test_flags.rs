//! The flags of `go test`, spelled as Go's users spell them.

use crate::project::{GO_MOD, Project};
use crate::results::SIDE;

const TESTS: &str = r#"
var word = flag.String("word", "none", "")
var turns int

func TestA(t *testing.T) { t.Run(fmt.Sprint(*word, testing.Short(), flag.Args()), func(*testing.T) {}) }

func TestB(t *testing.T) {
	t.Run(fmt.Sprint(runtime.GOMAXPROCS(0), "_", flag.Lookup("test.parallel").Value), func(*testing.T) {})
}

func TestSecondTurn(t *testing.T) {
	if turns++; turns == 2 && side == "gosharp" {
		t.Fail()
	}
}

func TestStop(t *testing.T) {
	switch {
	case *word == "fail":
		t.Fail()
	case *word == "crash" && side == "gosharp":
		files.Exit(3)
	}
}

func TestZ(t *testing.T) {}
"#;

fn module() -> Project {
    let source = format!("package m\n\nimport (\"flag\"; \"fmt\"; \"runtime\"; \"testing\")\n{SIDE}{TESTS}");
    Project::warm(&[GO_MOD, ("m_test.go", &source)])
}

/// The verdicts that `-v` lists, as in `pass TestA`.
fn verdicts(project: &Project, flags: &str) -> Vec<String> {
    let args: Vec<_> = ["test", "-v", "--no-retry"].into_iter().chain(flags.split(' ')).collect();
    let ended = project.gosharp(&args);
    assert_ne!(ended.code, Some(2), "{ended:?}");
    let listed = ended.stdout.lines().filter_map(|line| line.strip_prefix("--- ")?.split_once(": example.com/m:"));
    listed.map(|(outcome, test)| format!("{outcome} {test}")).collect()
}

#[test]
fn flags_reach_both_sides() {
    let project = module();
    let check = |flags, expected: &[&str]| assert_eq!(verdicts(&project, flags), expected, "{flags}");
    check("-run A -short -count=1 -timeout 0 . -args -word=x y", &["pass TestA", "pass TestA/xtrue_[y]"]);
    check("./... -test.run=B -cpu 1,3 -parallel 5 -p 1", &["pass TestB", "pass TestB/1_5", "pass TestB/3_5"]);
    check("-skip A|B|S -shuffle=on -timeout=10m -vet=off -failfast=false", &["pass TestZ"]);
    check("-run Stop|Z -failfast -args -word=fail", &["both-fail TestStop"]);
}

#[test]
fn a_failure_in_any_turn_counts() {
    assert_eq!(verdicts(&module(), "-run Second -count 3"), ["diverge TestSecondTurn"]);
}

#[test]
fn what_is_skipped_stays_skipped_after_a_crash() {
    assert_eq!(verdicts(&module(), "-skip A|B|Second -args -word=crash"), ["missing TestStop", "pass TestZ"]);
}

#[test]
fn flags_that_cannot_be_honoured_are_refused_by_name() {
    let project = Project::new(&[GO_MOD]);
    for flag in ["-race", "-cover", "-bench", "-fuzz", "-json", "-c", "-cpuprofile"] {
        project.gosharp(&["test", flag, "./..."]).assert_refused(&format!("{flag} is not supported"));
    }
    project.gosharp(&["build", "-ldflags=-s"]).assert_refused("-ldflags is not supported");
    project.gosharp(&["test", "-update"]).assert_refused("-update is no flag of gosharp test");
    project.gosharp(&["test", "-shuffle=maybe"]).assert_refused("off, on or a number");
}
