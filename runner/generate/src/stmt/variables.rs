//! `v1 := x` and `var v1 T = x`, which may hide an outer `v1`.

use crate::scope::Scope;
use crate::types::{INT, Type};

impl Scope<'_> {
    pub fn declaration(&mut self) -> String {
        let dice = self.dice;
        let ty = match self.some_type() {
            ty if dice.one_in(5) => ty.pointer(),
            _ if dice.one_in(8) => self.integer_type(),
            _ if dice.one_in(8) => Type::Func(INT.into()),
            ty => ty,
        };
        let outer = self.variables.iter().filter(|it| it.nesting < self.nesting && it.name.starts_with('v'));
        let name =
            dice.among(outer).filter(|_| dice.one_in(4)).map_or_else(|| self.name("v"), |it| it.name.to_string());
        let own = self.variables.iter().filter(|it| it.nesting == self.nesting && it.name.starts_with('v'));
        let text = match dice.below(9) {
            3 if let Some(old) = dice.among(own) => {
                format!("{}, {name} := {}, {}\n", old.name, self.value(&old.ty, 1), self.operand(&ty, 1))
            }
            0 if ty.is_plain() => format!("var {name} {ty}\n"),
            0..=2 => format!("var {name} {ty} = {}\n", self.value(&ty, 2)),
            _ => format!("{name} := {}\n", self.operand(&ty, 3)),
        };
        self.declare(&name, &ty, true);
        text
    }
}
