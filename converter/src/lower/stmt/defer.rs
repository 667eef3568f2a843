//! `defer` and `go`. Both evaluate the function and its arguments at once, and call later.
//!
//! ```text
//! defer mu.Unlock()     var defers_ = new Defers();
//! …                     try { defers_.Add(mu.Ptr, (p_) => { Mutex.Unlock(p_); }); … }
//!                       catch (Exception e_) { defers_.Catch(e_); } done_: defers_.Run();
//! ```

use crate::analyse::calls_recover;
use crate::cs::{self, Body};
use crate::lower::Lower;
use crate::lower::expr::Callee;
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
            let action = lower.started(call).unwrap_or_else(|| lower.postponed(call));
            lower.perform(lower.builtin("Spawn").call([action]));
        });
    }

    pub(super) fn defer_statement(&mut self, call: &'a Expr) {
        let defers = cs::Expr::name(self.frame.defers.as_ref().map_or("", |(defers, _)| defers));
        self.scoped(|lower| {
            if let Some(args) = lower.with_pointer(call) {
                return lower.perform(defers.method("Add", args));
            }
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

    /// For a method that takes only its pointer receiver: the pointer, and a lambda that captures nothing.
    fn with_pointer(&mut self, call: &'a Expr) -> Option<[cs::Expr; 2]> {
        let ExprKind::Call { callee, .. } = &call.kind else { return None };
        let ExprKind::Method(_, Selection { method, .. }) = &callee.kind else { return None };
        let takes_more = !self.go.signature(callee.ty).params.is_empty();
        if takes_more || !self.go.has_pointer_receiver(*method) || self.functions.may_recover(*method) {
            return None;
        }
        let Callee::Static(function, Some(pointer)) = self.in_order(&[], &[call], |lower| lower.callee(callee)) else {
            unreachable!("a method with a pointer receiver is static")
        };
        let param = self.fresh("p");
        let stmts = self.block(|lower| lower.perform(function.call([cs::Expr::name(&param)])));
        Some([pointer, cs::Lambda::plain(vec![], vec![param], Body { go_name: String::new(), stmts })])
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

    fn fixed_callee(&mut self, callee: &'a Expr, lower: fn(&mut Self, &'a Expr) -> Callee) -> Callee {
        if callee.function().is_none() {
            self.evaluate_now(callee);
        }
        lower(self, callee)
    }

    /// A call whose receiver and arguments are evaluated now.
    fn fixed_call(&mut self, callee: &'a Expr, target: Callee, args: &'a [Expr], spread: bool) -> cs::Expr {
        let args = self.arguments(callee.ty, args, spread);
        let target = if callee.function().is_some() { self.bind(target) } else { target };
        target.call(args.into_iter().map(|arg| self.temp(arg)).collect::<Vec<_>>())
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
                let target = lower.fixed_callee(callee, Self::callee);
                let call = lower.fixed_call(callee, target, args, *spread);
                Ok(lower.block(|lower| lower.perform(call)))
            }
            _ => {
                call.operands().into_iter().for_each(|arg| lower.evaluate_now(arg));
                Ok(lower.block(|lower| lower.effect(call)))
            }
        });
        stmts.map_or_else(
            |literal| literal,
            |stmts| cs::Lambda::plain(vec![], vec![], Body { go_name: String::new(), stmts }),
        )
    }
}
