//! The `go` statement.
//!
//! ```text
//! go work(n)       var t_ = n; Spawn(async () => { await work_async_(t_); });
//! ```

use crate::cs::{self, Body};
use crate::lower::Lower;
use crate::lower::expr::Callee;
use crate::tree::*;

impl<'a> Lower<'a> {
    pub(super) fn go_statement(&mut self, call: &'a Expr) {
        self.scoped(|lower| {
            let action = lower.started(call).unwrap_or_else(|| lower.postponed(call));
            lower.perform(lower.builtin("Spawn").call([action]));
        });
    }

    /// An async lambda that makes the call, if the callee has async code.
    fn started(&mut self, call: &'a Expr) -> Option<cs::Expr> {
        let ExprKind::Call { callee, args, spread } = &call.kind else { return None };
        let literal = match &callee.kind {
            ExprKind::FuncLit(function) if self.blocking.is_async(function) => Some(&**function),
            _ if self.is_awaited_call(callee, args) => None,
            _ => return None,
        };
        let Signature { params, results, .. } = self.go.signature(callee.ty);
        if let Some(function) = literal.filter(|_| params.is_empty() && results.is_empty()) {
            return Some(self.function_literal(function));
        }
        let call = self.in_order(&[], &[call], |lower| {
            let target = match literal {
                Some(function) => {
                    let types = [lower.tys(params), vec![lower.work_ty(results)]].concat();
                    let delegate = lower.function_literal(function).typed(lower.system_type("Func", types));
                    Callee::Delegate(lower.temp(delegate))
                }
                None => lower.fixed_callee(callee, Self::async_callee),
            };
            lower.fixed_call(callee, target, args, *spread)
        });
        let body = Body { go_name: String::new(), stmts: self.block(|lower| lower.perform(call.awaited())) };
        Some(cs::Expr::Lambda(cs::Lambda { is_async: true, attributes: vec![], params: vec![], body }.into()))
    }
}
