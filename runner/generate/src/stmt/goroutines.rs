//! Goroutines that take turns over unbuffered channels, so that only one runs at a time.

use super::loops::LOOP_JUMPS;
use crate::scope::Scope;

impl Scope<'_> {
    pub fn concurrent(&self) -> String {
        let (dice, ty) = (self.dice, self.some_type());
        let [values, turn] = ["values", "turn"].map(|stem| self.name(stem));
        let producer = Scope { is_guarded: true, repeats: self.repeats * 2, ..self.function(&[]) };
        let (work, value) = (producer.block(2), producer.value(&ty, 1));
        let send = if dice.one_in(2) {
            format!("{values} <- {value}\n")
        } else {
            format!("select {{\ncase {values} <- {value}:\ncase <-(chan int)(nil):\n}}\n")
        };
        let start = format!(
            "{values}, {turn} := make(chan {ty}), make(chan bool)\ngo func() {{\ndefer close({values})\ndefer rescue()\n\
             for range 2 {{\n{{\n{work}}}\n{send}<-{turn}\n}}\n}}()\n"
        );

        // If the loop is left early, the producer waits for ever.
        let (mut consumer, target) = self.with_target(LOOP_JUMPS, 2);
        let w = consumer.fresh("w", &ty, true);
        let receive = format!("{w}, ok := <-{values}\nif !ok {{\nbreak\n}}\n{}", consumer.print(&w, &ty));
        let body = consumer.block(2);
        format!("{start}{}for ; ; {turn} <- true {{\n{receive}{body}}}\n", target.label_line())
    }
}
