//! `defer`. Where each is a statement of the function's own body, the function makes the calls itself, and allocates nothing.
//! Others go to a list, as does a lone call that needs no closure there.
//!
//! ```text
//! defer f(x)            var t_ = x; [Deferred] void deferred_() => f(t_); var defer_ = new Defer();
//! …                     try { … } catch (Exception e_) { defer_.Catch(e_); }
//!                       done_: try { defer_.Begin(); deferred_(); } catch (Exception e_) { defer_.Catch(e_); } defer_.End();
//!
//! defer mu.Unlock()     var defers_ = new Defers();
//! …                     try { defers_.Add(mu.Ptr, (p_) => { Mutex.Unlock(p_); }); … }
//!                       catch (Exception e_) { defers_.Catch(e_); } done_: defers_.Run();
//! ```

use crate::analyse::calls_recover;
use crate::cs::{self, Attribute, Body};
use crate::lower::Lower;
use crate::lower::expr::Callee;
use crate::tree::*;

/// Each call that the function makes itself indents the rest of its body.
const MOST_DIRECT: usize = 3;

impl<'a> Lower<'a> {
    pub fn body_with_defers(&mut self, body: &'a [Stmt], end: Pos) {
        if self.has_direct_defers(body) {
            self.direct_defers(body, end);
        } else {
            let defers = self.variable("defers", cs::Expr::new(self.golib_type("Defers", []), []));
            self.frame.defers = Some(defers.clone());
            self.until_done(&defers, end, |lower| lower.stmts(body));
            self.perform(defers.method("Run", []));
        }
        self.result_variables().into_iter().for_each(|results| self.emit(cs::StmtKind::Return(Some(results))));
    }

    fn has_direct_defers(&self, body: &'a [Stmt]) -> bool {
        let (mut count, mut has_goto) = (0, false);
        walk_body(body, |node| {
            if let Node::Stmt(stmt) = node {
                count += usize::from(deferred_call(stmt).is_some());
                has_goto |= matches!(stmt.kind, StmtKind::Branch(Branch::Goto, _));
            }
        });
        let calls: Vec<&Expr> = body.iter().filter_map(deferred_call).collect();
        let is_light = matches!(calls[..], [only] if self.pointer_method(only).is_some());
        calls.len() == count && count <= MOST_DIRECT && !has_goto && !is_light && !calls.into_iter().any(is_recover)
    }

    fn direct_defers(&mut self, body: &'a [Stmt], end: Pos) {
        let Some((index, call)) = body.iter().enumerate().find_map(|(index, stmt)| Some((index, deferred_call(stmt)?)))
        else {
            return self.stmts(body);
        };
        self.stmts(&body[..index]);
        self.pos = body[index].pos;
        let (mut attributes, code) = match self.called_literal(call) {
            Some(function) => (self.frame_attributes(function, true), self.literal_body(function).1),
            None => (vec![self.method_options(&["NoInlining"])], self.later(call)),
        };
        attributes.insert(0, Attribute("Deferred", vec![]));
        let (suffix, callee) = self.recovery(call);
        let name = self.fresh("deferred");
        self.emit(cs::StmtKind::Procedure(attributes, name.clone(), code));

        let defer = self.variable("defer", cs::Expr::new(self.golib_type("Defer", []), []));
        self.until_done(&defer, end, |lower| lower.direct_defers(&body[index + 1..], end));
        self.catching(&defer, |lower| {
            lower.perform(defer.clone().method(&format!("Begin{suffix}"), callee));
            lower.perform(cs::Expr::Name(name).call([]));
        });
        self.perform(defer.method("End", []));
    }

    /// Emits code that comes to its end however it returns or panics.
    fn until_done(&mut self, catcher: &cs::Expr, end: Pos, build: impl FnOnce(&mut Self)) {
        let done = self.fresh("done");
        self.frame.done = Some(done.clone());
        self.catching(catcher, build);
        self.pos = end;
        self.emit(cs::StmtKind::Label(done));
    }

    fn catching(&mut self, catcher: &cs::Expr, build: impl FnOnce(&mut Self)) {
        let exception = self.fresh("e");
        let body = self.block(build);
        let handler = self.block(|lower| lower.perform(catcher.clone().method("Catch", [cs::Expr::name(&exception)])));
        self.emit(cs::StmtKind::Try(body, self.system_type("Exception", []), exception, handler));
    }

    pub(super) fn defer_statement(&mut self, call: &'a Expr) {
        let defers = self.frame.defers.clone().expect("the function has a list");
        self.scoped(|lower| {
            if let Some(args) = lower.with_pointer(call) {
                return lower.perform(defers.method("Add", args));
            }
            let action = lower.postponed(call);
            let (suffix, callee) = if is_recover(call) { ("Recover", None) } else { lower.recovery(call) };
            lower.perform(defers.method(&format!("Add{suffix}"), [action].into_iter().chain(callee)));
        });
    }

    /// How golib learns whether the call may recover: by the end of a method's name, or from a delegate.
    fn recovery(&mut self, call: &'a Expr) -> (&'static str, Option<cs::Expr>) {
        let ExprKind::Call { callee, .. } = &call.kind else { return ("", None) };
        let may_recover = match (&callee.kind, callee.function()) {
            (ExprKind::FuncLit(function), _) => calls_recover(function),
            (_, Some(function)) => self.functions.may_recover(function),
            _ => return ("", Some(self.raw(callee))),
        };
        (if may_recover { "Recovering" } else { "" }, None)
    }

    /// The callee, if it is a method that takes only its pointer receiver and does not recover.
    fn pointer_method(&self, call: &'a Expr) -> Option<&'a Expr> {
        let ExprKind::Call { callee, .. } = &call.kind else { return None };
        let ExprKind::Method(_, Selection { method, .. }) = &callee.kind else { return None };
        let takes_more = !self.go.signature(callee.ty).params.is_empty() || self.is_recast(callee);
        (!takes_more && self.go.has_pointer_receiver(*method) && !self.functions.may_recover(*method)).then_some(callee)
    }

    /// The pointer of such a method, and a lambda that captures nothing.
    fn with_pointer(&mut self, call: &'a Expr) -> Option<[cs::Expr; 2]> {
        let callee = self.pointer_method(call)?;
        let Callee::Static(function, Some(pointer)) = self.in_order(&[], &[call], |lower| lower.callee(callee)) else {
            unreachable!("a method with a pointer receiver is static")
        };
        let param = self.fresh("p");
        let stmts = self.block(|lower| lower.perform(function.call([cs::Expr::name(&param)])));
        Some([pointer, cs::Lambda::plain(vec![], vec![param], Body { go_name: String::new(), stmts })])
    }
}

fn deferred_call(stmt: &Stmt) -> Option<&Expr> {
    if let StmtKind::Defer(call) = &stmt.kind { Some(call) } else { None }
}

fn is_recover(call: &Expr) -> bool {
    matches!(&call.kind, ExprKind::Builtin { name, .. } if name == "recover")
}
