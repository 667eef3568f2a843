//! `complex(a, b)`. Only small whole numbers are multiplied or divided, for which every method is exact.

use crate::scope::Scope;
use crate::types::Type;

impl Scope<'_> {
    pub fn complex(&self, ty: &Type, bits: u32, depth: u32) -> String {
        let dice = self.dice;
        let exact = || format!("{ty}(exact(complex128({})))", self.operand(ty, depth));
        let part = Type::Float(bits / 2);
        ty.convert(&match dice.below(7) {
            0 | 1 => format!("{} {} {}", self.operand(ty, depth), dice.of(&["+", "-"]), self.value(ty, depth)),
            2 => format!("{} * {}", exact(), exact()),
            // Adding one hides the sign of a zero.
            3 => format!("{} / {} + (1 + 1i)", exact(), dice.of(&["2", "4i"])),
            4 => format!("-{}", self.operand(ty, depth)),
            _ => format!("complex({}, {})", self.operand(&part, depth), self.value(&part, depth)),
        })
    }
}
