//! Loops over functions. The body is a lambda, with Go's checks that the function stops when it is told to.
//!
//! ```text
//! for v := range seq {        var state_ = new RangeState(); int exit_ = 0;
//!     if v > 3 { return }     seq((v) => { state_.Enter(); if (v > 3) { exit_ = 1; return state_.Stop(); } return state_.Next(); });
//! }                           state_.Finish(); if (exit_ == 1) { return; }
//! ```

use std::collections::HashSet;

use super::jumps::{Exit, Form, YieldBody};
use super::range::Range;
use crate::cs::{self, Body, ends_in_jump};
use crate::lower::Lower;
use crate::tree::*;

impl<'a> Lower<'a> {
    pub(super) fn range_over_function(&mut self, range: &Range<'a>, label: Option<&'a str>) {
        let go = self.go;
        let function = self.whole_raw(range.subject);
        let yield_type = go.signature(range.subject.ty).params[0];
        let state = self.variable("state", cs::Expr::new(self.golib_type("RangeState", []), []));
        let exit = self.fresh("exit");
        let mut labels = HashSet::new();
        walk_body(range.body, |node| {
            if let Node::Stmt(Stmt { kind: StmtKind::Label(label), .. }) = node {
                labels.insert(&**label);
            }
        });

        self.frame.range_bodies += 1;
        let go_name = format!("{}-range{}", self.frame.go_name, self.frame.range_bodies);
        let types = &go.signature(yield_type).params;
        let params: Vec<String> = (0..types.len()).map(|place| self.round_variable(range, place, true)).collect();
        let form =
            Form::Yield(YieldBody { state: state.clone(), exit: cs::Expr::name(&exit), exits: vec![], labels }.into());
        let (stmts, form) = self.collect(|lower| {
            lower.breakable(label, form, |lower| {
                lower.perform(state.clone().method("Enter", []));
                lower.round(range, params.iter().map(cs::Expr::name).zip(types.iter().copied()).collect());
                if !ends_in_jump(&lower.out) {
                    lower.next_yield();
                }
            })
        });
        let Form::Yield(body) = form else { unreachable!("a statement keeps its form") };
        let exits = body.exits;

        if !exits.is_empty() {
            self.emit(cs::StmtKind::local(exit.clone(), cs::Expr::literal(0)));
        }
        let lambda = cs::Lambda::plain(vec![], params, Body { go_name, stmts });
        let lambda = lambda.typed(self.ty(go.core_id(yield_type)));
        let call = function.call([self.wrap(lambda, yield_type).loose()]);
        self.perform(call);
        self.perform(state.method("Finish", []));
        for (number, taken) in (1..).zip(exits) {
            self.when(cs::Expr::name(&exit).binary("==", cs::Expr::literal(number)), |lower| match taken {
                Exit::Branch(branch, label) => lower.branch(branch, label),
                Exit::Return => lower.return_statement(&[]),
            });
        }
    }

    /// Ends a round of the innermost loop over a function.
    pub(super) fn next_yield(&mut self) {
        self.end_round("Next");
    }

    /// Ends the innermost loop over a function, and has it take an exit after that.
    pub(super) fn leave_yield_body(&mut self, exit: Option<Exit<'a>>) {
        if let Some((exit, (_, body))) = exit.zip(self.frame.jumps.yield_body()) {
            if !body.exits.contains(&exit) {
                body.exits.push(exit);
            }
            let number = body.exits.iter().take_while(|known| **known != exit).count() + 1;
            let choice = body.exit.clone().assign(cs::Expr::literal(number));
            self.perform(choice);
        }
        self.end_round("Stop");
    }

    fn end_round(&mut self, method: &str) {
        let verdict = self.frame.jumps.yield_body().map(|(_, body)| body.state.clone().method(method, []));
        self.emit(cs::StmtKind::Return(verdict));
    }
}
