//! `sweep modules` and `test PATTERN@VERSION`, against a module proxy that is a folder.

use std::fs::File;
use std::io::Write;

use zip::write::{SimpleFileOptions, ZipWriter};

use crate::project::{Ended, Project};

const GO_MOD: &str = "module example.com/pub\n\ngo 1.22\n\nreplace example.com/unpublished => ./unpublished\n";
const TEST: &str = r#"package sub

import ("os"; "testing")

func TestWritesBesideItself(t *testing.T) {
	if err := os.WriteFile("left.txt", nil, 0o666); err != nil {
		t.Fatal(err)
	}
}
"#;
const SUM: &str = "h1:5wChm3DkE5j/vv10sXNlu/mIpYWbOwKhByV5Y5qbh6g=";

/// A checkout that pins one module.
fn checkout(sum: &str) -> Project {
    let project = Project::warm(&[
        ("behavioral-tests/.keep", ""),
        ("reports/modules.txt", &format!("example.com/pub v1.0.0 {sum}\n")),
        ("proxy/example.com/pub/@v/v1.0.0.info", r#"{"Version": "v1.0.0"}"#),
        ("proxy/example.com/pub/@v/v1.0.0.mod", GO_MOD),
    ]);
    let mut archive = ZipWriter::new(File::create(project.path("proxy/example.com/pub/@v/v1.0.0.zip")).unwrap());
    for (name, text) in [("go.mod", GO_MOD), ("go.work", "go 1.22\n\nuse ./unpublished\n"), ("sub/sub_test.go", TEST)] {
        archive.start_file(format!("example.com/pub@v1.0.0/{name}"), SimpleFileOptions::default()).unwrap();
        archive.write_all(text.as_bytes()).unwrap();
    }
    archive.finish().unwrap();
    project
}

fn gosharp(project: &Project, args: &[&str]) -> Ended {
    // GOPROXY is a list that is parted by commas, and the project's name holds one.
    let proxy = format!("file://{}", project.path("proxy").display()).replace(',', "%2C");
    let settings = [("GOPROXY", &*proxy), ("GOSUMDB", "off"), ("GOFLAGS", "-modcacherw")];
    Ended::of(project.command(args).envs(settings).env("GOMODCACHE", project.path("downloads")))
}

#[test]
fn pinned_modules_are_swept_and_blessed() {
    let project = checkout(SUM);
    gosharp(&project, &["sweep", "modules", "--results", "r.json"]).concluded(1, "1 passed, 0 failed");
    gosharp(&project, &["bless", "r.json"]).success();
    gosharp(&project, &["sweep", "modules", "--filter", "*/sub"]).concluded(0, "1 passed, 0 failed");
    assert!(!project.path("downloads/example.com/pub@v1.0.0/sub/left.txt").exists());

    let rerun = project.results("r.json").records.remove(0).rerun;
    let words = shlex::split(&rerun).unwrap();
    assert_eq!(words, ["gosharp", "test", "example.com/pub/sub@v1.0.0"]);
    gosharp(&project, &["test", &words[2]]).concluded(0, "1 passed, 0 failed");
    gosharp(&project, &["test", "example.com/pub/...@v2.0.0"]).assert_refused("cannot fetch");

    project.write("reports/modules.txt", "");
    gosharp(&project, &["bless", "r.json"]).assert_refused("in no corpus");
}

#[test]
fn another_checksum_is_refused() {
    gosharp(&checkout("h1:other"), &["sweep", "modules"]).assert_refused(&format!("has the checksum {SUM}"));
}
