//! What the baseline holds for one case. A top-level test takes one line unless its verdicts are mixed.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::{Detail, Item, Record, Verdict};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Expected {
    /// Whether the program agrees.
    Program(bool),
    /// The top-level tests.
    Package(BTreeMap<String, Test>),
}

/// Which verdicts of a top-level test agree.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Test {
    /// There are this many, and all agree; or, for 0, none agrees.
    Count(usize),
    /// Most of them agree.
    Most { of: usize, except: BTreeSet<String> },
    /// Few of them agree.
    Few { only: BTreeSet<String> },
}

impl Expected {
    /// What to expect of a record from now on, given which of its items are to agree.
    pub fn new(record: &Record, agrees: impl Fn(&Item) -> bool) -> Self {
        match &record.detail {
            Detail::Program(_) => Self::Program(record.items().all(|item| agrees(&item))),
            Detail::Package(_) => Self::Package(
                families(record).into_iter().map(|(top, items)| (top.to_owned(), Test::new(&items, &agrees))).collect(),
            ),
        }
    }

    /// Whether the item is expected to agree, if anything is known of it.
    pub fn agrees(&self, item: &Item) -> Option<bool> {
        match (self, item.verdict) {
            (Self::Program(agrees), None) => Some(*agrees),
            (Self::Package(tests), Some(verdict)) => Some(tests.get(verdict.top_level())?.agrees(&verdict.name)),
            (Self::Package(tests), None) => Some(tests.values().any(|test| *test != Test::Count(0))),
            (Self::Program(_), Some(_)) => None,
        }
    }

    pub fn tests(&self) -> Option<&BTreeMap<String, Test>> {
        match self {
            Self::Program(_) => None,
            Self::Package(tests) => Some(tests),
        }
    }
}

impl Test {
    fn new(items: &[Item], agrees: impl Fn(&Item) -> bool) -> Self {
        let (good, bad): (Vec<&Item>, Vec<&Item>) = items.iter().partition(|item| agrees(item));
        let names = |items: Vec<&Item>| items.iter().filter_map(|item| item.test()).map(str::to_owned).collect();
        if good.is_empty() || bad.is_empty() {
            Self::Count(good.len())
        } else if bad.len() < good.len() {
            Self::Most { of: items.len(), except: names(bad) }
        } else {
            Self::Few { only: names(good) }
        }
    }

    fn agrees(&self, name: &str) -> bool {
        match self {
            Self::Count(count) => *count > 0,
            Self::Most { except, .. } => !except.contains(name),
            Self::Few { only } => only.contains(name),
        }
    }

    /// How many verdicts agree.
    pub fn agreeing(&self) -> usize {
        match self {
            Self::Count(count) => *count,
            Self::Most { of, except } => of.saturating_sub(except.len()),
            Self::Few { only } => only.len(),
        }
    }
}

/// A package's items, by top-level test.
pub fn families(record: &Record) -> BTreeMap<&str, Vec<Item<'_>>> {
    let mut families = BTreeMap::<_, Vec<_>>::new();
    for item in record.items() {
        if let Some(top) = item.verdict.map(Verdict::top_level) {
            families.entry(top).or_default().push(item);
        }
    }
    families
}
