//! What may block. Async code awaits it, and any other blocks its thread.
//!
//! ```text
//! v := <-in           var v = await @in.RecvAsync();
//! wg.Wait()           await sync.WaitGroup.Wait_async_(wg);
//! task()              await task.CallAsync();                   a goroutine is started with task
//! ```

use super::calls::Callee;
use crate::cs;
use crate::lower::Lower;
use crate::names::twin_name;
use crate::tree::*;

impl<'a> Lower<'a> {
    /// The body of a loop over a function is a plain lambda, even in async code.
    pub fn may_await(&self) -> bool {
        self.frame.is_async && !self.frame.jumps.is_in_yield_body()
    }

    /// Whether the expression itself is awaited.
    pub(super) fn awaits(&self, expr: &Expr) -> bool {
        self.may_await()
            && match &expr.kind {
                ExprKind::Receive(_) => true,
                ExprKind::Call { callee, args, .. } => self.is_awaited_call(callee, args),
                _ => false,
            }
    }

    pub fn is_awaited_call(&self, callee: &Expr, args: &[Expr]) -> bool {
        self.blocking.is_awaited(callee) && !self.pins_arguments(callee, args) && !self.is_recast(callee)
    }

    /// Calls a method of golib that may block.
    pub fn wait_for(&self, subject: cs::Expr, method: &str, args: impl IntoIterator<Item = cs::Expr>) -> cs::Expr {
        if self.may_await() {
            subject.method(&format!("{method}Async"), args).awaited()
        } else {
            subject.method(method, args)
        }
    }

    /// What async code calls in place of the callee.
    pub fn async_callee(&mut self, callee: &'a Expr) -> Callee {
        let go = self.go;
        if let ExprKind::Func(function, args) = &callee.kind {
            let name = self.beside(*function, &twin_name(&go[*function]));
            return Callee::Static(cs::Expr::Name(name).of(self.tys(args)), None);
        }
        match (self.callee(callee), callee.function()) {
            (Callee::Static(cs::Expr::Member(owner, _), receiver), Some(method)) => {
                Callee::Static(owner.member(twin_name(&go[method])), receiver)
            }
            (Callee::Delegate(delegate), _) => Callee::Delegate(delegate.member("CallAsync")),
            _ => unreachable!("only functions, methods and variables are awaited"),
        }
    }

    /// The result of async code, for a function with these results.
    pub fn work_ty(&mut self, results: &[TypeId]) -> cs::Ty {
        let result = (!results.is_empty()).then(|| cs::Ty::results(self.tys(results)));
        self.golib_type("Work", result)
    }

    /// An async literal as a value of its Go type.
    pub(super) fn resumable(&mut self, function: &'a Function, ty: TypeId) -> cs::Expr {
        let types = self.tys(&self.go.parts(self.go.core_id(ty)));
        self.builtin("Resumable").of(types).call([self.function_literal(function)])
    }

    /// A pointer to the stack would not survive a wait, so async code has none.
    pub fn stays_on_stack(&self, allocation: &Expr) -> bool {
        !self.frame.is_async && self.escapes.stays(allocation)
    }

    pub fn is_boxed(&self, variable: ObjectId) -> bool {
        self.variables.is_boxed(self.go, variable) || self.frame.is_async && self.variables.is_on_stack(variable)
    }
}
