//! A baseline and disclosures in the user's repository.

use crate::project::{Ended, GO_MOD, Project};
use crate::results::SIDE;

const DISCLOSURES: &str = r#"{"format": 1, "disclosures": [{"corpus": "modules", "name": "example.com/m/a",
    "test": "TestA", "class": "allocations", "reason": "It counts allocations.", "signature": "too many"}]}"#;

/// A test that fails on the side that is named.
fn failing_on(side: &str) -> String {
    format!(
        "package a\n\nimport \"testing\"\n{SIDE}\nfunc TestA(t *testing.T) {{ if side == {side:?} {{ t.Error(\"too many\") }} }}\n"
    )
}

#[test]
fn a_module_keeps_its_own_baseline_and_disclosures() {
    let project = Project::warm(&[GO_MOD, ("a/a_test.go", &failing_on("neither"))]);
    project.gosharp(&["board"]).assert_refused("run gosharp gate first");
    assert!(project.gosharp(&["gate"]).concluded(1, "1 passed, 0 failed").contains("run: gosharp bless"));
    Ended::of(project.command(&["bless"]).current_dir(project.path("a"))).success();
    assert!(project.path(".gosharp/baseline.json").exists());
    project.gosharp(&["gate"]).concluded(0, "1 passed, 0 failed");
    assert!(project.gosharp(&["board"]).success().contains("1 of 1 packages validated"));

    project.write("a/a_test.go", &failing_on("gosharp"));
    assert!(project.gosharp(&["gate", "--no-retry"]).concluded(1, "0 passed, 1 failed").contains("regressed"));
    assert!(project.gosharp(&["triage"]).success().contains("too many"));
    project.gosharp(&["bless", "--no-retry"]).concluded(1, "0 passed, 1 failed");
    project.write(".gosharp/disclosures.json", DISCLOSURES);
    project.gosharp(&["gate", "--no-retry"]).concluded(0, "0 passed, 0 failed, 1 skipped");

    project.gosharp(&["test", "./...", "-run", "A", "--no-retry", "--results", "r.json"]).success();
    project.gosharp(&["bless", "r.json"]).assert_refused("--run");
    project.write(".gosharp/gate-packages.txt", "# none\n");
    project.gosharp(&["gate"]).assert_refused("no test files");
}
