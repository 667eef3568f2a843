//! The order of evaluation. C# goes strictly from left to right. gc makes all calls first, and reads variables after.
//! Where the two could differ, every call of the statement is hoisted to a statement of its own. So it is where a callee asks
//! for the line of its call, and that is not the statement's: a stack knows only the lines of statements.
//!
//! ```text
//! return v, fill(&v)      var t_ = fill(v.Ptr);
//!                         return (v.V, t_);
//! ```

use crate::cs;
use crate::lower::Lower;
use crate::tree::*;

/// An expression that is deeper than this is hoisted, to spare the stack of the C# compiler.
pub(super) const DEEPEST: usize = 256;

/// Whether the expression itself may change memory.
fn is_call(expr: &Expr) -> bool {
    match &expr.kind {
        ExprKind::Call { .. } | ExprKind::Receive(_) => true,
        ExprKind::Builtin { name, .. } => matches!(&**name, "copy" | "recover"),
        _ => false,
    }
}

pub fn has_call(expr: &Expr) -> bool {
    expr.any(&is_call)
}

/// Whether gc evaluates it in order with the calls.
pub(super) fn is_ordered(go: &Package, expr: &Expr) -> bool {
    use {ExprKind::*, Operator::*};
    match &expr.kind {
        Call { .. } | Receive(_) | Builtin { .. } | Slice { .. } | Assert(_) | Binary(AndAlso | OrElse, ..) => true,
        Composite(entries) => {
            matches!(go.core(expr.ty), Type::Map(..)) && entries.iter().any(|entry| entry.value.constant().is_none())
        }
        Convert(text) => {
            go.basic(text.ty) == Some(Basic::String)
                && text.constant().is_none()
                && matches!(go.core(expr.ty), Type::Slice(_))
        }
        _ => false,
    }
}

impl<'a> Lower<'a> {
    /// Lowers the places that one statement assigns and the values that it uses.
    pub fn in_order<T>(&mut self, places: &[&'a Expr], values: &[&'a Expr], build: impl FnOnce(&mut Self) -> T) -> T {
        let mut scan = Scan::new(self);
        places.iter().for_each(|place| scan.assigned(place));
        values.iter().for_each(|value| scan.value(value));
        // C# keeps no `ref` across an await, so only the whole of a value may be awaited in place.
        let inner = match (places, values) {
            ([], [whole]) => whole.operands(),
            _ => [places, values].concat(),
        };
        let must_hoist = scan.must_hoist || self.may_await() && inner.iter().any(|x| x.any(&|part| self.awaits(part)));
        let outer = std::mem::replace(&mut self.hoisting, must_hoist);
        let result = build(self);
        self.hoisting = outer;
        result
    }

    /// Lowers an expression that is no operand of another, as a value of the given type.
    pub fn whole(&mut self, expr: &'a Expr, ty: TypeId) -> cs::Expr {
        self.in_order(&[], &[expr], |lower| {
            if !is_ordered(lower.go, expr) || lower.asks_for_other_line(expr) {
                return lower.coerced(expr, ty);
            }
            let value = lower.in_place(expr);
            lower.coerce(value, expr.ty, ty)
        })
    }

    /// The same, as its underlying type.
    pub fn whole_raw(&mut self, expr: &'a Expr) -> cs::Expr {
        let value = self.whole(expr, expr.ty);
        self.unwrap(value, expr.ty)
    }

    fn asks_for_other_line(&self, expr: &Expr) -> bool {
        let ExprKind::Call { callee, .. } = &expr.kind else { return false };
        expr.pos != self.pos && callee.function().is_some_and(|function| self.functions.sees_caller(function))
    }

    /// The value of an operand that gc reads before the calls to its right: a slice's bound, or an entry of a map literal.
    pub(super) fn ahead_of_calls(&mut self, operand: &Expr, value: cs::Expr, calls_follow: bool) -> cs::Expr {
        if !self.hoisting || !calls_follow {
            return value;
        }
        let mut scan = Scan::new(self);
        scan.value(operand);
        if scan.has_read || scan.must_hoist { self.temp(value) } else { value }
    }

    pub(super) fn is_evaluated(&self, expr: &Expr) -> bool {
        self.evaluated.contains_key(&(expr as *const Expr))
    }

    /// Evaluates the expression now. Lowering it again gives the result.
    pub fn evaluate_now(&mut self, expr: &'a Expr) {
        if expr.constant().is_none() && !expr.is_nil() && !self.is_evaluated(expr) {
            let value = self.in_place(expr);
            let value = self.temp(value);
            self.evaluated.insert(expr, value);
        }
    }

    /// Makes the expression's calls now, in order, and leaves its reads for later.
    pub fn make_calls_now(&mut self, expr: &'a Expr) {
        if is_ordered(self.go, expr) || self.is_evaluated(expr) {
            self.evaluate_now(expr)
        } else {
            expr.operands().into_iter().for_each(|operand| self.make_calls_now(operand))
        }
    }
}

struct Scan<'l, 'a> {
    lower: &'l Lower<'a>,
    /// Whether C# has by now read something that a call could change, or done something that could panic.
    has_read: bool,
    must_hoist: bool,
    depth: usize,
}

impl<'l, 'a> Scan<'l, 'a> {
    fn new(lower: &'l Lower<'a>) -> Self {
        Self { lower, has_read: false, must_hoist: false, depth: 0 }
    }

    fn assigned(&mut self, place: &Expr) {
        match &place.kind {
            ExprKind::Var(_) => {}
            ExprKind::Index(map, key) if matches!(self.lower.go.core(map.ty), Type::Map(..)) => {
                [map, key].into_iter().for_each(|x| self.value(x))
            }
            ExprKind::Field(base, path) if path.len() == 1 && self.lower.go.pointee(base.ty).is_none() => {
                self.assigned(base)
            }
            _ => self.value(place),
        }
    }

    fn address(&mut self, place: &Expr) {
        match &place.kind {
            ExprKind::Var(_) => {}
            ExprKind::Field(base, _) if self.lower.go.pointee(base.ty).is_none() => self.address(base),
            ExprKind::Field(base, _) | ExprKind::Deref(base) => self.value(base),
            _ => self.value(place),
        }
    }

    fn value(&mut self, expr: &Expr) {
        self.must_hoist |= self.depth > DEEPEST;
        if !self.must_hoist {
            self.depth += 1;
            self.operation(expr);
            self.depth -= 1;
        }
    }

    fn operation(&mut self, expr: &Expr) {
        if is_ordered(self.lower.go, expr) {
            let had_read = std::mem::take(&mut self.has_read);
            self.ordered(expr);
            self.must_hoist |= had_read && has_call(expr);
            self.has_read = had_read;
            return;
        }
        let go = self.lower.go;
        match &expr.kind {
            ExprKind::Address(place) => return self.address(place),
            // It binds its receiver in a statement.
            ExprKind::Method(..) => self.must_hoist = true,
            // C# lists elements by their index, and leaves out blank fields.
            ExprKind::Composite(elements) => {
                self.must_hoist |= match go.core(go.without_pointer(expr.ty)) {
                    Type::Struct(fields) => fields.iter().any(|field| field.name == "_"),
                    _ => !elements.is_sorted_by_key(|element| element.index),
                } && has_call(expr);
            }
            _ => {}
        }
        expr.operands().into_iter().for_each(|operand| self.value(operand));
        self.has_read |= match &expr.kind {
            ExprKind::Var(variable) => self.lower.variables.is_shared(go, *variable),
            ExprKind::Field(base, path) => path.len() > 1 || go.pointee(base.ty).is_some(),
            ExprKind::Index(..) | ExprKind::Deref(_) => true,
            _ => false,
        };
    }

    fn ordered(&mut self, expr: &Expr) {
        let go = self.lower.go;
        let mut operands = expr.operands();
        match &expr.kind {
            ExprKind::Binary(_, left, _) => {
                self.value(left);
                self.has_read = false;
                operands.remove(0);
            }
            ExprKind::Call { callee, args, .. } => {
                self.must_hoist |= self.lower.pins_arguments(callee, args) || self.lower.asks_for_other_line(expr);
                if let ExprKind::Method(base, selection) = &callee.kind {
                    let is_pointer = go.pointee(base.ty).is_some();
                    let takes_pointer = go.has_pointer_receiver(selection.method);
                    if takes_pointer && !is_pointer {
                        self.address(base)
                    } else {
                        self.value(base)
                    }
                    self.has_read |= is_pointer && !takes_pointer;
                    operands.remove(0);
                }
            }
            _ => {}
        }
        // Several results that become arguments need a variable.
        self.must_hoist |= operands.iter().any(|operand| go.tuple(operand.ty).is_some());
        operands.into_iter().for_each(|operand| self.value(operand));
    }
}
