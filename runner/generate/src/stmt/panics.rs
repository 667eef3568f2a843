//! A statement with one operation that may panic.

use crate::scope::Scope;
use crate::types::{ANY, INT, Type};

impl Scope<'_> {
    pub fn risk(&self) -> Option<String> {
        let (dice, scope) = (self.dice, self.quiet());
        let (integer, ty) = (self.integer_type(), self.some_type());
        let number = || scope.operand(&integer, 1);
        let small = || format!("{}%6", scope.operand(&self.integer_type(), 1));
        let name = self.name("w");
        let keep = |value: String, ty: &Type| format!("{name} := {value}\n{}", self.print(&name, ty));
        let maybe_nil = |ty: &Type| format!("pick[{ty}]({}, nil, {})", scope.boolean(0), scope.operand(ty, 0));
        let is_sequence = |ty: &Type| ty.element().is_some() && !ty.is_map();
        Some(match dice.below(13) {
            0 => keep(format!("{} {} ({} & 1)", number(), dice.of(&["/", "%"]), number()), &integer),
            1 => keep(format!("{} {} ({})", number(), dice.of(&["<<", ">>"]), small()), &integer),
            2 | 3 if let Some(place) = scope.find(0, &is_sequence) => {
                keep(format!("{}[{}]", place.text, small()), place.ty.element()?)
            }
            4 if let Some(place) = scope.find_writable(0, &is_sequence) => {
                format!("{}[{}] = {}\n", place.text, small(), scope.value(place.ty.element()?, 0))
            }
            5 if let Some(place) = scope.find(0, &|ty| ty.is_slice() || ty.is_string()) => {
                keep(format!("len({}[{}:{}])", place.text, small(), small()), &INT)
            }
            6 => keep(format!("*{}", maybe_nil(&ty.pointer())), &ty),
            7 if let Some(map) = self.type_that(Type::is_map) => {
                let Type::Map(key, element) = map.under() else { return None };
                format!("{}[{}] = {}\n", maybe_nil(&map), scope.key(key, 0), scope.value(element, 0))
            }
            8 => keep(format!("any({}).({ty})", scope.operand(&self.some_type(), 0)), &ty),
            9 => keep(format!("any({0}) == any({0})", scope.operand(&ty, 0)), &Type::Bool),
            10 if let Some(getter) = self.type_that(Type::is_getter) => {
                let getter = if getter.is_named() { getter.pointer() } else { getter };
                keep(format!("{}.Get(1)", maybe_nil(&getter)), &INT)
            }
            11 if let Some(place) = scope.find(0, &Type::is_slice) => {
                keep(format!("[3]{}({})[2]", place.ty.element()?, place.text), place.ty.element()?)
            }
            _ => format!("if {} {{\npanic({})\n}}\n", self.condition(), scope.value(&ANY, 1)),
        })
    }
}
