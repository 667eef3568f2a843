//! `defer` and `go`. Both evaluate the function and its arguments at once, and call later.
//!
//! ```text
//! defer mu.Unlock()     var defers_ = new Defers();
//! …                     try { var t_ = mu.Ptr; defers_.Add(() => { Mutex.Unlock(t_); }); … }
//!                       catch (Exception e_) { defers_.Catch(e_); } done_: defers_.Run();
//! ```

use crate::analyse::calls_recover;
use crate::cs::{self, Body};
use crate::lower::Lower;
use crate::tree::*;

impl<'a> Lower<'a> {
    pub fn body_with_defers(&mut self, body: &'a [Stmt], end: Pos) {
        let [defers, done, exception] = ["defers", "done", "e"].map(|hint| self.fresh(hint));
        self.emit(cs::StmtKind::local(defers.clone(), cs::Expr::new(self.golib_type("Defers", []), [])));
        self.frame.defers = Some((defers.clone(), done.clone()));
        let defers = cs::Expr::Name(defers);
        let body = self.body(body);
        let handler = self.block(|lower| lower.perform(defers.clone().method("Catch", [cs::Expr::name(&exception)])));
        self.emit(cs::StmtKind::Try(body, self.system_type("Exception", []), exception, handler));
        self.pos = end;
        self.emit(cs::StmtKind::Label(done));
        self.perform(defers.method("Run", []));
        self.result_variables().into_iter().for_each(|results| self.emit(cs::StmtKind::Return(Some(results))));
    }

    pub(super) fn go_statement(&mut self, call: &'a Expr) {
        self.scoped(|lower| {
            let action = lower.postponed(call);
            lower.perform(lower.builtin("Spawn").call([action]));
        });
    }

    pub(super) fn defer_statement(&mut self, call: &'a Expr) {
        let defers = cs::Expr::name(self.frame.defers.as_ref().map_or("", |(defers, _)| defers));
        self.scoped(|lower| {
            let mut args = vec![lower.postponed(call)];
            let may_recover = match &call.kind {
                ExprKind::Call { callee, .. } => match (&callee.kind, callee.function()) {
                    (ExprKind::FuncLit(function), _) => calls_recover(function),
                    (_, Some(function)) => lower.functions.may_recover(function),
                    // Only the delegate knows.
                    _ => {
                        args.push(lower.raw(callee));
                        false
                    }
                },
                _ => false,
            };
            let add = match &call.kind {
                ExprKind::Builtin { name, .. } if name == "recover" => "AddRecover",
                _ if may_recover => "AddRecovering",
                _ => "Add",
            };
            lower.perform(defers.method(add, args));
        });
    }

    /// An `Action` that makes the call.
    fn postponed(&mut self, call: &'a Expr) -> cs::Expr {
        let go = self.go;
        let stmts = self.in_order(&[], &[call], |lower| match &call.kind {
            ExprKind::Call { callee, .. }
                if matches!(callee.kind, ExprKind::FuncLit(_)) && go.parts(callee.ty).is_empty() =>
            {
                Err(lower.expr(callee).loose())
            }
            // The pointers are kept, and become addresses only at the call.
            ExprKind::Call { callee, args, spread } if lower.pins_arguments(callee, args) => {
                let target = lower.callee(callee);
                let target = lower.bind(target);
                args.iter().for_each(|arg| lower.evaluate_now(lower.addressed_pointer(arg).unwrap_or(arg)));
                let call = |lower: &mut Self| target.call(lower.arguments(callee.ty, args, *spread));
                Ok(lower.block(|lower| _ = lower.with_pins(args, &[], call)))
            }
            ExprKind::Call { callee, args, spread } => {
                if callee.function().is_none() {
                    lower.evaluate_now(callee);
                }
                let target = lower.callee(callee);
                let args = lower.arguments(callee.ty, args, *spread);
                let target = if callee.function().is_some() { lower.bind(target) } else { target };
                let call = target.call(args.into_iter().map(|arg| lower.temp(arg)).collect::<Vec<_>>());
                Ok(lower.block(|lower| lower.perform(call)))
            }
            _ => {
                call.operands().into_iter().for_each(|arg| lower.evaluate_now(arg));
                Ok(lower.block(|lower| lower.effect(call)))
            }
        });
        stmts.map_or_else(
            |literal| literal,
            |stmts| {
                cs::Expr::Lambda(
                    cs::Lambda { attributes: vec![], params: vec![], body: Body { go_name: String::new(), stmts } }
                        .into(),
                )
            },
        )
    }
}
