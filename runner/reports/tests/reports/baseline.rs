use gosharp_reports::{Baseline, ChangeKind, Results, render};
use proptest::prelude::*;

use crate::generate::{results, seeded};
use crate::samples::{described, fixture, package, run};

fn blessed(results: &Results) -> Baseline {
    let mut baseline = Baseline::default();
    baseline.bless(results, &[]).unwrap();
    baseline
}

fn changes(before: &str, after: &str, go: &str) -> Vec<String> {
    let mut now = run([package("p", after)]);
    now.header.go = go.into();
    described(&blessed(&run([package("p", before)])).check(&now))
}

#[test]
fn every_kind_of_change_is_found() {
    assert_eq!(
        changes("A:pp B:pf C:pp F:pp", "A:p- B:pp D:pf E:pp F:pf?", "go1.26.3"),
        ["regressed p:A", "fixed p:B", "new, failing p:D", "new, passing p:E", "gone p:C"]
    );
}

#[test]
fn a_fixed_subtest_hides_no_regressed_one() {
    assert_eq!(changes("A:pf A/x:pp A/y:pf", "A:pf A/x:pf A/y:pp", "go1.26.3"), ["regressed p:A/x", "fixed p:A/y"]);
}

#[test]
fn another_go_release_may_add_and_drop_tests() {
    assert_eq!(changes("A:pp A/x:pp B:pp", "A:pf A/x:pp A/new:pf C:pf", "go1.26.9"), [""; 0]);
    assert_eq!(changes("A:pp A/x:pp B:pp", "A:pf A/x:pf B:pp", "go1.26.9"), ["regressed p:A", "regressed p:A/x"]);
    assert_eq!(changes("A:pp A/x:pp", "A:pf A/x:pp A/new:pp", "go1.26.9"), ["regressed p:A"]);
    assert_eq!(changes("A:pp", "", "go1.26.9"), ["gone p:A"]);
}

#[test]
fn a_case_is_gone_only_if_its_whole_corpus_was_selected() {
    let baseline = blessed(&run([fixture("a", true), fixture("b", true)]));
    let mut now = run([fixture("a", true)]);
    assert_eq!(described(&baseline.check(&now)), ["gone b"]);
    now.header.whole.clear();
    assert_eq!(baseline.check(&now), []);
}

#[test]
fn bless_takes_a_regression_only_by_name() {
    let mut baseline = blessed(&run([fixture("a", true), package("p", "A:pp A/x:pp AB:pp C:pf")]));
    let now = run([fixture("a", false), package("p", "A:pf A/x:pf AB:pf C:pp")]);
    let before = baseline.clone();
    assert!(baseline.bless(&now, &["p:A".into(), "typo".into()]).is_err());
    assert_eq!(baseline, before);
    let (taken, refused) = baseline.bless(&now, &["p:A".into()]).unwrap();
    assert_eq!(described(&taken), ["regressed p:A", "regressed p:A/x", "fixed p:C"]);
    assert_eq!(described(&refused), ["regressed a", "regressed p:AB"]);
    assert_eq!(baseline.check(&now), refused);
}

#[test]
fn a_flaky_test_keeps_its_place() {
    let mut baseline = blessed(&run([package("p", "A:pp")]));
    baseline.bless(&run([package("p", "A:pf?")]), &[]).unwrap();
    assert_eq!(described(&baseline.check(&run([package("p", "A:pf")]))), ["regressed p:A"]);
}

#[test]
fn a_regression_shows_the_first_differing_line_and_its_command() {
    let now = run([fixture("a", false), fixture("known", false)]);
    let changes = blessed(&run([fixture("a", true), fixture("known", false)])).check(&now);
    let report = render::changes(&now, &changes).terminal();
    for line in ["stdout differs at line 2", "Go: sum 1", "C#: sum 2", "rerun: gosharp compare a"] {
        assert!(report.contains(line), "{report}");
    }
    assert!(!report.contains("known"), "{report}");
}

#[test]
fn many_subtests_take_little_room() {
    let subtests: String = (0..27_000).map(|n| format!("A/{n}:pp ")).collect();
    assert!(blessed(&run([package("p", &format!("A:pf A/bad:pf {subtests}"))])).to_json().len() < 400);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn after_bless_only_the_refused_regressions_are_left(old in results(), new in results(), other_release: bool) {
        let mut new = new;
        if other_release {
            new.header.go = "go1.26.9".into();
        }
        let mut baseline = Baseline::parse(blessed(&old).to_json().as_bytes())?;
        prop_assert_eq!(baseline.check(&old), []);
        let (_, refused) = baseline.bless(&new, &[])?;
        prop_assert!(refused.iter().all(|change| change.kind == ChangeKind::Regressed));
        prop_assert_eq!(baseline.check(&new), refused);
    }
}
