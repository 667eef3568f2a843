//! `cut(a + b)`, `string(rune(n))`, `s[i:]`. `cut` keeps strings from growing.

use crate::scope::Scope;
use crate::types::Type;

impl Scope<'_> {
    pub fn string(&self, ty: &Type, depth: u32) -> String {
        let dice = self.dice;
        let operand = || self.operand(ty, depth);
        match dice.below(8) {
            0 => format!("{ty}(rune({}))", self.operand(&self.integer_type(), depth)),
            1 => format!("{ty}([]{}(cut({})))", dice.of(&["byte", "rune"]), operand()),
            2 => format!("({} + \"é\")[{}:]", operand(), self.index(3, depth)),
            3 => format!("(\"世\" + {})[:{}]", operand(), self.index(4, depth)),
            4 => format!("{}({}, {})", dice.of(&["min", "max"]), operand(), self.value(ty, depth)),
            _ => format!("cut({} + {})", operand(), self.value(ty, depth)),
        }
    }
}
