use crate::project::{Ended, Project};
use crate::results::program;

const FIXTURE: &str = "behavioral-tests/topic/one.go";

/// A checkout with one fixture, blessed.
fn checkout() -> Project {
    let project = Project::warm(&[(FIXTURE, &program(&[], "println(1)")), ("reports/gate-packages.txt", "# none\n")]);
    assert!(project.gosharp(&["gate"]).concluded(1, "0 passed, 1 failed").contains("no golden"));
    project.gosharp(&["bless"]).concluded(0, "1 passed, 0 failed");
    project.gosharp(&["gate"]).concluded(0, "1 passed, 0 failed");
    project
}

#[test]
fn the_gate_passes_on_this_checkout() {
    let report = Ended::of(Project::warm(&[]).command(&["gate"]).current_dir(env!("CARGO_MANIFEST_DIR"))).success();
    assert!(report.contains("No change from the baseline."), "{report}");
}

#[test]
fn a_checkout_may_have_crlf_endings() {
    let project = checkout();
    for name in [FIXTURE, "goldens/topic/one.cs", "reports/baseline.json", "reports/gate-packages.txt"] {
        project.write(name, &std::fs::read_to_string(project.path(name)).unwrap().replace('\n', "\r\n"));
    }
    project.gosharp(&["gate"]).concluded(0, "1 passed, 0 failed");
}

#[test]
fn a_changed_golden_is_red_until_it_is_blessed() {
    let project = checkout();
    project.write("goldens/topic/one.cs", "// something else\n");
    let report = project.gosharp(&["gate", "--summary", "s.md"]).concluded(1, "0 passed, 1 failed");
    assert!(report.contains("-// something else"), "{report}");
    assert!(std::fs::read_to_string(project.path("s.md")).unwrap().contains("regressed"));
    assert!(project.gosharp(&["bless"]).success().contains("rewritten"));
    project.gosharp(&["gate"]).success();
}

#[test]
fn a_regression_is_taken_in_only_by_name_and_its_fix_asks_for_bless() {
    let project = checkout();
    project.write(FIXTURE, &program(&[], "println(side)"));
    let report = project.gosharp(&["gate"]).concluded(1, "0 passed, 1 failed");
    assert!(report.contains("C#: gosharp") && report.contains("gosharp gate --filter topic/one"), "{report}");
    project.gosharp(&["bless"]).concluded(1, "0 passed, 1 failed");
    project.gosharp(&["bless", "--accept", "topic/two"]).assert_refused("names no regression");
    project.gosharp(&["bless", "--accept", "topic/one"]).success();
    project.gosharp(&["gate"]).concluded(0, "0 passed, 1 failed");

    project.write(FIXTURE, &program(&[], "println(1)"));
    assert!(project.gosharp(&["gate"]).concluded(1, "1 passed, 0 failed").contains("run: gosharp bless"));
}

#[test]
fn the_golden_goes_with_its_fixture() {
    let project = checkout();
    std::fs::rename(project.path(FIXTURE), project.path("behavioral-tests/topic/two.go")).unwrap();
    project.gosharp(&["bless", "--filter", "*"]).success();
    assert!(project.path("goldens/topic/one.cs").exists());
    project.gosharp(&["bless"]).success();
    assert!(!project.path("goldens/topic/one.cs").exists() && project.path("goldens/topic/two.cs").exists());
}

#[test]
fn the_gate_needs_a_checkout() {
    Project::new(&[]).gosharp(&["gate"]).assert_refused("checkout");
}
