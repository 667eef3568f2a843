//! `select` on a buffered channel, with at most one case ready.

use crate::scope::Scope;

impl Scope<'_> {
    pub fn select(&self) -> String {
        let (ty, queue) = (self.some_type(), self.name("queue"));
        let fill = format!("if {} {{\n{queue} <- {}\n}}\n", self.condition(), self.value(&ty, 1));
        let (scope, target) = self.with_target(&["break"], 1);
        let mut receiver = scope.inner();
        let w = receiver.fresh("w", &ty, true);
        let received = format!("case {w} := <-{queue}:\n{}{}", receiver.print(&w, &ty), receiver.block(1));
        let other =
            if self.dice.one_in(2) { "default".into() } else { format!("case {queue} <- {}", self.value(&ty, 1)) };
        let cases = format!("{received}{other}:\n{}", scope.block(1));
        format!("{queue} := make(chan {ty}, 1)\n{fill}{}select {{\n{cases}}}\n", target.label_line())
    }
}
