//! Bad input gets exit code 2, and a message with the file and the cause.

use std::fs::{self, File};
use std::os::unix::fs::PermissionsExt;
use std::process::Stdio;

use crate::own_cache::HELLO;
use crate::project::{Ended, GO_MOD, Project};

#[test]
fn source_that_go_rejects_is_refused_by_every_command() {
    let requires = format!("{}require example.com/absent v1.0.0\n", GO_MOD.1);
    for (go_mod, source, message) in [
        (GO_MOD.1, "package main\nfunc main() { ) }", "main.go:2:15: "),
        (GO_MOD.1, "package main\nvar _ int = \"\"\nfunc main() {}", "main.go:2:13: cannot use"),
        (GO_MOD.1, "package main\nfunc main() {}\0", "NUL"),
        (&requires, "package main\nimport _ \"example.com/absent\"\nfunc main() {}", "example.com/absent"),
        ("module example.com/m\n\ngo 1.99\n", HELLO.1, "go.mod requires go >= 1.99"),
        ("modul", HELLO.1, "go.mod:1: unknown directive"),
    ] {
        let project = Project::warm(&[("go.mod", go_mod), ("main.go", source), ("main_test.go", "package main")]);
        for args in
            [&["run", "."][..], &["build", "."], &["convert", ".", "-o", "out"], &["compare", "."], &["test", "."]]
        {
            let ended = Ended::of(project.command(args).env("GOPROXY", "off"));
            let says_why = ended.stderr.contains(message) || ended.stdout.contains(message);
            assert!(ended.code == Some(2) && says_why, "{args:?}: {ended:?}");
        }
    }
}

#[test]
fn a_missing_file_is_named_by_every_command() {
    let project = Project::new(&[GO_MOD]);
    for line in [
        "run",
        "build",
        "convert -o out",
        "compare",
        "reduce",
        "board",
        "triage",
        "bless",
        "merge -o out",
        "diff absent.go",
    ] {
        let args: Vec<_> = line.split(' ').chain(["absent.go"]).collect();
        project.gosharp(&args).assert_refused("absent.go");
    }
}

#[test]
fn a_toolchain_of_another_version_is_named() {
    let project = Project::new(&[("go/VERSION", "go1.25.4\n"), ("go/bin/go", "#!/bin/sh\n")]);
    fs::set_permissions(project.path("go/bin/go"), fs::Permissions::from_mode(0o755)).unwrap();
    let mut doctor = project.command(&["doctor"]);
    doctor.env("PATH", project.path("go/bin")).env("GOSHARP_NO_FETCH", "1").env("GOSHARP_CACHE", project.path("cache"));
    Ended::of(&mut doctor).assert_refused("go/bin/go is another version");
}

#[test]
fn malformed_and_newer_files_are_named_and_kept() {
    let deep = format!("{{\"format\": 1, \"x\": {}", "[".repeat(100_000));
    let malformed = ["{", "[]", "\0", "{\"format\": -1}", "{\"format\": 1}", &deep].map(|text| (text, "not a valid"));
    for (text, cause) in malformed.into_iter().chain([("{\"format\": 99}", "format version 99")]) {
        for (name, commands) in [
            ("reports/baseline.json", &["gate", "bless"][..]),
            ("reports/disclosures.json", &["gate", "compare behavioral-tests"]),
            ("r.json", &["board r.json", "triage r.json", "diff r.json r.json", "merge r.json -o out", "bless r.json"]),
            ("r.json", &["gate --results r.json"]),
        ] {
            let project = Project::new(&[
                ("behavioral-tests/topic/one.go", HELLO.1),
                ("reports/gate-packages.txt", ""),
                (name, text),
            ]);
            for line in commands {
                let ended = project.gosharp(&line.split(' ').collect::<Vec<_>>());
                let says_why = ended.stderr.contains(name) && ended.stderr.contains(cause);
                assert!(ended.code == Some(2) && says_why, "{line} on {text:.20}: {ended:?}");
            }
            assert_eq!(fs::read_to_string(project.path(name)).unwrap(), text);
        }
    }
}

#[test]
fn a_path_that_dotnet_cannot_run_from_is_refused() {
    let project = Project::warm(&[HELLO]);
    project.gosharp(&["build", "main.go", "-o", "a:b/hello"]).assert_refused("colon");
    Ended::of(project.command(&["run", "main.go"]).env("GOSHARP_CACHE", project.path("a:b"))).assert_refused("colon");
}

#[test]
fn closed_and_full_streams_panic_nothing() {
    let project = Project::warm(&[HELLO]);
    let closed = || Stdio::from(std::io::pipe().unwrap().1);
    for (line, code) in [
        ("--help", 0),
        ("doctor", 0),
        ("convert main.go -o out", 0),
        ("compare main.go --results r.json", 0),
        ("merge r.json -o all.json", 0),
        ("board r.json", 0),
        ("run absent.go", 2),
    ] {
        let mut command = project.command(&line.split(' ').collect::<Vec<_>>());
        assert_eq!(command.stdout(closed()).stderr(closed()).status().unwrap().code(), Some(code), "{line}");
    }
    let full = File::create("/dev/full").unwrap();
    Ended::of(project.command(&["board", "r.json"]).stdout(full)).assert_refused("writing to stdout");
}
