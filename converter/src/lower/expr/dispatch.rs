//! Sends each kind of expression to its lowering.

use super::order::is_ordered;
use crate::cs;
use crate::lower::Lower;
use crate::tree::*;

impl<'a> Lower<'a> {
    pub fn expr(&mut self, expr: &'a Expr) -> cs::Expr {
        if let Some(value) = self.evaluated.get(&(expr as *const Expr)) {
            return value.clone();
        }
        let value = self.in_place(expr);
        if !self.hoisting || !is_ordered(self.go, expr) {
            return value;
        }
        let outer = std::mem::replace(&mut self.pos, expr.pos);
        let hoisted = self.temp(value);
        self.pos = outer;
        hoisted
    }

    /// Lowers the expression without giving it a statement of its own.
    pub fn in_place(&mut self, expr: &'a Expr) -> cs::Expr {
        let go = self.go;
        if let ExprKind::Field(base, _) | ExprKind::Index(base, _) = &expr.kind {
            self.copy_words(base);
        }
        match &expr.kind {
            ExprKind::Const(value, spelling) => self.constant(value, spelling, expr.ty),
            ExprKind::Nil | ExprKind::Blank => cs::Expr::Default(self.ty(expr.ty)),
            ExprKind::Var(variable) => self.variable_value(*variable),
            ExprKind::Func(function, args) => self.function_value(*function, args, expr.ty),
            ExprKind::FuncLit(function) if self.blocking.is_async(function) => self.resumable(function, expr.ty),
            ExprKind::FuncLit(function) => self.function_literal(function).typed(self.ty(expr.ty)),
            ExprKind::Composite(elements) => self.composite(expr, elements, expr.ty),
            ExprKind::Index(base, index) => self.index(expr, base, index),
            ExprKind::Deref(pointer) if let Some(copy) = self.read_as(pointer) => copy,
            ExprKind::Field(..) | ExprKind::Deref(_) => self.place(expr).read(),
            ExprKind::Method(base, selection) => self.method_value(base, selection, expr.ty),
            ExprKind::MethodExpr(selection) => self.method_expression(selection, expr.ty),
            ExprKind::Slice { base, low, high, max } => self.slice(base, [low, high, max], expr.ty),
            ExprKind::Assert(subject) => {
                let value = self.raw(subject);
                match go.tuple(expr.ty) {
                    Some(pair) => value.member("TryAssert").of([self.ty(pair[0])]).call([]),
                    None => self.assertion(value, subject.ty, expr.ty),
                }
            }
            ExprKind::Address(operand) => {
                let pointer = if let ExprKind::Composite(_) = operand.kind {
                    let value = self.expr(operand);
                    self.allocate(expr, value, operand.ty)
                } else {
                    self.address(operand)
                };
                self.wrap(pointer, expr.ty)
            }
            ExprKind::Receive(channel) => {
                let channel = self.raw(channel);
                self.wait_for(channel, if go.tuple(expr.ty).is_some() { "RecvOk" } else { "Recv" }, [])
            }
            ExprKind::Unary(operator, operand) => self.unary(*operator, operand, expr.ty),
            ExprKind::Binary(operator, left, right) => self.binary(*operator, left, right, expr.ty),
            ExprKind::Convert(operand) if self.stays_on_stack(expr) => self.short_copy(operand, expr.ty),
            ExprKind::Convert(operand) => self.conversion(operand, expr.ty),
            ExprKind::Builtin { name, args, spread } => self.builtin_call(expr, name, args, *spread),
            ExprKind::Call { callee, args, spread } if self.awaits(expr) => {
                self.async_callee(callee).call(self.arguments(callee.ty, args, *spread)).awaited()
            }
            ExprKind::Call { callee, args, spread } => self.call(callee, args, *spread),
        }
    }

    /// `value.(to)`, of an `Any` that came from the interface type `from`.
    pub fn assertion(&mut self, value: cs::Expr, from: TypeId, to: TypeId) -> cs::Expr {
        value.member("Assert").of(self.tys(&[to, from])).call([])
    }
}
