//! Finds the memory that can stay on the stack although something points to it.
//!
//! A pointer to the stack is an offset from golib's anchor, and storing a reference through one would take the collector's write
//! barrier out of the heap. So memory qualifies if it holds no reference, or if none is stored through a pointer to it. Such a
//! pointer may pass through local variables and parameters. Storing it anywhere else is an escape, so nothing that is loaded
//! through a pointer needs following.

use std::collections::{BTreeMap, HashMap, HashSet};

use serde::{Deserialize, Serialize};

use super::flows::{Candidate, Flows, Sink, Source};
use super::{Functions, Variables};
use crate::facts::Imports;
use crate::tree::*;

/// What a function may do with the pointers in one parameter.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Leak {
    Nothing,
    Returns,
    /// Stores references through them, and nothing more.
    Writes,
    Keeps,
}

#[derive(Default)]
pub struct Escapes {
    on_stack: HashSet<Source>,
    /// For each function, by key, the leak of each parameter, the receiver first. One that is not listed keeps all.
    pub leaks: BTreeMap<String, Vec<Leak>>,
}

impl Escapes {
    pub fn of(package: &Package, imports: &Imports<'_>, variables: &Variables, known: &Functions<'_>) -> Self {
        let mut leaks: HashMap<ObjectId, Vec<Leak>> = HashMap::new();
        for (id, object) in
            (0..).map(ObjectId).zip(&package.objects).filter(|(_, o)| matches!(o.kind, ObjectKind::Func { .. }))
        {
            let facts = object.package.and_then(|owner| imports.get(&*package[owner].path));
            leaks.extend(
                facts.and_then(|facts| facts.leaks.get(&package.function_key(id))).map(|leaks| (id, leaks.clone())),
            );
        }
        // Functions start as keeping nothing, and are looked at again until none leaks more.
        let mut functions = vec![];
        for declaration in package.declarations() {
            if let StmtKind::Func { name, directives, function } = &declaration.kind
                && (function.body.is_some() || directives.iter().any(|directive| directive == "go:noescape"))
            {
                leaks.insert(*name, vec![Leak::Nothing; function.receiver.iter().chain(&function.params).count()]);
                functions.push((*name, function));
            }
        }
        let mut on_stack = HashMap::new();
        let mut callers: HashMap<ObjectId, HashSet<usize>> = HashMap::new();
        let mut unseen: Vec<usize> = (0..functions.len()).collect();
        while let Some(index) = unseen.pop() {
            let (name, function) = functions[index];
            let mut flows = Flows::within(package, variables, &leaks, function);
            // A local whose address is taken keeps what it holds alive until its function returns.
            if flows.candidates.iter().any(|candidate| candidate.holds_references) && known.collects(function) {
                flows.candidates.retain(|candidate| !candidate.holds_references);
            }
            flows.callees.iter().for_each(|callee| _ = callers.entry(*callee).or_default().insert(index));
            let (staying, own) = solve(&flows, function);
            on_stack.insert(name, staying);
            if leaks.insert(name, own.clone()) != Some(own) {
                unseen.extend(callers.get(&name).into_iter().flatten());
            }
        }
        let own = functions.iter().filter(|(name, _)| leaks[name].iter().any(|leak| *leak != Leak::Keeps));
        Self {
            on_stack: on_stack.into_values().flatten().collect(),
            leaks: own.map(|(name, _)| (package.function_key(*name), leaks[name].clone())).collect(),
        }
    }

    pub fn variables_on_stack(&self) -> impl Iterator<Item = ObjectId> {
        self.on_stack
            .iter()
            .filter_map(|source| if let Source::Address(variable) = source { Some(*variable) } else { None })
    }

    /// Whether what a `make`, `new`, slice literal, `&T{…}` or conversion between a string and bytes allocates can be a local.
    pub fn stays(&self, allocation: &Expr) -> bool {
        self.on_stack.contains(&Source::Allocation(allocation))
    }
}

/// The lifetime of a result, and of the heap. A local's is its depth in loops, so a smaller number outlives a larger.
const RESULT: i32 = -1;
const HEAP: i32 = -2;

/// The memory that stays on the stack, and the leak of each parameter.
fn solve(flows: &Flows<'_>, function: &Function) -> (Vec<Source>, Vec<Leak>) {
    let mut longest: HashMap<Source, i32> = HashMap::new();
    let mut written: HashSet<Source> = HashSet::new();
    let mut changed = true;
    while std::mem::take(&mut changed) {
        for &(source, sink) in &flows.edges {
            let lifetime = match sink {
                Sink::Nowhere | Sink::Parts => continue,
                Sink::Written => {
                    changed |= written.insert(source);
                    continue;
                }
                Sink::Heap => HEAP,
                Sink::Result => RESULT,
                Sink::Variable(holder, depth) => {
                    changed |= written.contains(&Source::Value(holder)) && written.insert(source);
                    longest.get(&Source::Value(holder)).map_or(depth, |further| depth.min(*further))
                }
            };
            let known = longest.entry(source).or_insert(i32::MAX);
            changed |= lifetime < *known;
            *known = lifetime.min(*known);
        }
    }
    let stays = |candidate: &&Candidate| {
        longest.get(&candidate.source).is_none_or(|lifetime| *lifetime >= candidate.depth)
            && !(candidate.holds_references && written.contains(&candidate.source))
    };
    let leak = |param: &ObjectId| {
        let is_written = function.body.is_none() || written.contains(&Source::Value(*param));
        match (longest.get(&Source::Value(*param)), is_written) {
            (Some(&HEAP), _) | (Some(&RESULT), true) => Leak::Keeps,
            (Some(&RESULT), false) => Leak::Returns,
            (_, true) => Leak::Writes,
            (_, false) => Leak::Nothing,
        }
    };
    let staying = flows.candidates.iter().filter(stays).map(|candidate| candidate.source).collect();
    (staying, function.receiver.iter().chain(&function.params).map(leak).collect())
}
