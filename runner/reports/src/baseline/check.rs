//! Holds one record against what is expected of it.

use std::collections::HashSet;

use super::expected::{Expected, Test, families};
use super::{Change, ChangeKind};
use crate::{Item, Record};

/// The changes in a record. With `other_release`, tests and programs that came or went with Go are none.
pub fn check(record: &Record, expected: Option<&Expected>, other_release: bool) -> Vec<Change> {
    let change = |kind, test: Option<&str>| Change { kind, case: record.case.clone(), test: test.map(str::to_owned) };
    let families = families(record);
    let known = expected.and_then(Expected::tests);

    let grown: HashSet<_> = (families.iter())
        .filter(|(top, family)| {
            other_release && known.and_then(|tests| tests.get(**top)).is_some_and(|it| only_grew(family, it))
        })
        .map(|(top, _)| *top)
        .collect();
    let is_excused = |item: &Item| item.verdict.is_some_and(|verdict| grown.contains(verdict.top_level()));
    let mut changes = Vec::new();
    for item in record.items() {
        let kind = match expected.and_then(|expected| expected.agrees(&item)) {
            Some(true) if item.outcome.fails() && !is_excused(&item) => ChangeKind::Regressed,
            Some(false) if item.outcome.agrees() => ChangeKind::Fixed,
            None if other_release => continue,
            None if item.outcome.fails() => ChangeKind::NewFailure,
            None if item.outcome.agrees() => ChangeKind::NewPass,
            _ => continue,
        };
        changes.push(change(kind, item.test()));
    }
    if !other_release || families.is_empty() {
        let gone = known.into_iter().flat_map(|tests| tests.keys()).filter(|top| !families.contains_key(top.as_str()));
        changes.extend(gone.map(|top| change(ChangeKind::Gone, Some(top))));
    }
    changes
}

/// Whether new subtests can account for a test's failures: as many verdicts agree as before, the test's own aside.
fn only_grew(family: &[Item], before: &Test) -> bool {
    let is_subtest = |item: &&Item| item.verdict.is_some_and(|verdict| !verdict.is_top_level());
    let failing = family.iter().filter(is_subtest).filter(|item| item.outcome.fails()).count();
    failing > 0 && family.len() - failing >= before.agreeing()
}
