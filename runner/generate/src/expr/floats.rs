//! `float32(a * b)`. The conversion forbids a fused or wider operation.

use crate::scope::Scope;
use crate::types::Type;

impl Scope<'_> {
    pub fn float(&self, ty: &Type, bits: u32, depth: u32) -> String {
        let dice = self.dice;
        let operand = || self.operand(ty, depth);
        match dice.below(12) {
            0..=3 => format!("{ty}({} {} {})", operand(), dice.of(&["+", "-", "*"]), self.value(ty, depth)),
            4 => format!("{ty}({} / {})", operand(), dice.of(&["3", "-0.1", "1e30"])),
            5 => format!("{ty}({} / within({}, 1e-30, 1e30))", self.value(ty, depth), operand()),
            6 => format!("(-{})", operand()),
            7 => format!("{}({}, {})", dice.of(&["min", "max"]), operand(), self.value(ty, depth)),
            8 => {
                let other = self.operand(&dice.of(&[Type::Float(32), Type::Float(64), self.float_type()]), depth);
                if bits == 64 { ty.convert(&other) } else { format!("{ty}(within({other}, -3e38, 3e38))") }
            }
            9 if let Some(complex) = self.type_that(|ty| *ty.under() == Type::Complex(2 * bits)) => {
                format!("{ty}({}({}))", dice.of(&["real", "imag"]), self.operand(&complex, depth))
            }
            _ => ty.convert(&self.operand(&self.integer_type(), depth)),
        }
    }
}
