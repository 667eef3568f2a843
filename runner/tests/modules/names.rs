//! Subtests whose names differ between the sides.

use crate::project::{GO_MOD, Project};
use crate::results::SIDE;

const TESTS: &str = r#"
func TestTimed(t *testing.T) { t.Run(fmt.Sprint("at", time.Now().UnixNano()), func(*testing.T) {}) }

func TestMiscounted(t *testing.T) { t.Run(fmt.Sprint("is", len(side)), func(*testing.T) {}) }
"#;

#[test]
fn a_number_in_a_name_may_differ_only_if_it_does_under_go() {
    let source = format!("package m\n\nimport (\"fmt\"; \"testing\"; \"time\")\n{SIDE}{TESTS}");
    let project = Project::warm(&[GO_MOD, ("m_test.go", &source)]);
    let report = project.gosharp(&["test"]).concluded(1, "3 passed, 2 failed");
    assert!(report.contains("TestMiscounted/is2") && !report.contains("TestTimed"), "{report}");
}
