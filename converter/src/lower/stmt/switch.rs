//! Expression switches: C#'s own where all cases are integer constants, and otherwise a chain of `if`.
//!
//! ```text
//! switch n { case 1, 2: f() }       switch (n) { case 1: case 2: { f(); break; } }
//! switch { case a: f() }            if (a) { f(); }
//! ```

use super::chains::{LONGEST, Link};
use super::jumps::Form;
use crate::cs::{self, Section, ends_in_jump};
use crate::lower::Lower;
use crate::tree::*;

fn falls_through(clause: &Clause) -> bool {
    clause.body.iter().any(|stmt| matches!(stmt.kind, StmtKind::Branch(Branch::Fallthrough, _)))
}

impl<'a> Lower<'a> {
    pub(super) fn switch(&mut self, tag: Option<&'a Expr>, clauses: &'a [Clause], label: Option<&'a str>) {
        if let Some(tag) = tag.filter(|tag| self.has_constant_cases(tag, clauses)) {
            let tag = self.whole_raw(tag);
            let labels =
                clauses.iter().map(|clause| clause.cases.iter().map(|case| self.raw(case).loose()).collect()).collect();
            return self.jump_table(tag, labels, clauses, label);
        }
        self.scoped(|lower| {
            if let Some(tag) = tag.filter(|tag| tag.constant().is_none()) {
                let value = lower.whole(tag, tag.ty);
                let is_fixed = tag.variable().is_some_and(|variable| !lower.variables.is_shared(lower.go, variable));
                let value = if is_fixed { value } else { lower.temp(value) };
                lower.evaluated.insert(tag, value);
            }
            if !clauses.iter().any(falls_through) {
                lower.breakable(label, Form::IfChain, |lower| {
                    lower.test_clauses(tag, clauses, |lower, index| lower.stmts(&clauses[index].body))
                });
                return;
            }
            let chosen = lower.variable("clause", cs::Expr::literal(-1));
            lower.test_clauses(tag, clauses, |lower, index| {
                lower.perform(chosen.clone().assign(cs::Expr::literal(index)))
            });
            lower.jump_table(
                chosen,
                (0..clauses.len()).map(|index| vec![cs::Expr::literal(index)]).collect(),
                clauses,
                label,
            );
        });
    }

    fn has_constant_cases(&self, tag: &Expr, clauses: &[Clause]) -> bool {
        let Some(basic) = self.go.basic(tag.ty).filter(|basic| basic.is_integer() && !self.go.is_param(tag.ty)) else {
            return false;
        };
        let is_native = matches!(basic, Basic::Int | Basic::Uint | Basic::Uintptr);
        let fits = |case: &Expr| {
            case.ty == tag.ty && case.integer().is_some_and(|whole| !is_native || i32::try_from(whole).is_ok())
        };
        let is_plain = |clause: &Clause| clause.cases.len() <= LONGEST && clause.cases.iter().all(fits);
        tag.constant().is_none() && clauses.iter().all(is_plain)
    }

    fn jump_table(&mut self, tag: cs::Expr, labels: Vec<Vec<cs::Expr>>, clauses: &'a [Clause], label: Option<&'a str>) {
        self.breakable(label, Form::Switch, |lower| {
            let section = |(index, clause): (usize, &'a Clause)| {
                let end = if falls_through(clause) {
                    cs::StmtKind::GotoCase(labels[index + 1].first().cloned())
                } else {
                    cs::StmtKind::Break
                };
                lower.section(labels[index].clone(), end, |lower| lower.stmts(&clause.body))
            };
            let mut sections = clauses.iter().enumerate().map(section);
            let runs = clauses.split_inclusive(|clause| !falls_through(clause));
            let runs = runs.map(|run| sections.by_ref().take(run.len()).collect()).collect();
            lower.switch_of(tag, runs);
        });
    }

    pub(super) fn section(
        &mut self,
        labels: Vec<cs::Expr>,
        end: cs::StmtKind,
        build: impl FnOnce(&mut Self),
    ) -> Section {
        let body = self.block(|lower| {
            build(lower);
            if !ends_in_jump(&lower.out) {
                lower.emit(end);
            }
        });
        Section { labels, body }
    }

    /// Tests the cases in order, and does what `take` emits for the clause that matches.
    fn test_clauses(&mut self, tag: Option<&'a Expr>, clauses: &'a [Clause], take: impl Fn(&mut Self, usize)) {
        let (mut links, mut default) = (vec![], vec![]);
        for (index, clause) in clauses.iter().enumerate() {
            let (first, test) = self.collect(|lower| lower.any_case(tag, &clause.cases));
            let body = self.block(|lower| take(lower, index));
            match test {
                Some(test) => links.push(Link(first, test, body)),
                None => default = body,
            }
        }
        self.chain(links, default);
    }

    fn any_case(&mut self, tag: Option<&'a Expr>, cases: &'a [Expr]) -> Option<cs::Expr> {
        let test = |lower: &mut Self, case: &'a Expr| match tag {
            Some(tag) => lower.in_order(&[], &[case], |lower| lower.comparison(Operator::Equal, tag, case)),
            None if lower.go.basic(case.ty).is_some() => lower.whole_raw(case),
            // An interface is compared with `true`.
            None => {
                let value = lower.whole(case, case.ty);
                let truth = lower.value_as_any(cs::Expr::literal(true), lower.go.basic_type(Basic::Bool));
                lower.value_as_any(value, case.ty).binary("==", truth)
            }
        };
        let (first, rest) = cases.split_first()?;
        let first = test(self, first);
        Some(
            rest.iter()
                .fold(first, |so_far, case| self.short_circuit(Operator::OrElse, so_far, |lower| test(lower, case))),
        )
    }
}
