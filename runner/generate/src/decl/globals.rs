//! `var g2 T = g1 + 1`. Each may use earlier ones, wherever they come to stand in the file.

use crate::scope::Scope;

impl Scope<'_> {
    pub fn globals(&mut self) -> Vec<String> {
        let types = self.dice.shuffled(self.types.clone());
        let global = |ty| {
            let value = Scope { is_static: true, ..self.quiet() }.value(ty, 1);
            let name = self.global_name("g");
            self.declare(&name, ty, true);
            format!("var {name} {ty} = {value}\n")
        };
        types[..3].iter().map(global).collect()
    }
}
