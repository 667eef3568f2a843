//! `gosharp fuzz`

use gosharp_reports::Results;

use crate::project::{Ended, Project};

fn names(project: &Project, file: &str) -> Vec<String> {
    let results = Results::parse(&std::fs::read(project.path(file)).unwrap()).unwrap();
    results.records.into_iter().map(|record| record.case.name).collect()
}

#[test]
fn generated_programs_match() {
    let project = Project::new(&[]);
    let report = project.gosharp(&["fuzz", "--count", "130", "--results", "r.json"]).success();
    assert_eq!(report.lines().last(), Some("130 passed, 0 failed"));
    assert_eq!(names(&project, "r.json").len(), 130);
    assert!(!project.path("fuzz-failures").exists());
}

#[test]
fn a_seed_gives_one_program() {
    let project = Project::new(&[]);
    let print = |seed| project.gosharp(&["fuzz", "--print", "--seed", seed]).success();
    assert_eq!(print("7"), print("7"));
    assert_ne!(print("7").replace("\"7\"", ""), print("8").replace("\"8\"", ""));
}

#[test]
fn shards_share_out_the_filtered_seeds() {
    let project = Project::new(&[]);
    let mut all = Vec::new();
    for shard in ["1/2", "2/2"] {
        let flags = ["--seed", "8", "--count", "7", "--size", "3", "--filter", "seed-1?", "--results", "r.json"];
        project.gosharp(&[&["fuzz", "--shard", shard], &flags[..]].concat()).success();
        all.extend(names(&project, "r.json"));
    }
    all.sort();
    assert_eq!(all, ["seed-10", "seed-11", "seed-12", "seed-13", "seed-14"]);
}

/// The CLR does not start with a heap this small, and Go does not read the variable.
#[test]
fn a_batch_that_differs_is_split_and_its_programs_are_saved() {
    let project = Project::new(&[]);
    let fuzz = ["fuzz", "--seed", "5", "--count", "2", "--size", "3", "-o", "bad ones"];
    project.gosharp(&fuzz).success();
    let Ended { code, stdout, .. } = Ended::of(project.command(&fuzz).env("DOTNET_GCHeapHardLimit", "1000"));
    assert_eq!((code, stdout.lines().last()), (Some(1), Some("0 passed, 2 failed")), "{stdout}");
    for command in ["rerun: gosharp compare", "shrink: gosharp reduce"] {
        assert!(stdout.contains(&format!("{command} 'bad ones/seed-6-size-3.go'")), "{stdout}");
    }
    let saved = std::fs::read_to_string(project.path("bad ones/seed-6-size-3.go")).unwrap();
    assert_eq!(saved, project.gosharp(&["fuzz", "--print", "--seed", "6", "--size", "3"]).success());
}

#[test]
fn bad_input_is_refused() {
    let project = Project::new(&[("notes", "mine")]);
    project.gosharp(&["fuzz", "--count", "0"]).assert_refused("--count");
    project.gosharp(&["fuzz", "--seed", &u64::MAX.to_string()]).assert_refused("the last seed is");
    project.gosharp(&["fuzz", "-o", "notes/bad"]).assert_refused("notes is not a folder");
    project.gosharp(&["fuzz", "--results", "notes"]).assert_refused("would be overwritten");
}
