use std::process::Stdio;

use gosharp_reports::{Outcome, Results};

use crate::project::Project;
use crate::results::{eventually, outcomes};

/// A few programs of the language corpus: `run` with and without arguments, `compile`, `compiledir` and `rundir`.
const SOME: [&str; 6] = ["args.go", "empty.go", "for.go", "helloworld.go", "import2.go", "method4.go"];

fn sweep<'a>(more: &[&'a str]) -> Vec<&'a str> {
    let filters = SOME.into_iter().flat_map(|name| ["--filter", name]);
    ["sweep", "language"].into_iter().chain(filters).chain(more.iter().copied()).collect()
}

/// The results without their times.
fn timeless(mut results: Results) -> Results {
    results.header.started = 0;
    results.records.iter_mut().for_each(|record| record.millis = 0);
    results
}

#[test]
fn each_kind_of_language_test_passes() {
    let project = Project::warm(&[]);
    project.gosharp(&sweep(&["--results", "r.json"])).concluded(0, "6 passed, 0 failed");
    assert_eq!(outcomes(&project.results("r.json")), SOME.map(|name| (name, Outcome::Pass)));
}

#[test]
fn shards_merged_equal_the_unsharded_run() {
    let project = Project::warm(&[]);
    project.gosharp(&sweep(&["--results", "whole.json"]));
    project.gosharp(&sweep(&["--shard", "1/2", "--results", "1.json"]));
    project.gosharp(&sweep(&["--shard", "2/2", "--results", "2.json"]));
    assert!(["1.json", "2.json"].iter().all(|name| !project.results(name).records.is_empty()));
    project.gosharp(&["merge", "1.json", "2.json", "-o", "merged.json"]).success();
    assert_eq!(timeless(project.results("merged.json")), timeless(project.results("whole.json")));
}

#[test]
fn a_killed_sweep_resumes_to_the_same_result() {
    let project = Project::warm(&[]);
    project.gosharp(&sweep(&["--results", "whole.json"]));
    let args = sweep(&["--results", "r.json", "--jobs", "1"]);
    let mut run = project.command(&args).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    eventually(|| project.path("r.json").exists() && !project.results("r.json").records.is_empty());
    run.kill().unwrap();
    run.wait().unwrap();

    let before = project.results("r.json").records;
    let resumed = project.gosharp(&args);
    assert!(before.len() == SOME.len() || resumed.stderr.contains("resuming"), "{resumed:?}");
    let after = project.results("r.json");
    assert!(before.len() == SOME.len() || before.iter().all(|record| after.records.contains(record)));
    assert_eq!(timeless(after), timeless(project.results("whole.json")));
}
