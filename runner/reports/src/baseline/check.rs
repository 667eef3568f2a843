//! Holds one record against what is expected of it.

use super::expected::{Expected, families};
use super::{Change, ChangeKind};
use crate::{Item, Record};

/// The changes in a record. With `other_release`, tests and programs that came or went with Go are none.
pub fn check(record: &Record, expected: Option<&Expected>, other_release: bool) -> Vec<Change> {
    let change = |kind, test: Option<&str>| Change { kind, case: record.case.clone(), test: test.map(str::to_owned) };
    let families = families(record);
    let known = expected.and_then(Expected::tests);

    // A subtest that another release adds can fail, and fail its parent, while all that agreed still does.
    let only_grew = |item: &Item| {
        let Some(top) = item.verdict.map(|verdict| verdict.top_level()) else { return false };
        let (family, before) = (&families[top], known.and_then(|tests| tests.get(top)));
        let fine = |item: &&Item| !item.outcome.fails() || item.test() == Some(top);
        family.len() > 1
            && before.is_some_and(|test| {
                family.len() > test.agreeing() && family.iter().filter(fine).count() >= test.agreeing()
            })
    };
    let mut changes = Vec::new();
    for item in record.items() {
        let kind = match expected.and_then(|expected| expected.agrees(&item)) {
            Some(true) if item.outcome.fails() && !(other_release && only_grew(&item)) => ChangeKind::Regressed,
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
