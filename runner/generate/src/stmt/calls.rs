//! Calls that write: `v1, v2 := fn3(x)`, `p.Set(n)`, and closures that change what they capture.

use crate::layout::list;
use crate::scope::Scope;
use crate::types::{INT, Type};

/// The most statements that one call may run, over all the turns of the loops around it.
const MAX_COST: u32 = 400;

impl Scope<'_> {
    pub fn call_statement(&mut self) -> Option<String> {
        let (call, results) = self.writing_call()?;
        if results.is_empty() {
            return Some(format!("{call}\n"));
        }
        // Which variable a name means cannot be changed by the call.
        let existing = |ty: &Type| self.dice.among(self.variables.iter().filter(|it| it.is_writable && it.ty == *ty));
        if self.dice.one_in(3) {
            let names = list(results.iter().map(|ty| existing(ty).map_or("_", |variable| &variable.name)));
            return Some(format!("{names} = {call}\n"));
        }
        Some(format!("{} := {call}\n", list(results.iter().map(|ty| self.fresh("v", ty, true)))))
    }

    /// A call, and the types of its results.
    pub fn writing_call(&self) -> Option<(String, Vec<Type>)> {
        let affordable = self.functions.iter().filter(|it| !it.is_pure && it.cost * self.repeats <= MAX_COST);
        let function = self.dice.among(affordable)?;
        self.program.cost.update(|cost| cost.saturating_add(function.cost * self.repeats));
        let argument =
            if function.param.as_ref().is_some_and(Type::is_float) { self.float_type() } else { self.integer_type() };
        let results = function.results.iter().map(|ty| function.instantiate(ty, &argument)).collect();
        Some((self.call_of(function, &argument, 1), results))
    }

    pub fn method_statement(&self) -> Option<String> {
        let has_method = |ty: &Type| ty.is_named() || ty.is_setter() || matches!(ty, Type::Cell(_));
        let receiver = self.find_writable(1, &has_method)?;
        let (text, ty, argument) = (&receiver.text, &receiver.ty, self.value(&INT, 1));
        Some(match (ty, self.dice.below(5)) {
            (Type::Cell(item), _) => format!("{text}.Store({})\n", self.value(item, 1)),
            (Type::Named(..), 0) => format!("(*{ty}).Set(&{text}, {argument})\n"),
            (Type::Named(..), 1) => format!("Setter(&{text}).Set({argument})\n"),
            (_, 2) => format!("id({text}.Set)({argument})\n"),
            _ => format!("{text}.Set({argument})\n"),
        })
    }

    /// A function literal in a variable that is never assigned again.
    pub fn closure(&mut self) -> String {
        let name = self.name("fn");
        let (function, rest) = self.signature_and_body(name.clone(), None, 3);
        self.functions.push(function.into());
        format!("{name} := func{rest}\n_ = {name}\n{}", self.call_statement().unwrap_or_default())
    }
}
