//! `if` and `switch`.

use crate::layout::list;
use crate::scope::Scope;
use crate::types::Type;

impl Scope<'_> {
    pub fn if_statement(&self) -> String {
        let mut scope = self.inner();
        let (mut start, mut used) = (String::new(), String::new());
        if self.dice.one_in(4) {
            let ty = self.some_type();
            let value = self.operand(&ty, 1);
            let name = scope.fresh("w", &ty, true);
            (start, used) = (format!("{name} := {value}; "), scope.print(&name, &ty));
        }
        let head = format!("if {start}{} {{\n{used}{}", scope.condition(), scope.block(2));
        match self.dice.below(4) {
            0 => format!("{head}}} else if {} {{\n{}}}\n", scope.condition(), scope.block(1)),
            1 | 2 => format!("{head}}} else {{\n{}}}\n", scope.block(2)),
            _ => format!("{head}}}\n"),
        }
    }

    pub fn switch(&self) -> String {
        let dice = self.dice;
        let (scope, target) = self.with_target(&["break"], 1);
        let (tag, mut cases): (_, Vec<_>) = match dice.below(5) {
            2 if let Some(ty) = self.type_that(Type::is_string) => {
                (self.operand(&ty, 1), vec![r#""a", "é""#.into(), r#""", "go""#.into()])
            }
            0 => (String::new(), vec![self.condition(), self.condition()]),
            1 if let Some(ty) = self.type_that(Type::is_comparable) => {
                (self.operand(&ty, 1), vec![self.operand(&ty, 1), list([self.operand(&ty, 0), self.operand(&ty, 1)])])
            }
            _ => {
                let values = dice.shuffled(0..4);
                (
                    format!("{} & 3", self.operand(&self.integer_type(), 2)),
                    vec![list(&values[..1]), list(&values[1..3])],
                )
            }
        };
        cases.iter_mut().for_each(|case| case.insert_str(0, "case "));
        if !dice.one_in(3) {
            cases.insert(dice.below(3) as usize, "default".into());
        }
        let clause = |(index, case)| {
            let falls = if index + 1 < cases.len() && dice.one_in(3) { "fallthrough\n" } else { "" };
            format!("{case}:\nprintln(\"case\", {index})\n{}{falls}", scope.block(1))
        };
        let clauses: String = cases.iter().enumerate().map(clause).collect();
        format!("{}switch {tag} {{\n{clauses}}}\n", target.label_line())
    }
}
