//! `merge`, `board`, `triage` and `diff`, as a user runs them.

use std::fs;

use gosharp_reports::{Case, Corpus, Detail, Failure, Header, Outcome, Program, Record, Results, Shard, Stage};
use tempfile::TempDir;

struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        Self(tempfile::Builder::new().prefix("résumé of runs").tempdir().unwrap())
    }

    fn write(&self, name: &str, text: &str) {
        gosharp::files::write(&self.0.path().join(name), text).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    /// Runs a command line, and checks its exit code and a part of what it prints.
    #[track_caller]
    fn check(&self, line: &str, code: i32, expected: &str) {
        let command = duct::cmd(env!("CARGO_BIN_EXE_gosharp"), line.split(' ')).dir(self.0.path());
        let output = command.stderr_to_stdout().stdout_capture().unchecked().run().unwrap();
        let text = String::from_utf8_lossy(&output.stdout);
        assert!(output.status.code() == Some(code) && text.contains(expected), "{line}: {}\n{text}", output.status);
    }
}

/// A run of eight programs, of which the first few do not convert.
fn results(failing: usize, shard: Option<&str>) -> String {
    let record = |index| {
        let failure = (index < failing).then(|| Failure::new(Stage::Convert, "not supported: cgo"));
        let outcome = if failure.is_some() { Outcome::Diverge } else { Outcome::Pass };
        let detail = Detail::Program(Program { outcome, go: None, csharp: None, reduce: None });
        Record {
            case: Case::new(Corpus::Fixtures, format!("t/{index}")),
            rerun: "again".into(),
            millis: 0,
            failure,
            detail,
        }
    };
    let mut records: Vec<_> = (0..8).map(record).collect();
    let shard: Option<Shard> = shard.map(|text| text.parse().unwrap());
    let cases = records.iter().map(|record| record.case.clone()).collect();
    records.retain(|record| shard.is_none_or(|shard| shard.holds(&record.case)));
    let header =
        Header { shard, cases, whole: [Corpus::Fixtures].into(), started: failing as u64, ..Header::default() };
    Results { header, records }.to_journal()
}

#[test]
fn merge_joins_a_full_set_of_shards() {
    let folder = Folder::new();
    folder.write("1.json", &results(2, Some("1/2")));
    folder.write("2.json", &results(2, Some("2/2")));
    folder.check("merge 1.json -o all.json", 2, "shard 2/2 is missing");
    folder.check("merge 1.json 2.json -o ./1.json", 2, "is an input");
    folder.check("merge 2.json 1.json -o all.json --junit all.xml", 0, "6 passed, 2 failed\n");
    assert_eq!(folder.read("all.json"), results(2, None));
    assert_eq!(folder.read("all.xml").matches("<failure").count(), 2);
}

#[test]
fn board_and_triage_take_their_form_from_the_file_name() {
    let folder = Folder::new();
    folder.write("old.json", &results(1, None));
    folder.write("new.json", &results(2, None));
    folder.check("board old.json --history history.json", 0, "7 of 8 programs match");
    folder.check("board new.json --history history.json -o site/board.html", 0, "");
    assert_eq!(folder.read("site/board.html").matches("<circle").count(), 2);
    folder.check("triage new.json --filter t/1 -o triage.md", 0, "");
    assert!(folder.read("triage.md").contains("| 1 | 0 | 1 | 0 | convert | not supported: cgo |"));
}

#[test]
fn diff_fails_on_a_regression_and_on_trees_that_differ() {
    let folder = Folder::new();
    folder.write("good.json", &results(0, None));
    folder.write("bad.json", &results(1, None));
    folder.check("diff good.json bad.json", 1, "Changes: 1 regressed.");
    folder.check("diff bad.json good.json", 0, "Changes: 1 fixed.");
    folder.write("a/p/x.cs", "f((int)x);\n");
    folder.write("b/p/x.cs", "f(x);\n");
    folder.check("diff a b", 1, "p/x.cs:1");
    folder.check("diff a a", 0, "0 changed");
    folder.check("diff a good.json", 2, "not one of each");
}

#[test]
fn bad_input_is_named_and_nothing_is_lost() {
    let folder = Folder::new();
    folder.write("run.json", &results(1, None));
    folder.write("notes.txt", "my notes");
    folder.check("board absent.json", 2, "absent.json");
    folder.check("triage notes.txt", 2, "notes.txt: not a valid results file");
    folder.check("triage run.json --filter typo", 2, "matches `typo`");
    folder.check("board run.json --history notes.txt", 2, "not a valid history file");
    folder.check("board run.json -o run.json", 2, "is an input");
    assert_eq!([folder.read("notes.txt"), folder.read("run.json")], ["my notes".to_owned(), results(1, None)]);
}
