//! What one package's conversion tells those above it.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::analyse::Leak;

/// What converting an importer needs to know about a package. Functions are keyed `F` or `T.M`.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Facts {
    pub(crate) path: String,
    pub(crate) imports: BTreeSet<String>,
    /// Whether it has anything to run at start-up.
    pub(crate) initialises: bool,
    /// Whether it offers functions under link names.
    pub(crate) provides_links: bool,
    /// The functions that call `recover` themselves.
    pub(crate) recovers: BTreeSet<String>,
    /// The functions that take real addresses as `uintptr`.
    pub(crate) pins: BTreeSet<String>,
    /// For functions that lead to a look at the call stack, how many calls away it is.
    pub(crate) stack_distance: BTreeMap<String, u8>,
    /// What functions do with the pointers in each parameter.
    pub(crate) leaks: BTreeMap<String, Vec<Leak>>,
    /// The functions that have an async twin.
    pub(crate) twins: BTreeSet<String>,
    /// The parameters that functions call in a new goroutine.
    pub(crate) starts: BTreeMap<String, Vec<usize>>,
    /// The names of the functions, methods and variables whose use may start a goroutine.
    pub(crate) spawns: BTreeSet<String>,
    /// The unnamed structs and interfaces that importers can meet in it, by C# name, and the package that declares each.
    pub(crate) shape_homes: BTreeMap<String, String>,
}

/// The facts of the packages below the one being converted, by import path.
pub(crate) type Imports<'a> = BTreeMap<&'a str, &'a Facts>;

/// The packages in the order that Go initialises them: always the first by path whose imports are done. `runtime` is first.
pub(crate) fn initialisation_order<'a>(imports: &Imports<'a>) -> Vec<&'a Facts> {
    let below_runtime = reachable(imports, ["runtime"]);
    let mut waiting = imports.clone();
    let mut order = vec![];
    loop {
        let ready = waiting.values().filter(|facts| !facts.imports.iter().any(|path| waiting.contains_key(&**path)));
        let Some(&next) = ready.min_by_key(|facts| (!below_runtime.contains_key(&*facts.path), facts.initialises))
        else {
            return order;
        };
        waiting.remove(&*next.path);
        order.push(next);
    }
}

/// The given packages, and all below them.
pub(crate) fn reachable<'a>(imports: &Imports<'a>, paths: impl IntoIterator<Item = &'a str>) -> Imports<'a> {
    let (mut found, mut unseen) = (Imports::new(), Vec::from_iter(paths));
    while let Some(path) = unseen.pop() {
        if let Some(&facts) = imports.get(path).filter(|facts| found.insert(path, facts).is_none()) {
            unseen.extend(facts.imports.iter().map(String::as_str));
        }
    }
    found
}
