//! Chooses statements, and makes blocks of them.

use crate::scope::Scope;

const MAX_NESTING: u32 = 5;

type Kind<'a> = fn(&mut Scope<'a>) -> Option<String>;

impl<'a> Scope<'a> {
    pub fn statement(&mut self) -> String {
        let (fuel, cost) = (&self.program.fuel, &self.program.cost);
        fuel.set(fuel.get().saturating_sub(1));
        cost.set(cost.get().saturating_add(self.repeats));
        let nests = u32::from(fuel.get() > 0 && self.nesting < MAX_NESTING);
        let kinds: [(u32, Kind<'a>); 23] = [
            (8, |scope| Some(scope.declaration())),
            (14, |scope| scope.assignment()),
            (4, |scope| scope.parallel_assignment()),
            (4, |scope| scope.slice_statement()),
            (4, |scope| scope.map_statement()),
            (12, Self::call_statement),
            (3, |scope| scope.method_statement()),
            (3, |scope| scope.show_any()),
            (12, |scope| scope.jump()),
            (if self.is_guarded { 10 } else { 0 }, |scope| scope.risk()),
            (2, |scope| scope.deferred_call()),
            (2 * nests, |scope| scope.deferred_block()),
            (3 * nests, |scope| Some(scope.if_statement())),
            (3 * nests, |scope| Some(scope.switch())),
            (2 * nests, |scope| Some(scope.type_switch())),
            (7 * nests, |scope| scope.loop_statement()),
            (3 * nests, |scope| Some(scope.range_over_function())),
            (nests, |scope| Some(scope.forward_goto())),
            (nests, |scope| Some(scope.backward_goto())),
            (nests, |scope| Some(scope.select())),
            (2 * nests, |scope| Some(scope.closure())),
            (3 * nests, |scope| Some(scope.guarded())),
            (5 * nests * u32::from(self.program.has_goroutines), |scope| Some(scope.concurrent())),
        ];
        loop {
            if let Some(text) = self.dice.weighted(&kinds)(self) {
                return text;
            }
        }
    }

    /// Up to `most` statements. Those variables that they declare are then printed, and so used.
    pub fn statements(&mut self, most: u32) -> String {
        let mut text = self.statement();
        for _ in 1..self.dice.between(most.div_ceil(2)..=most) {
            if self.program.fuel.get() > 0 {
                text += &self.statement();
            }
        }
        let own = self.variables.iter().filter(|it| it.nesting == self.nesting && it.name.starts_with('v'));
        text + &own.map(|variable| self.show(variable)).collect::<String>()
    }

    pub fn block(&self, most: u32) -> String {
        self.inner().statements(most)
    }
}
