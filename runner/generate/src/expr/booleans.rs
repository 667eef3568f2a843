//! `(a < b)`, `(p == q)`, `(a && b)`.

use crate::scope::Scope;
use crate::types::Type;

impl Scope<'_> {
    pub fn condition(&self) -> String {
        self.boolean(1)
    }

    pub fn boolean(&self, depth: u32) -> String {
        let dice = self.dice;
        let operand = || self.operand(&Type::Bool, depth);
        let compare = |ty: &Type, operators: &[&str]| {
            format!("({} {} {})", self.operand(ty, depth), dice.of(operators), self.value(ty, depth))
        };
        match dice.below(10) {
            0 | 1 if depth > 0 => format!("({} {} {})", operand(), dice.of(&["&&", "||"]), operand()),
            2 if depth > 0 => format!("(!{})", operand()),
            3 | 4 if let Some(ty) = self.type_that(Type::is_comparable) => compare(&ty, &["==", "!="]),
            // One side is comparable, so this cannot panic.
            5 if let Some(ty) = self.type_that(Type::is_comparable) => {
                format!("(any({}) == {})", self.operand(&ty, 0), self.operand(&ty, 0))
            }
            6 => format!("({}&1 == 0)", self.operand(&self.integer_type(), depth)),
            _ => {
                let ty = self.type_that(Type::is_ordered).unwrap_or_else(|| self.integer_type());
                compare(&ty, &["<", "<=", ">", ">="])
            }
        }
    }
}
