use gosharp_reports::diff::{Tree, TreeDiff, between_runs};

use crate::samples::{described, fixture, package, run};

fn tree(files: &[(&str, &str)]) -> Tree {
    files.iter().map(|&(name, text)| (name.into(), text.into())).collect()
}

#[test]
fn runs_differ_verdict_by_verdict() {
    let old = run([fixture("a", true), fixture("b", true), package("p", "A:pf A/x:p- B:pp")]);
    let new = run([fixture("a", false), package("p", "A:pp A/x:pp A/y:pp B:pf?")]);
    assert_eq!(
        described(&between_runs(&old, &new)),
        ["regressed a", "fixed p:A", "fixed p:A/x", "new, passing p:A/y", "gone b"]
    );
    assert_eq!(between_runs(&new, &new), []);
}

#[test]
fn one_edit_to_different_code_is_one_kind() {
    let old = tree(&[("a.cs", "x = (nint)y;\nkeep;\nf(a);\n"), ("b.cs", "return (nint)total + 1;\n"), ("old.cs", "")]);
    let new = tree(&[("a.cs", "x = y;\nkeep;\nf(b);\n// note\n"), ("b.cs", "return total + 1;\n"), ("new.cs", "")]);
    let report = TreeDiff::new(&old, &new).document(10).markdown();
    for line in [
        "| 2 | 2 | removed ( nint ) |",
        "| 1 | 1 | another name |",
        "| 1 | 1 | line added: comment |",
        "a.cs:1\n- x = (nint)y;\n+ x = y;",
        "Files: 2 changed, 1 added, 1 removed.",
    ] {
        assert!(report.contains(line), "{report}");
    }
    assert!(TreeDiff::new(&old, &old).is_empty());
}

#[test]
fn a_changed_line_end_is_seen() {
    let (old, new) = (tree(&[("a.cs", "x;\n")]), tree(&[("a.cs", "x;\r\n")]));
    assert!(TreeDiff::new(&old, &new).document(10).markdown().contains("| 1 | 1 | white space |"));
}
