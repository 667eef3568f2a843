use std::process::Command;

use gosharp::build::Builder;
use gosharp::load::{LoosePackage, Target};

use crate::project::{Ended, Project};

#[tokio::test]
async fn packages_outside_a_module_import_each_other() {
    let project = Project::warm(&[
        ("a.go", "package a\nimport \"errors\"\nvar E = errors.New(\"from a\")"),
        ("main.go", "package main\nimport (\"./a\"; \"fmt\")\nfunc main() { fmt.Print(a.E) }"),
    ]);
    let package = |path: &str, file| LoosePackage { path: path.into(), files: vec![project.path(file)] };
    let target = Target::Loose(vec![package("test/a", "a.go"), package("main", "main.go")]);
    let program = Builder::open(None).await.unwrap().program(&target).await.unwrap();
    assert_eq!(Ended::of(&mut Command::new(program.executable)).success(), "from a");
}
