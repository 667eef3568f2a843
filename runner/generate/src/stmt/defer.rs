//! `defer f(x)`, `defer func() { … }()`, and `recover`.

use crate::expr::Place;
use crate::scope::Scope;

impl Scope<'_> {
    pub fn deferred_call(&self) -> Option<String> {
        Some(match self.dice.below(3) {
            0 => format!("defer {}\n", self.writing_call()?.0),
            1 => format!("defer {}", self.method_statement()?),
            _ => format!("defer {}", self.show_any()?),
        })
    }

    pub fn deferred_block(&self) -> Option<String> {
        Some(format!("defer func() {{\n{}}}()\n", self.function(&[]).statements(2)))
    }

    /// Makes the function of this scope recover. Its results must be named, or absent.
    pub fn recovery(&mut self) -> String {
        self.is_guarded = true;
        if self.dice.one_in(3) {
            return "defer rescue()\n".into();
        }
        let scope = Scope { is_guarded: false, ..self.function(&[]) };
        let result = self.dice.among(self.variables.iter().filter(|variable| variable.name.starts_with('r')));
        let change = result.map(|it| scope.assign_to(&Place { text: it.name.to_string(), ty: it.ty.clone() }));
        // This `rescue` is not called by the deferral itself, so it recovers nothing.
        let idle = if self.dice.one_in(4) { "rescue()\n" } else { "" };
        format!("defer func() {{\n{idle}println(\"deferred\")\nreport(recover())\n{}}}()\n", change.unwrap_or_default())
    }

    /// A function literal that is called at once, and that stops a panic.
    pub fn guarded(&self) -> String {
        let mut scope = self.function(&[]);
        let recovery = scope.recovery();
        format!("func() {{\n{recovery}{}{}}}()\n", scope.statements(3), scope.risk().unwrap_or_default())
    }
}
