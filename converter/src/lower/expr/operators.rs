//! Arithmetic, bitwise and logical operators.
//!
//! ```text
//! a + b     for bytes        (byte)(a + b)
//! x << n                     Shl(x, ShiftCount(n))
//! a + b     for T            Generic.Add(a, b)
//! ```

use super::order::DEEPEST;
use crate::cs;
use crate::lower::Lower;
use crate::tree::{Operator::*, *};

/// The operator in C#, as an assignment, and as a function of `Generic`.
fn spellings(operator: Operator) -> (&'static str, &'static str, &'static str) {
    match operator {
        Add => ("+", "+=", "Add"),
        Sub => ("-", "-=", "Sub"),
        Mul => ("*", "*=", "Mul"),
        Div => ("/", "/=", "Div"),
        Rem => ("%", "%=", "Rem"),
        And => ("&", "&=", "And"),
        Or => ("|", "|=", "Or"),
        Xor => ("^", "^=", "Xor"),
        AndNot => ("&", "&=", "AndNot"),
        Shl => ("<<", "<<=", "Shl"),
        Shr => (">>", ">>=", "Shr"),
        _ => unreachable!("the operator is not arithmetic"),
    }
}

/// Whether C#'s own operator does what Go's does, given the right operand.
fn is_native(go: &Package, operator: Operator, basic: Basic, right: &Expr) -> bool {
    let bits = i128::from(basic.bits().unwrap_or_default());
    match operator {
        // The smallest integer over -1 overflows.
        Div | Rem if basic.is_signed() && !basic.is_small() => right.integer().is_some_and(|divisor| divisor != -1),
        Shl | Shr => largest(go, right).is_some_and(|count| count < bits),
        AndNot => false,
        _ => true,
    }
}

/// The most that a count can be, if it is a constant or is masked by one, and so is not negative.
fn largest(go: &Package, count: &Expr) -> Option<i128> {
    match &count.kind {
        ExprKind::Binary(And, left, right) if go.basic(count.ty).is_some() && !go.is_param(count.ty) => {
            left.integer().or(right.integer()).filter(|mask| *mask >= 0)
        }
        _ => count.integer(),
    }
}

impl<'a> Lower<'a> {
    pub(super) fn unary(&mut self, operator: Operator, operand: &'a Expr, ty: TypeId) -> cs::Expr {
        let Some(basic) = self.go.basic(ty).filter(|_| operator != Add) else {
            let value = self.coerced(operand, ty);
            return if operator == Add {
                value
            } else {
                self.golib("Generic", if operator == Sub { "Neg" } else { "Not" }).call([value])
            };
        };
        let raw = self.raw(operand);
        let result = match operator {
            Not => raw.negated(),
            Xor => raw.prefix("~"),
            _ if basic.is_integer() && !basic.is_signed() => cs::Expr::literal(0).binary("-", raw),
            _ => raw.prefix("-"),
        };
        self.narrowed(result, basic, ty)
    }

    pub(super) fn binary(&mut self, operator: Operator, left: &'a Expr, right: &'a Expr, ty: TypeId) -> cs::Expr {
        let truth = match operator {
            AndAlso | OrElse => {
                let operand = left.ty;
                // An operand of the same kind orders its own operands. To scan it too would make a chain quadratic.
                let is_link = matches!(left.kind, ExprKind::Binary(AndAlso | OrElse, ..));
                let left = if is_link { self.in_place(left) } else { self.whole(left, operand) };
                let left = self.unwrap(left, operand);
                self.short_circuit(operator, left, |lower| lower.whole_raw(right))
            }
            Equal | NotEqual | Less | LessEq | Greater | GreaterEq => self.comparison(operator, left, right),
            _ => return self.arithmetic_chain(left, vec![(operator, right, ty)]),
        };
        self.wrap(truth, ty)
    }

    /// `first`, then each operator with its right operand, listed from the last. A long chain goes through variables.
    fn arithmetic_chain(&mut self, mut first: &'a Expr, mut links: Vec<(Operator, &'a Expr, TypeId)>) -> cs::Expr {
        while let ExprKind::Binary(operator, left, right) = &first.kind
            && !matches!(operator, AndAlso | OrElse | Equal | NotEqual | Less | LessEq | Greater | GreaterEq)
            && !self.is_evaluated(first)
        {
            links.push((*operator, right, first.ty));
            first = left;
        }
        links.reverse();
        // Only where calls are hoisted may a part of the expression run ahead of the rest.
        let splits = self.hoisting && links.len() > DEEPEST;
        if splits {
            [first].into_iter().chain(links.iter().map(|link| link.1)).for_each(|operand| self.make_calls_now(operand));
        }
        let ty = links[0].2;
        if (2..=DEEPEST).contains(&links.len()) && self.go.basic(ty) == Some(Basic::String) {
            let parts: Vec<_> =
                [first].into_iter().chain(links.iter().map(|link| link.1)).map(|x| self.raw(x)).collect();
            return self.wrap(self.builtin("Concat").call(parts), ty);
        }
        let mut value = self.expr(first);
        for (count, (operator, right, ty)) in (1..).zip(links) {
            value = self.arithmetic(operator, value, right, ty);
            if splits && count % DEEPEST == 0 {
                value = self.temp(value);
            }
        }
        value
    }

    /// `&&` or `||`. The statements that the right operand needs run only if it does.
    pub fn short_circuit(
        &mut self,
        operator: Operator,
        left: cs::Expr,
        right: impl FnOnce(&mut Self) -> cs::Expr,
    ) -> cs::Expr {
        let (mut first, right) = self.collect(right);
        if first.is_empty() {
            return left.binary(if operator == AndAlso { "&&" } else { "||" }, right);
        }
        let result = self.variable("t", left);
        first.push(self.at_pos(cs::StmtKind::Expr(result.clone().assign(right))));
        self.emit(cs::StmtKind::If(
            if operator == AndAlso { result.clone() } else { result.clone().negated() },
            first,
            vec![],
        ));
        result
    }

    pub fn arithmetic(&mut self, operator: Operator, left: cs::Expr, right: &'a Expr, ty: TypeId) -> cs::Expr {
        let (symbol, _, function) = spellings(operator);
        let Some(basic) = self.go.basic(ty) else {
            let right = if matches!(operator, Shl | Shr) { self.shift_count(right) } else { self.expr(right) };
            return self.golib("Generic", function).call([left, right]);
        };
        let left = self.unwrap(left, ty);
        let result = match operator {
            Shl | Shr if is_native(self.go, operator, basic, right) => {
                left.binary(symbol, self.native_operand(operator, right))
            }
            Shl | Shr => self.builtin(function).call([left, self.shift_count(right)]),
            _ if is_native(self.go, operator, basic, right) => {
                left.operand().binary(symbol, self.native_operand(operator, right))
            }
            AndNot => left.operand().binary(symbol, self.complement(right, basic)),
            _ => self.builtin(function).call([left, self.raw(right)]),
        };
        self.narrowed(result, basic, ty)
    }

    fn complement(&mut self, operand: &'a Expr, basic: Basic) -> cs::Expr {
        let complement = self.raw(operand).prefix("~");
        // C# checks even this for overflow where the width is the platform's.
        if operand.constant().is_some() && basic.bits() == Some(64) {
            cs::Expr::name("unchecked").call([complement])
        } else {
            complement
        }
    }

    /// `place op= right`, or `place++`, if C# has the operator.
    pub fn compound(
        &mut self,
        operator: Operator,
        place: cs::Expr,
        right: Option<&'a Expr>,
        ty: TypeId,
    ) -> Option<cs::Expr> {
        let basic = self.go.basic(ty).filter(|_| !self.go.is_param(ty))?;
        match right {
            Some(right) if is_native(self.go, operator, basic, right) => {
                Some(self.unwrap(place, ty).binary(spellings(operator).1, self.native_operand(operator, right)))
            }
            None if basic.is_integer() || basic.is_float() => {
                Some(cs::Expr::Postfix(if operator == Add { "++" } else { "--" }, self.unwrap(place, ty).into()))
            }
            _ => None,
        }
    }

    /// `value + 1` or `value - 1`, of any numeric type.
    pub fn step(&mut self, operator: Operator, value: cs::Expr, ty: TypeId) -> cs::Expr {
        let one = self.constant(&Value::Int(1), &Spelling::Computed, ty);
        self.golib("Generic", spellings(operator).2).call([value, one])
    }

    fn native_operand(&mut self, operator: Operator, right: &'a Expr) -> cs::Expr {
        match &right.kind {
            ExprKind::Const(count, spelling) if matches!(operator, Shl | Shr) => {
                self.raw_constant(count, spelling, Basic::Int32)
            }
            _ if matches!(operator, Shl | Shr) => self.raw(right).cast(self.raw_ty(Basic::Int32)),
            _ => self.raw(right).operand(),
        }
    }

    fn shift_count(&mut self, count: &'a Expr) -> cs::Expr {
        if let Some(whole) = count.integer() {
            return cs::Expr::literal(whole.min(u64::BITS.into()));
        }
        let value = self.expr(count);
        match self.go.basic(count.ty) {
            Some(basic) if basic.is_signed() => self.builtin("ShiftCount").call([self.unwrap(value, count.ty)]),
            Some(_) => self.unwrap(value, count.ty),
            None => self.golib("Generic", "ShiftCount").call([value]),
        }
    }

    fn narrowed(&mut self, result: cs::Expr, basic: Basic, ty: TypeId) -> cs::Expr {
        let raw = if basic.is_small() { result.cast(self.raw_ty(basic)) } else { result };
        self.wrap(raw, ty)
    }
}
