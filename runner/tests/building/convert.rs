use std::fs;

use gosharp::cache::Cache;
use gosharp::toolchains::Toolchains;
use tempfile::TempDir;

use crate::project::{Ended, GO_MOD, Project};

const MAIN: (&str, &str) = ("main.go", "package main\nimport \"math/bits\"\nfunc main() { println(bits.Len(255)) }");

#[tokio::test]
async fn dotnet_builds_and_runs_the_solution_elsewhere() {
    let project = Project::warm(&[GO_MOD, MAIN, ("LICENSE", "mine")]);
    project.gosharp(&["convert", ".", "-o", "out"]).success();
    assert_eq!(fs::read_to_string(project.path("out/licenses/example.com/m/LICENSE")).unwrap(), "mine");
    assert!(project.path("out/licenses/go/LICENSE").exists());

    let elsewhere = TempDir::new().unwrap();
    let moved = elsewhere.path().join("moved here");
    fs::rename(project.path("out"), &moved).unwrap();
    let dotnet = Toolchains::find(&Cache::open().unwrap()).await.unwrap().dotnet;
    let dotnet = |args: &[&str]| Ended::of(dotnet.command().args(args).current_dir(&moved));
    dotnet(&["build", "-warnaserror", "--disable-build-servers"]).success();
    let ended = dotnet(&["run", "--no-build", "--project", &gosharp_converter::assembly_name("example.com/m")]);
    assert_eq!((ended.code, &*ended.stderr), (Some(0), "8\n"));
}

#[test]
fn converting_again_keeps_edits_unless_forced() {
    let project = Project::warm(&[GO_MOD, MAIN]);
    let convert = |flags: &[&str]| project.gosharp(&[&["convert", ".", "-o", "out"], flags].concat());
    convert(&[]).success();
    assert!(convert(&[]).success().contains(" 0 files written"));
    project.write("out/Directory.Build.props", "mine");
    convert(&[]).assert_refused("Directory.Build.props");
    assert!(convert(&["--force"]).success().contains(" 1 files written"));
}

#[tokio::test]
async fn a_package_converts_to_the_same_bytes_however_it_is_reached() {
    let Toolchains { go, dotnet, .. } = Toolchains::find(&Cache::open().unwrap()).await.unwrap();
    let path = std::env::join_paths([go.root.join("bin"), dotnet.root]).unwrap();
    let converted = |args: &[&str]| {
        let project = Project::new(&[GO_MOD]);
        // With a cache of its own, each run really converts.
        let mut command = project.command(&[&["convert", "-o", "out"], args].concat());
        Ended::of(command.env("PATH", &path).env("GOSHARP_CACHE", project.path("cache"))).success();
        let files = std::fs::read_dir(project.path("out/Go.sort_")).unwrap().map(|entry| entry.unwrap().path());
        let named = files.map(|path| (path.file_name().unwrap().to_owned(), std::fs::read(&path).unwrap()));
        named.collect::<std::collections::BTreeMap<_, _>>()
    };
    let alone = converted(&["sort", "--jobs", "1"]);
    assert!(alone.len() > 3);
    assert!(alone == converted(&["strings", "sort", "container/heap", "--jobs", "4"]));
    assert!(alone == converted(&["container/heap", "strings", "--jobs", "2"]));
}
