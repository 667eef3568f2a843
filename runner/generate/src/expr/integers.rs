//! `(a + b)`, `(a >> n)`, `(a / (b | 1))`, `int8(x)`, `len(s)`.

use crate::scope::Scope;
use crate::types::{BYTE, INT, Int, Type};

impl Scope<'_> {
    pub fn integer(&self, ty: &Type, int: Int, depth: u32) -> String {
        let dice = self.dice;
        let operand = || self.operand(ty, depth);
        let from = |text: String, from: &Type| if ty == from { text } else { ty.convert(&text) };
        match dice.below(22) {
            0..=7 => {
                let (operator, right) = self.integer_operation(ty, int, depth);
                format!("({} {operator} {right})", operand())
            }
            8 => format!("({} {} {})", self.constant(ty), dice.of(&["-", "*", "&^", "^"]), operand()),
            9 => format!("({}{})", dice.of(&["-", "^", "-", "^", "+"]), operand()),
            10 => format!("{}({}, {})", dice.of(&["min", "max"]), operand(), self.value(ty, depth)),
            // The constant takes its type from the conversion.
            11 if !ty.is_param() => {
                format!("{ty}({} {} {})", self.constant(ty), dice.of(&["<<", ">>"]), self.variable_count(depth))
            }
            // Random values seldom meet at the edges of a type.
            17 | 18 => {
                let edge = |values: &[i128]| format!("id[{ty}]({})", dice.of(values).max(*int.range().start()));
                let operator = dice.of(&["/", "%", "/", "*", "+", "-"]);
                format!(
                    "({} {operator} ({} | 1))",
                    edge(&[*int.range().start(), *int.range().end()]),
                    edge(&[-1, -1, 2])
                )
            }
            12 | 19 => {
                let [low, high] = [int.range().start(), int.range().end()].map(|limit| limit - limit / 64);
                let float = self.float_type();
                let spread = || format!("id[{float}]({}.5)", dice.wide(low..=high));
                let value = if dice.one_in(2) { spread() } else { self.operand(&float, depth) };
                format!("{ty}(within({value}, {low}, {high}))")
            }
            13 if let Some(place) = self.find(depth, &|ty| ty.is_slice() || ty.is_map() || ty.is_string()) => {
                let measure = if place.ty.is_slice() && dice.one_in(2) { "cap" } else { "len" };
                from(format!("{measure}({})", place.text), &INT)
            }
            14 if let Some(text) = self.type_that(Type::is_string) => {
                from(format!("({} + \"yz\")[{}]", self.operand(&text, depth), self.index(2, depth)), &BYTE)
            }
            15 | 16 if let Some(call) = self.get_call(depth) => from(call, &INT),
            _ => ty.convert(&self.operand(&self.integer_type(), depth)),
        }
    }

    /// An operator, and a right operand with which it cannot panic.
    pub fn integer_operation(&self, ty: &Type, int: Int, depth: u32) -> (&'static str, String) {
        let dice = self.dice;
        let operator = dice.of(&["+", "+", "-", "-", "*", "*", "&", "|", "^", "&^", "/", "%", "<<", ">>", ">>"]);
        let right = match operator {
            "/" | "%" if dice.one_in(2) => format!("({} | 1)", self.operand(ty, depth)),
            "/" | "%" if int.is_signed && dice.one_in(3) => dice.of(&["-1", "-2", "-7"]).into(),
            "/" | "%" => self.integer_constant(1..=*int.range().end()),
            "<<" | ">>" if dice.one_in(2) => self.variable_count(depth),
            "<<" | ">>" => dice.of(&[0, 1, 3, 7, 8, 15, 31, 32, 33, 63, 64, 70]).to_string(),
            _ => self.value(ty, depth),
        };
        (operator, right)
    }

    fn variable_count(&self, depth: u32) -> String {
        let ty = self.integer_type();
        let count = self.operand(&ty, depth);
        let is_unsigned = !ty.is_param() && matches!(ty.under(), Type::Int(Int { is_signed: false, .. }));
        if is_unsigned && self.dice.one_in(3) { count } else { format!("({count} & {})", self.dice.of(&[7, 39, 127])) }
    }
}
