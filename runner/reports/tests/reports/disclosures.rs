use gosharp_reports::{Disclosures, Error, Outcome, Record, Standing};
use serde_json::{Value, json};

use crate::samples::{fixture, package, package_of, run, unbuilt, verdict};

const COMPLAINT: &str = "=== RUN   A\n    a_test.go:12: got 3 allocs, want 0\n--- FAIL: A (0.00s)\n";

/// One disclosure of `p:A`, with some fields replaced.
fn disclose(fields: Value) -> Result<Disclosures, Error> {
    let mut entry = json!({
        "corpus": "std", "name": "p", "test": "A", "class": "allocations", "reason": "why", "signature": "got N allocs"
    });
    entry.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    Disclosures::parse(json!({"format": 1, "disclosures": [entry]}).to_string().as_bytes())
}

fn disclosed(fields: Value, mut record: Record) -> Vec<String> {
    disclose(fields).unwrap().apply(&mut record);
    record.items().filter(|item| item.outcome == Outcome::Disclosed).map(|item| item.label()).collect()
}

#[test]
fn only_the_named_test_with_the_pinned_signature_is_disclosed() {
    assert_eq!(
        disclosed(json!({}), package_of("p", [verdict("A:pf", COMPLAINT), verdict("AB:pf", COMPLAINT)])),
        ["p:A"]
    );
    assert_eq!(disclosed(json!({}), package_of("p", [verdict("A:pf", "a_test.go:9: wrong sum")])), [""; 0]);
    assert_eq!(disclosed(json!({}), package_of("q", [verdict("A:pf", COMPLAINT)])), [""; 0]);
}

#[test]
fn a_parent_is_disclosed_when_all_that_fails_it_is() {
    let subtest = || json!({"test": "A/x"});
    let tests = || vec![verdict("A:pf", ""), verdict("A/x:pf", COMPLAINT)];
    assert_eq!(disclosed(subtest(), package_of("p", tests())), ["p:A", "p:A/x"]);
    assert_eq!(disclosed(subtest(), package_of("p", [tests(), vec![verdict("A/y:pf", "bug")]].concat())), ["p:A/x"]);
    assert_eq!(
        disclosed(subtest(), package_of("p", [verdict("A:pf", "own bug"), verdict("A/x:pf", COMPLAINT)])),
        ["p:A/x"]
    );
}

#[test]
fn programs_and_tests_that_never_start_can_be_disclosed() {
    assert_eq!(
        disclosed(json!({"signature": "CS0029"}), unbuilt("p", "A:p- A/x:p- B:p-", "p", "no")),
        ["p:A", "p:A/x"]
    );
    let program = json!({"corpus": "fixtures", "test": null, "signature": "sum N"});
    assert_eq!(disclosed(program, fixture("p", false)), ["p"]);
}

#[test]
fn a_package_is_validated_only_if_most_is_not_disclosed() {
    let standing = |passing: &[&str]| {
        let passing = passing.iter().map(|test| verdict(test, ""));
        let mut record = package_of("p", passing.chain([verdict("A:pf", COMPLAINT)]));
        disclose(json!({})).unwrap().apply(&mut record);
        record.tally().standing()
    };
    assert_eq!([standing(&["B:pp"]), standing(&["B:pp", "C:pp"])], [Standing::Unproven, Standing::Validated]);
}

#[test]
fn a_disclosed_test_that_passes_is_stale() {
    let stale = |tests| disclose(json!({})).unwrap().stale(&run([package("p", tests)])).len();
    assert_eq!(["A:pp", "A:pf", "B:pp", "A:pp?"].map(stale), [1, 0, 0, 0]);
}

#[test]
fn a_disclosure_needs_a_known_class_a_reason_and_a_signature() {
    for fields in [json!({"class": "bug"}), json!({"reason": " "}), json!({"signature": ""}), json!({"tset": "A"})] {
        assert!(disclose(fields.clone()).is_err(), "{fields}");
    }
}
