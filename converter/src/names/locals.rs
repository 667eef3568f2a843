//! Names the variables and labels of one top-level function. C# lets no local hide another.

use std::collections::HashMap;

use super::members::TWIN_SUFFIX;
use super::{Names, generated, identifier};
use crate::tree::{Object, ObjectId, Scope};

const EVERYWHERE: Scope = Scope(0, u32::MAX);

#[derive(Default)]
pub struct Locals {
    names: HashMap<ObjectId, String>,
    taken: HashMap<String, Vec<Scope>>,
    counters: HashMap<String, u32>,
}

impl Locals {
    /// The name of a local, chosen when it is first asked for.
    pub fn name(&mut self, names: &Names, id: ObjectId, object: &Object) -> String {
        if let Some(name) = self.names.get(&id) {
            return name.clone();
        }
        let scope = object.scope.unwrap_or(EVERYWHERE);
        let plain = identifier(&object.name);
        let name = if object.is_blank() {
            self.fresh(names, "blank")
        } else if !names.is_global(&object.name) && self.claim(&plain, scope) {
            plain
        } else {
            self.fresh(names, &object.name)
        };
        self.names.insert(id, name.clone());
        name
    }

    /// A name that nothing else has: `t_`, then `t2_`.
    pub fn fresh(&mut self, names: &Names, hint: &str) -> String {
        loop {
            let counter = self.counters.entry(hint.to_owned()).or_default();
            *counter += 1;
            let is_plain = *counter == 1 && !hint.ends_with(TWIN_SUFFIX);
            let name = if is_plain { generated(hint) } else { generated(&format!("{hint}{counter}")) };
            if !names.is_class(&name) && self.claim(&name, EVERYWHERE) {
                return name;
            }
        }
    }

    fn claim(&mut self, name: &str, scope: Scope) -> bool {
        let holders = self.taken.entry(name.to_owned()).or_default();
        let free = holders.iter().all(|held| held.1 <= scope.0 || scope.1 <= held.0);
        if free {
            holders.push(scope);
        }
        free
    }
}
