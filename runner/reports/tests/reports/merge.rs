use gosharp_reports::{Header, Results, Shard};
use proptest::prelude::*;

use crate::generate::{results, seeded};
use crate::samples::{fixture, package, run};

fn split(whole: &Results, count: u32) -> Vec<Results> {
    let part = |index| {
        let shard: Shard = format!("{index}/{count}").parse().unwrap();
        let records = whole.records.iter().filter(|record| shard.holds(&record.case)).cloned().collect();
        Results { header: Header { shard: Some(shard), ..whole.header.clone() }, records }
    };
    (1..=count).rev().map(part).collect()
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn merged_shards_equal_the_whole(whole in results(), count in 1..6u32) {
        prop_assert_eq!(Results::merge(split(&whole, count))?, whole);
    }
}

#[test]
fn bad_sets_of_shards_are_refused() {
    let whole = run((0..20).map(|n| fixture(&n.to_string(), true)));
    let check = |spoil: &dyn Fn(&mut Vec<Results>), expected: &str| {
        let mut parts = split(&whole, 2);
        spoil(&mut parts);
        let refusal = Results::merge(parts).unwrap_err().to_string();
        assert!(refusal.contains(expected), "{refusal}");
    };
    check(&|parts| drop(parts.remove(0)), "shard 2/2 is missing");
    check(&|parts| parts.push(parts[0].clone()), "shard 2/2 is given twice");
    check(&|parts| drop(parts[0].records.pop()), "unfinished");
    check(&|parts| parts[0].records.extend_from_within(..1), "a result too many");
    check(&|parts| parts[0].header.commit = Some("other".into()), "different commits");
    check(&|parts| parts[0].header.go = "go1.26.9".into(), "different Go versions");
    check(&|parts| parts[0] = split(&whole, 3).remove(0), "different shard counts");
}

#[test]
fn a_shard_is_one_of_its_count() {
    for text in ["0/2", "3/2", "1/0", "1", "a/b", "-1/2", ""] {
        assert!(text.parse::<Shard>().is_err(), "{text}");
    }
}

#[test]
fn the_newest_record_of_each_case_that_still_exists_is_kept() {
    let old = run([fixture("kept", false), fixture("deleted", false), package("p", "A:pp")]);
    let mut new = run([fixture("kept", true)]);
    new.header.started = 1;
    assert_eq!(Results::newest(vec![new, old]).records, [fixture("kept", true), package("p", "A:pp")]);
}
