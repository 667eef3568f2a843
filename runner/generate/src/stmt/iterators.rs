//! `for w := range func(yield func(T) bool) { … } { … }`

use super::loops::LOOP_JUMPS;
use crate::scope::Scope;
use crate::types::{INT, Type};

impl Scope<'_> {
    pub fn range_over_function(&self) -> String {
        let (mut scope, target) = self.with_target(LOOP_JUMPS, 5);
        let slice = self.find(1, &Type::is_slice).filter(|_| self.dice.one_in(2));
        let ty = slice.as_ref().and_then(|slice| slice.ty.element().cloned()).unwrap_or_else(|| self.some_type());
        let w = scope.fresh("w", &ty, true);
        let mut first = scope.print(&w, &ty);
        let (before, head) = if let Some(slice) = slice {
            let i = scope.fresh("i", &INT, false);
            first += &format!("println(\"{i}\", {i})\n");
            (String::new(), format!("{i}, {w} := range pairs({})", slice.text))
        } else {
            let name = self.name("seq");
            let inside = self.function(&[]);
            let give = || format!("if !yield({}) {{\nprintln(\"stopped\")\nreturn\n}}\n", inside.value(&ty, 1));
            // It defers nothing, since an iterator must not recover the panic of a loop's body.
            let body = [give(), inside.assignment().unwrap_or_default(), give()].concat();
            (format!("{name} := func(yield func({ty}) bool) {{\n{body}}}\n"), format!("{w} := range {name}"))
        };
        let body = scope.block(3);
        format!("{before}{}for {head} {{\n{first}{body}}}\n", target.label_line())
    }
}
