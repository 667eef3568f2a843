//! `break`, `continue`, `goto` and `return`, each under a condition, and their labels.

use crate::layout::list;
use crate::scope::{Scope, Target};

impl Target {
    /// To be asked for once the code that may jump is written.
    pub fn label_line(&self) -> String {
        if self.is_used.get() { format!("{}:\n", self.label) } else { String::new() }
    }
}

impl Scope<'_> {
    /// The scope inside a statement that `jumps` may leave, and that runs its body up to `turns` times.
    pub fn with_target(&self, jumps: &'static [&'static str], turns: u32) -> (Self, Target) {
        let target = Target { label: self.name("L"), jumps, is_used: Default::default() };
        let mut scope = Scope { repeats: self.repeats * turns, ..self.clone() };
        scope.targets.push(target.clone());
        (scope, target)
    }

    pub fn jump(&self) -> Option<String> {
        let jump = if self.dice.one_in(5) {
            self.return_statement()?
        } else {
            let target = self.dice.among(&self.targets)?;
            let keyword = self.dice.of(target.jumps);
            if keyword != "goto" && self.dice.one_in(2) {
                format!("{keyword}\n")
            } else {
                target.is_used.set(true);
                format!("{keyword} {}\n", target.label)
            }
        };
        Some(format!("if {} {{\n{jump}}}\nprintln(\"stayed\", {})\n", self.condition(), self.number()))
    }

    pub fn return_statement(&self) -> Option<String> {
        let values = list(self.results.as_ref()?.iter().map(|ty| self.value(ty, 2)));
        Some(format!("return {values}").trim_end().to_owned() + "\n")
    }

    pub fn backward_goto(&self) -> String {
        let (label, count) = (self.name("L"), self.name("i"));
        let body = Scope { repeats: self.repeats * 2, ..self.clone() }.block(3);
        format!("{count} := 0\n{label}:\n{{\n{body}}}\nif {count}++; {count} < 2 {{\ngoto {label}\n}}\n")
    }

    pub fn forward_goto(&self) -> String {
        let (scope, target) = self.with_target(&["goto"], 1);
        let body = scope.block(4);
        format!("{{\n{body}}}\n{}println(\"past\", {})\n", target.label_line(), self.number())
    }
}
