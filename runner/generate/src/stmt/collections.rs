//! `append`, `copy`, `clear`, `delete`, and the elements of maps.

use crate::expr::Place;
use crate::scope::Scope;
use crate::types::Type;

impl Scope<'_> {
    /// These write to memory, so nothing else in the statement reads any.
    pub fn slice_statement(&mut self) -> Option<String> {
        let Place { text: slice, ty } = self.find(1, &Type::is_slice)?;
        let element = ty.element()?;
        let other = self.operand(&ty, 1);
        let appended = match self.dice.below(7) {
            0 => return Some(format!("println(\"copied\", copy({slice}[1:], {other}))\n")),
            1 => return Some(format!("copy({slice}, {other}[1:])\n")),
            2 if element.is_plain() => return Some(format!("clear({slice}[1:])\n")),
            2 | 3 => format!("{slice}[:1], {other}..."),
            4 => format!("{slice}[:0], {}, {}", self.value(element, 1), self.value(element, 0)),
            _ => format!("{slice}, {}", self.value(element, 1)),
        };
        Some(format!("{} := clip(append({appended}))\n", self.fresh("v", &ty, true)))
    }

    pub fn map_statement(&mut self) -> Option<String> {
        let Place { text: map, ty } = self.find(1, &Type::is_map)?;
        let Type::Map(key_type, element) = ty.under() else { return None };
        let key = self.key(key_type, 1);
        Some(match self.dice.below(12) {
            0 | 1 => format!("delete({map}, {key})\n"),
            2 => format!("clear({map})\n"),
            3 | 4 => {
                format!("{}, {} := {map}[{key}]\n", self.fresh("v", element, true), self.fresh("v", &Type::Bool, true))
            }
            // A sum is the same in any order.
            5 | 6 if key_type.is_integer() => {
                let sum = self.fresh("v", key_type, true);
                format!("var {sum} {key_type}\nfor key := range {map} {{\n{sum} += key*key + 1\n}}\n")
            }
            _ => self.assign_to(&Place { text: format!("{map}[{key}]"), ty: (**element).clone() }),
        })
    }
}
