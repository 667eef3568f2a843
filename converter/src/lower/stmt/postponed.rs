//! The calls of `defer` and `go`, whose function and arguments are evaluated at once.

use crate::cs::{self, Body};
use crate::lower::Lower;
use crate::lower::expr::Callee;
use crate::tree::*;

impl<'a> Lower<'a> {
    /// The function literal that is called, if it can stand for the call.
    pub(super) fn called_literal(&self, call: &'a Expr) -> Option<&'a Function> {
        let ExprKind::Call { callee, .. } = &call.kind else { return None };
        let ExprKind::FuncLit(function) = &callee.kind else { return None };
        (self.go.parts(callee.ty).is_empty() && !self.blocking.is_async(function)).then_some(function)
    }

    /// An `Action` that makes the call.
    pub(super) fn postponed(&mut self, call: &'a Expr) -> cs::Expr {
        match self.called_literal(call) {
            Some(function) => self.function_literal(function),
            None => cs::Lambda::plain(vec![], vec![], self.later(call)),
        }
    }

    /// Evaluates the operands, and gives the code that makes the call.
    pub(super) fn later(&mut self, call: &'a Expr) -> Body {
        let stmts = self.in_order(&[], &[call], |lower| match &call.kind {
            // The pointers are kept, and become addresses only at the call.
            ExprKind::Call { callee, args, spread } if lower.pins_arguments(callee, args) => {
                let target = lower.callee(callee);
                let target = lower.bind(target);
                args.iter().for_each(|arg| lower.evaluate_now(lower.addressed_pointer(arg).unwrap_or(arg)));
                let call = |lower: &mut Self| target.call(lower.arguments(callee.ty, args, *spread));
                lower.block(|lower| _ = lower.with_pins(args, &[], call))
            }
            ExprKind::Call { callee, args, spread } => {
                let target = lower.fixed_callee(callee, Self::callee);
                let call = lower.fixed_call(callee, target, args, *spread);
                lower.block(|lower| lower.perform(call))
            }
            _ => {
                call.operands().into_iter().for_each(|arg| lower.evaluate_now(arg));
                lower.block(|lower| lower.effect(call))
            }
        });
        Body { go_name: String::new(), stmts }
    }

    pub(super) fn fixed_callee(&mut self, callee: &'a Expr, lower: fn(&mut Self, &'a Expr) -> Callee) -> Callee {
        if callee.function().is_none() {
            self.evaluate_now(callee);
        }
        lower(self, callee)
    }

    /// A call whose receiver and arguments are evaluated now.
    pub(super) fn fixed_call(&mut self, callee: &'a Expr, target: Callee, args: &'a [Expr], spread: bool) -> cs::Expr {
        let args = self.arguments(callee.ty, args, spread);
        let target = if callee.function().is_some() { self.bind(target) } else { target };
        target.call(args.into_iter().map(|arg| self.temp(arg)).collect::<Vec<_>>())
    }
}
