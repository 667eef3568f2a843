use gosharp_reports::{Board, History, Outcome, Standing, render};

use crate::samples::{fixture, package, run, unbuilt, verdict};

#[test]
fn verdicts_have_outcomes() {
    use Outcome::{BothFail, Diverge, Flaky, Missing, Pass, Skip};
    let sides = ["pp", "ss", "ff", "pf", "ps", "fp", "p-", "-p", "--", "pp?"];
    let outcomes = sides.map(|sides| verdict(&format!("T:{sides}"), "").outcome());
    assert_eq!(outcomes, [Pass, Skip, BothFail, Diverge, Diverge, Diverge, Missing, Missing, Missing, Flaky]);
}

#[test]
fn only_matching_programs_and_pass_pass_verdicts_count_as_passed() {
    assert_eq!(run([fixture("a", true), fixture("b", false)]).tally().to_string(), "1 passed, 1 failed");
    assert_eq!(package("p", "A:pp B:ss C:ff D:p- E:ps F:pp?").tally().to_string(), "1 passed, 2 failed, 3 skipped");
}

#[test]
fn packages_have_standings() {
    use Standing::{Clean, Failing, Unproven};
    let standings =
        ["A:pp B:ss", "A:pp B:p-", "A:ss", "", "A:pp B:pp?"].map(|tests| package("p", tests).tally().standing());
    assert_eq!(standings, [Clean, Failing, Unproven, Unproven, Unproven]);
}

#[test]
fn a_failure_without_verdicts_still_fails() {
    assert_eq!(unbuilt("p", "", "p", "no").tally().to_string(), "0 passed, 1 failed");
}

#[test]
fn the_board_takes_its_denominators_from_go() {
    let packages = [package("a", "A:pp A/x:pp"), unbuilt("b", "A:p-", "fmt", "no"), package("skips", "A:ss")];
    let board = Board::new(&run(packages)).document().terminal();
    assert!(
        board.contains("1 of 2 packages validated, 1 clean. 1 of 3 top-level tests and 2 of 4 verdicts"),
        "{board}"
    );
    assert!(board.contains("compile fails in fmt"), "{board}");
}

#[test]
fn the_summary_shows_an_unbuilt_package_once_and_lists_what_is_flaky() {
    let results = run([unbuilt("b", "A:p- B:p- B/x:p-", "fmt", "no"), package("c", "TestRace:pf?")]);
    let summary = render::summary(&results, &[]).terminal();
    assert_eq!(summary.matches("FAIL").count(), 1, "{summary}");
    assert!(summary.contains("compile failed in fmt: CS0029: no") && summary.contains("c:TestRace"), "{summary}");
}

#[test]
fn the_history_takes_whole_runs_once() {
    let whole = run([fixture("a", true), fixture("b", false)]);
    let mut history = History::default();
    let (mut unfinished, mut filtered) = (whole.clone(), whole.clone());
    unfinished.records.pop();
    filtered.header.whole.clear();
    history.add(&unfinished);
    history.add(&filtered);
    assert_eq!(history, History::default());
    history.add(&whole);
    history.add(&whole);
    assert_eq!(history.document().markdown().matches("| fixtures | 1/2 |").count(), 1);
    assert_eq!(History::parse(history.to_json().as_bytes()).unwrap(), history);
}
