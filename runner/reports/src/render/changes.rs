//! What `gate`, `sweep`, `bless` and `diff` print about changes.

use std::collections::{BTreeMap, HashSet};

use super::Document;
use super::summary::failures;
use crate::{Change, Results};

const MAX_ROWS: usize = 60;
const MAX_NAMES: usize = 3;

/// Each regression and new failure with its evidence, then a table of all changes. No changes give no text.
pub fn changes(results: &Results, changes: &[Change]) -> Document {
    let mut document = Document::default();
    let bad = changes.iter().filter(|change| change.kind.is_failure());
    let bad: HashSet<_> = bad.map(|change| (&change.case, change.test.as_deref())).collect();
    failures(&mut document, results, |item| bad.contains(&(&item.record.case, item.test())));

    let mut groups = BTreeMap::<_, Vec<_>>::new();
    let mut totals = BTreeMap::<_, usize>::new();
    for change in changes {
        groups.entry((change.kind, &change.case)).or_default().extend(change.test.as_deref());
        *totals.entry(change.kind).or_default() += 1;
    }
    let rows = groups.iter().map(|((kind, case), tests)| [kind.to_string(), case.name.clone(), some_of(tests)]);
    document.table(["Change", "Case", "Tests"], rows.take(MAX_ROWS));
    document.more(groups.len(), MAX_ROWS, "cases");
    if !totals.is_empty() {
        let totals: Vec<_> = totals.iter().map(|(kind, count)| format!("{count} {kind}")).collect();
        document.paragraph(format!("Changes: {}.", totals.join("; ")));
    }
    document
}

/// The first few names of a list, and how many are left.
pub(crate) fn some_of(names: &[&str]) -> String {
    match names.split_at(names.len().min(MAX_NAMES)) {
        (first, []) => first.join(", "),
        (first, rest) => format!("{} and {} more", first.join(", "), rest.len()),
    }
}
