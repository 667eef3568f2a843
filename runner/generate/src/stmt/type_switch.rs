//! `switch w := x.(type)` and `w, ok := x.(T)`.

use crate::scope::Scope;
use crate::types::{ANY, GETTER, SETTER, Type};

impl Scope<'_> {
    pub fn type_switch(&self) -> String {
        let dice = self.dice;
        let held = self.find(1, &Type::is_interface).filter(|_| dice.one_in(2)).or_else(|| self.find(1, &|_| true));
        let (subject, own) = held.map_or(("1".into(), ANY), |place| (place.text, place.ty));
        let mut others = vec![self.some_type(), self.some_type().pointer(), own.under().clone(), GETTER, SETTER];
        others.retain(|ty| *ty != own && (ty == &self.types[0] || !own.is_param()));
        let mut types = vec![own];
        for ty in dice.shuffled(others) {
            if types.len() < 3 && !types.contains(&ty) {
                types.push(ty);
            }
        }
        let types = dice.shuffled(types);
        let name = self.name("w");
        let clause = |scope: &Scope, ty: &Type| {
            let mut scope = scope.inner();
            // Without a named type, no other value of these interfaces can be made.
            if !ty.is_interface() || self.types.contains(ty) {
                scope.declare(&name, ty, true);
            }
            scope.print(&name, ty) + &if dice.one_in(2) { scope.statements(1) } else { String::new() }
        };
        if dice.one_in(3) {
            return format!("if {name}, ok := any({subject}).({}); ok {{\n{}}}\n", types[0], clause(self, &types[0]));
        }
        let (scope, target) = self.with_target(&["break"], 1);
        let mut clauses: Vec<_> = types.iter().map(|ty| format!("case {ty}:\n{}", clause(&scope, ty))).collect();
        clauses.insert(dice.below(2) as usize, format!("default:\n{}", self.print(&name, &ANY)));
        format!("{}switch {name} := any({subject}).(type) {{\n{}}}\n", target.label_line(), clauses.concat())
    }
}
