//! `const ( k1 = iota*7 + 3; k2; k3 )`

use crate::scope::Scope;

impl Scope<'_> {
    pub fn constant_group(&mut self) -> String {
        let (step, first) = (self.dice.wide(-9..=40), self.dice.wide(-3..=100));
        let names = [(); 2].map(|()| self.global_name("k"));
        self.constants.extend(names.iter().cloned().zip([first, first + step]));
        format!("const ({} = iota*{step} + {first}; {})\n", names[0], names[1])
    }
}
