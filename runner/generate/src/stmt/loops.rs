//! `for`, with three clauses, a condition, or a range over a number, string, array or slice.

use crate::scope::Scope;
use crate::types::{INT, RUNE, Type};

pub(super) const LOOP_JUMPS: &[&str] = &["break", "continue"];

impl Scope<'_> {
    pub fn loop_statement(&self) -> Option<String> {
        let dice = self.dice;
        let kind = dice.below(9);
        let (mut scope, target) = self.with_target(LOOP_JUMPS, if kind < 5 { 3 } else { 7 });
        let counter_type = self.integer_type();
        let (mut before, mut first) = (String::new(), String::new());
        let head = match kind {
            0..=2 => {
                let i = scope.fresh("i", &counter_type, false);
                // Each turn has its own variable, which a closure keeps.
                if dice.one_in(2) {
                    first = format!("defer func() {{ println(\"turn\", {i}) }}()\n");
                }
                let [from, test, step] = dice.of(&[["0", "< 3", "++"], ["3", "> 0", "--"], ["1", "<= 4", " *= 2"]]);
                format!("{i} := {counter_type}({from}); {i} {test}; {i}{step}")
            }
            3 => {
                let i = scope.fresh("i", &INT, false);
                (before, first) = (format!("{i} := 0\n"), format!("{i}++\n"));
                format!("{i} < 3")
            }
            4 if !counter_type.is_param() => {
                // Writing the variable does not change the count.
                let i = scope.fresh("w", &counter_type, true);
                first = scope.print(&i, &counter_type);
                format!("{i} := range {}&1 + 2", self.operand(&counter_type, 1))
            }
            _ => {
                let place = self.find(1, &|ty| ty.is_string() || ty.element().is_some() && !ty.is_map())?;
                let element = &place.ty.element().cloned().unwrap_or(RUNE);
                let subject = match place.ty.under() {
                    Type::String => format!("cut({})", place.text),
                    Type::Array(..) if dice.one_in(3) => {
                        format!("&{}", self.find_writable(0, &|ty| *ty == place.ty)?.text)
                    }
                    _ => place.text.clone(),
                };
                let (i, w) = (scope.fresh("i", &INT, false), scope.fresh("w", element, true));
                first = format!("println(\"{i}\", {i})\n{}", scope.print(&w, element));
                // An array was copied, and a slice was not.
                if let Some(same) = self.find_writable(0, &|ty| *ty == place.ty && !ty.is_string()) {
                    first += &format!("{}[1] = {}\n", same.text, scope.value(element, 1));
                }
                let assigns = element.is_plain() && dice.one_in(4);
                if assigns {
                    before = format!("var {i} int\nvar {w} {element}\n");
                }
                format!("{i}, {w} {} range {subject}", if assigns { "=" } else { ":=" })
            }
        };
        let body = scope.block(3);
        Some(format!("{before}{}for {head} {{\n{first}{body}}}\n", target.label_line()))
    }
}
