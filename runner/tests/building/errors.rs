use gosharp::build::{BuildError, Builder, Stage};
use gosharp::load::Target;

use crate::project::{GO_MOD, Project};

#[test]
fn go_errors_are_gos_own() {
    for (source, message) in [
        ("package main\nfunc main() { x := 1 }", "./main.go:2:15: declared and not used: x"),
        ("package main\nfunc main() {", "./main.go:2:14: syntax error"),
        ("package main\nimport _ \"no/such\"\nfunc main() {}", "main.go:2:8: package no/such is not in std"),
        ("package main", "function main is undeclared in the main package"),
        ("package lib", "is not a main package"),
    ] {
        Project::warm(&[("main.go", source)]).gosharp(&["run", "main.go"]).assert_refused(message);
    }
}

#[test]
fn targets_that_name_nothing_are_refused() {
    let project = Project::new(&[GO_MOD]);
    project.gosharp(&["run", "absent.go"]).assert_refused("absent.go");
    project.gosharp(&["build", "./..."]).assert_refused("matches no packages");
}

#[test]
fn an_import_cycle_is_refused() {
    let a = ("a/a.go", "package a\nimport _ \"example.com/m/b\"");
    let b = ("b/b.go", "package b\nimport _ \"example.com/m/a\"");
    Project::new(&[GO_MOD, a, b]).gosharp(&["build", "./a"]).assert_refused("import cycle not allowed");
}

#[tokio::test]
async fn each_failed_package_is_reported_and_its_importers_are_not() {
    let project = Project::new(&[
        GO_MOD,
        ("a/a.go", "package a\nvar _ = one"),
        ("b/b.go", "package b\n\nvar _ = two"),
        ("c/c.go", "package c\nimport (_ \"example.com/m/a\"; _ \"example.com/m/b\")"),
    ]);
    let target = Target::path(&project.path("c")).unwrap();
    let outcome = Builder::open(None).await.unwrap().compile(&target).await;
    let Err(BuildError::Packages(failures)) = outcome else { panic!("{outcome:?}") };
    assert!(failures.iter().all(|failure| failure.stage == Stage::Load && failure.in_import));
    let found: Vec<_> =
        failures.iter().map(|f| (&*f.package, &*f.message, f.position.as_ref().unwrap().line)).collect();
    assert_eq!(found, [("example.com/m/a", "undefined: one", 2), ("example.com/m/b", "undefined: two", 3)]);
}
