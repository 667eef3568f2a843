//! `replace`, `vendor`, workspaces, tags, embedded files and build information.

use std::process::Command;

use crate::project::{Ended, GO_MOD, Project, printing};

const MAIN: &str = r#"package main

import (
	_ "embed"
	"fmt"
	"runtime/debug"

	"example.com/dep"
)

//go:embed own.txt
var own string

func main() {
	info, ok := debug.ReadBuildInfo()
	fmt.Println(own, dep.Text, ok)
	fmt.Print(info)
}
"#;

const TEST: &str = r#"package main

import (
	"fmt"
	"os"
	"runtime/debug"
	"testing"
)

func TestData(t *testing.T) {
	if text, _ := os.ReadFile("testdata/in.txt"); string(text) != own {
		t.Fatal(text)
	}
	info, _ := debug.ReadBuildInfo()
	t.Run(fmt.Sprint(info), func(*testing.T) {})
}
"#;

fn with_dependency(go_mod_end: &str) -> Project {
    Project::warm(&[
        ("app/go.mod", &format!("module example.com/app\n\ngo 1.22\n{go_mod_end}")),
        ("app/main.go", MAIN),
        ("app/main_test.go", TEST),
        ("app/own.txt", "own"),
        ("app/testdata/in.txt", "own"),
        ("dep/go.mod", "module example.com/dep\n\ngo 1.22\n"),
        ("dep/dep.go", "package dep\n\nimport _ \"embed\"\n\n//go:embed dep.txt\nvar Text string\n"),
        ("dep/dep.txt", "theirs"),
    ])
}

/// The program prints what Go's does, and its tests pass.
#[track_caller]
fn check(project: &Project, dependency: &str) {
    let in_app = |args: &[&str]| Ended::of(project.command(args).current_dir(project.path("app")));
    let printed = in_app(&["run"]).success();
    assert!(printed.starts_with("own theirs true\n") && printed.contains(dependency), "{printed}");
    in_app(&["compare", "."]).concluded(0, "1 passed, 0 failed");
    in_app(&["test"]).concluded(0, "2 passed, 0 failed");
}

#[test]
fn a_dependency_is_replaced_and_then_vendored() {
    let project = with_dependency("require example.com/dep v1.2.3\nreplace example.com/dep => ../dep\n");
    let dependency = "dep\texample.com/dep\tv1.2.3\n=>\t../dep\t(devel)";
    check(&project, dependency);

    let doctor = project.gosharp(&["doctor"]).success();
    let root = doctor.lines().find_map(|line| Some(line.strip_prefix("Go ")?.split_once(" in ")?.1)).unwrap();
    Ended::of(Command::new(format!("{root}/bin/go")).args(["mod", "vendor"]).current_dir(project.path("app")))
        .success();
    project.write("dep/dep.txt", "changed");
    check(&project, dependency);
    assert!(project.gosharp(&["run", "-mod=mod", "./app"]).success().starts_with("own changed"));
}

#[test]
fn a_workspace_joins_modules() {
    let project = with_dependency("");
    project.write("go.work", "go 1.22\n\nuse (\n./app\n./dep\n)\n");
    check(&project, "dep\texample.com/dep\t(devel)");
    project.gosharp(&["bless"]).concluded(0, "2 passed, 0 failed");
    assert!(project.path(".gosharp/baseline.json").exists());
}

#[test]
fn tags_choose_the_files_of_both_sides() {
    let project = Project::warm(&[
        GO_MOD,
        ("main.go", &printing("kind")),
        ("plain.go", "//go:build !extra\n\npackage main\n\nconst kind = \"plain\"\n"),
        ("extra.go", "//go:build extra\n\npackage main\n\nconst kind = \"extra\"\n"),
        ("x_test.go", "//go:build extra\n\npackage main\n\nimport \"testing\"\n\nfunc TestX(*testing.T) {}\n"),
    ]);
    assert_eq!(project.gosharp(&["run", "."]).success(), "plain\n");
    assert_eq!(project.gosharp(&["run", "-tags", "other extra", "."]).success(), "extra\n");
    assert_eq!(Ended::of(project.command(&["run", "."]).env("GOFLAGS", "-tags=extra")).success(), "extra\n");
    project.gosharp(&["compare", "--tags=extra", "."]).concluded(0, "1 passed, 0 failed");
    project.gosharp(&["test", "./..."]).assert_refused("no test files");
    project.gosharp(&["test", "-tags=extra", "./..."]).concluded(0, "1 passed, 0 failed");
    project.gosharp(&["build", "-tags", "a;b"]).assert_refused("a;b is no build tag");
}
