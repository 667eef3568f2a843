//! Comparisons.
//!
//! ```text
//! err != nil         !err.v.IsNil
//! err == io.EOF      err.v == io.EOF.v
//! p == Point{}       Equal<Point>(p, default)
//! ```

use super::has_call;
use crate::cs;
use crate::lower::Lower;
use crate::tree::{Operator::*, *};

impl<'a> Lower<'a> {
    pub fn comparison(&mut self, operator: Operator, left: &'a Expr, right: &'a Expr) -> cs::Expr {
        let go = self.go;
        let equal = if left.is_nil() || right.is_nil() {
            self.is_nil(if left.is_nil() { right } else { left })
        } else if go.is_interface(left.ty) || go.is_interface(right.ty) {
            self.as_any(left).binary("==", self.as_any(right))
        } else {
            // Two channels may differ in direction; any other two operands can both take the left one's type.
            let ty = if go.is_param(right.ty) { right.ty } else { left.ty };
            let is_channel = matches!(go.core(ty), Type::Chan(..));
            let may_share = !has_call(right);
            let [a, b] = [left, right].map(|operand| match () {
                () if is_channel => self.raw(operand),
                () if may_share => self.fleeting(operand, ty),
                () => self.coerced(operand, ty),
            });
            match (go.core(ty), operator) {
                (Type::Chan(..), _) => a.binary("==", b),
                (Type::Basic(_) | Type::Pointer(_), _) => {
                    return compared(self.unwrap(a, ty)).binary(symbol(operator), compared(self.unwrap(b, ty)));
                }
                (_, Equal | NotEqual) => self.builtin("Equal").of([self.ty(ty)]).call([a.loose(), b.loose()]),
                _ => return self.generic_order(operator, a, b),
            }
        };
        match (operator, equal) {
            (Equal, equal) => equal,
            (_, cs::Expr::Binary("==", a, b)) => cs::Expr::Binary("!=", a, b),
            (_, equal) => equal.negated(),
        }
    }

    fn generic_order(&mut self, operator: Operator, a: cs::Expr, b: cs::Expr) -> cs::Expr {
        let function = self.golib("Generic", if matches!(operator, Less | Greater) { "Less" } else { "LessEq" });
        match operator {
            Less | LessEq => function.call([a, b]),
            // Named arguments are still evaluated as they are written.
            _ => function.call([a.prefix("b: "), b.prefix("a: ")]),
        }
    }

    fn is_nil(&mut self, operand: &'a Expr) -> cs::Expr {
        let raw = self.raw(operand);
        match self.go.core(operand.ty) {
            Type::Map(..) | Type::Chan(..) | Type::Func(_) => raw.binary("==", cs::Expr::literal("null")),
            Type::Param { .. } => self.golib("Generic", "IsNil").call([raw]),
            _ => raw.member("IsNil"),
        }
    }

    /// The operand as an `Any`. An interface keeps its own itab.
    pub fn as_any(&mut self, operand: &'a Expr) -> cs::Expr {
        let value = self.expr(operand);
        self.value_as_any(value, operand.ty)
    }

    pub fn value_as_any(&mut self, value: cs::Expr, ty: TypeId) -> cs::Expr {
        if self.go.is_interface(ty) || self.go.basic(ty) == Some(Basic::Nil) {
            return self.unwrap(value, ty);
        }
        self.builtin("ToAny").of([self.ty(ty)]).call([value.loose()])
    }
}

fn symbol(operator: Operator) -> &'static str {
    match operator {
        Equal => "==",
        NotEqual => "!=",
        Less => "<",
        LessEq => "<=",
        Greater => ">",
        _ => ">=",
    }
}

/// An operand without the cast that a comparison does not need.
fn compared(operand: cs::Expr) -> cs::Expr {
    match operand {
        cs::Expr::Cast(_, inner) if matches!(&*inner, cs::Expr::Literal(text) if text.starts_with('\'')) => *inner,
        other => other.operand(),
    }
}
