//! Tells the failures that have a cause of their own from those that follow from them.

use std::collections::{HashMap, HashSet};

use super::{Cause, messages};
use crate::{Item, Record, Status, Verdict};

/// A failure with a cause of its own.
#[derive(Debug)]
pub struct Root<'a> {
    pub item: Item<'a>,
    pub cause: Cause,
    /// The tests that fail only because this one does: those that enclose it, and subtests that it never reached.
    /// An enclosing test follows each of its failing subtests.
    pub followers: Vec<Item<'a>>,
}

impl<'a> Root<'a> {
    pub fn items(&self) -> impl Iterator<Item = Item<'a>> {
        std::iter::once(self.item).chain(self.followers.iter().copied())
    }
}

/// The root failures of a record. Every failing item is one of them, or follows one.
pub fn roots(record: &Record) -> Vec<Root<'_>> {
    let failing: Vec<_> = record.items().filter(|item| item.outcome.fails()).collect();
    let by_name: HashMap<_, _> = failing.iter().filter_map(|item| Some((item.test()?, *item))).collect();
    let enclosing = |item: &Item<'_>| -> Vec<_> {
        item.verdict.into_iter().flat_map(Verdict::ancestors).filter_map(|name| by_name.get(name).copied()).collect()
    };
    let unreached = |item: &Item| {
        item.verdict.is_some_and(|test| test.csharp.is_none() && test.csharp_output.0.is_empty())
            && !enclosing(item).is_empty()
    };
    let (unreached, reached): (Vec<_>, Vec<_>) = failing.iter().copied().partition(unreached);

    let parents: HashSet<_> = reached.iter().flat_map(enclosing).filter_map(|item| item.test()).collect();
    let only_encloses =
        |item: &Item| item.verdict.is_some_and(|test| parents.contains(test.name.as_str()) && has_no_complaint(test));
    let mut roots: Vec<_> = reached
        .iter()
        .filter(|item| !only_encloses(item))
        .map(|&item| {
            let followers = enclosing(&item).into_iter().filter(only_encloses).collect();
            Root { item, cause: Cause::of(item), followers }
        })
        .collect();

    let mut owners = HashMap::new();
    for (index, root) in roots.iter().enumerate() {
        owners.extend(root.items().filter_map(|item| Some((item.test()?, index))));
    }
    for item in unreached {
        match enclosing(&item).iter().find_map(|parent| owners.get(parent.test()?)) {
            Some(&index) => roots[index].followers.push(item),
            None => roots.push(Root { item, cause: Cause::of(item), followers: Vec::new() }),
        }
    }
    roots
}

/// The items that are worth showing: all the tests that a package's failure kept from starting become one item.
pub fn examples<'a>(items: impl IntoIterator<Item = Item<'a>>) -> Vec<Item<'a>> {
    let mut shown = HashSet::new();
    let fold = |item: Item<'a>| {
        if !item.never_ran() {
            return Some(item);
        }
        shown.insert(&item.record.case).then_some(Item { verdict: None, ..item })
    };
    items.into_iter().filter_map(fold).collect()
}

/// Whether a test that did not pass said no more than it says in Go.
fn has_no_complaint(test: &Verdict) -> bool {
    let lines = |output| messages(output).lines().count();
    matches!(test.csharp, None | Some(Status::Fail)) && lines(&test.csharp_output) <= lines(&test.go_output)
}
