//! Long literals, built in parts. A method has at most 65,534 locals, and the JIT takes kilobytes for each element.
//!
//! ```text
//! []T{a, b, …}            SliceOf(Joined<T>(() => { return new T[] { a, b }; }, …))
//! map[K]V{k: v, …}        Filled(new Map<K, V>(n), (table_) => { table_[k] = v; }, …)
//! ```

use crate::cs::{self, Body, Ty};
use crate::lower::Lower;
use crate::tree::*;

/// The expressions that one method may build a table from, and that each part of a longer one has.
pub const MOST_IN_A_METHOD: usize = 16_000;
const IN_A_PART: usize = 2_000;

/// How many expressions this one is made of.
pub fn weight(expr: &Expr) -> usize {
    1 + expr.operands().into_iter().map(weight).sum::<usize>()
}

impl<'a> Lower<'a> {
    /// Lowers a literal's items. If it is to be built in parts, also gives how many items each takes.
    pub(super) fn table<T>(
        &mut self,
        literal: &Expr,
        lower: impl FnOnce(&mut Self) -> Vec<T>,
    ) -> (Vec<T>, Option<usize>) {
        let emitted = self.out.len();
        let (items, weight) = (lower(self), weight(literal));
        // A lambda cannot reach what is on the stack.
        let is_local = |expr: &Expr| {
            self.escapes.stays(expr) || expr.variable().is_some_and(|variable| self.go[variable].scope.is_some())
        };
        let splits = weight > MOST_IN_A_METHOD && self.out.len() == emitted && !literal.any(&is_local);
        let part = splits.then(|| (items.len() * IN_A_PART).div_ceil(weight));
        (items, part)
    }

    pub(super) fn joined(&self, element: Ty, items: &[cs::Expr], part: usize) -> cs::Expr {
        let array = |items: &[cs::Expr]| cs::Expr::NewArray(element.clone(), items.to_vec());
        let parts = items.chunks(part).map(|items| self.part(vec![], [cs::StmtKind::Return(Some(array(items)))]));
        self.builtin("Joined").of([element.clone()]).call(parts)
    }

    pub(super) fn filled(&mut self, map: cs::Expr, entries: &[(cs::Expr, cs::Expr)], part: usize) -> cs::Expr {
        let name = self.fresh("table");
        let set = |(key, value): &(cs::Expr, cs::Expr)| {
            cs::StmtKind::Expr(cs::Expr::name(&name).index(key.clone()).assign(value.clone()))
        };
        let parts = entries.chunks(part).map(|entries| self.part(vec![name.clone()], entries.iter().map(set)));
        self.builtin("Filled").call([map].into_iter().chain(parts))
    }

    fn part(&self, params: Vec<String>, stmts: impl IntoIterator<Item = cs::StmtKind>) -> cs::Expr {
        let body = Body { go_name: String::new(), stmts: stmts.into_iter().map(|stmt| self.at_pos(stmt)).collect() };
        cs::Lambda::plain(vec![], params, body)
    }
}
