//! Two runs, program by program and verdict by verdict.

use std::collections::BTreeMap;

use crate::{Case, Change, ChangeKind, Outcome, Results};

/// What regressed, was fixed, is new and is gone. Flaky and unstable outcomes are no change.
pub fn between_runs(old: &Results, new: &Results) -> Vec<Change> {
    let (mut before, after) = (outcomes(old), outcomes(new));
    let mut changes = Vec::new();
    let mut note = |kind, (case, test): (&Case, Option<&str>)| {
        changes.push(Change { kind, case: case.clone(), test: test.map(str::to_owned) });
    };
    for (key, now) in after {
        match before.remove(&key) {
            Some(then) if then.agrees() && now.fails() => note(ChangeKind::Regressed, key),
            Some(then) if then.fails() && now.agrees() => note(ChangeKind::Fixed, key),
            None if now.fails() => note(ChangeKind::NewFailure, key),
            None if now.agrees() => note(ChangeKind::NewPass, key),
            _ => {}
        }
    }
    before.into_keys().for_each(|key| note(ChangeKind::Gone, key));
    changes.sort();
    changes
}

fn outcomes(results: &Results) -> BTreeMap<(&Case, Option<&str>), Outcome> {
    results.items().map(|item| ((&item.record.case, item.test()), item.outcome)).collect()
}
