//! The conversions that the source asks for.
//!
//! ```text
//! byte(n)          (byte)n
//! int(f)           (nint)ToInt64(f)
//! string(b)        ToStr(b)
//! ```

use crate::cs;
use crate::lower::Lower;
use crate::tree::*;

impl<'a> Lower<'a> {
    pub(super) fn conversion(&mut self, operand: &'a Expr, to: TypeId) -> cs::Expr {
        let (go, from) = (self.go, operand.ty);
        if operand.is_nil() || from == to || go.is_interface(to) {
            return self.coerced(operand, to);
        }
        let raw = match (go.core(from), go.core(to)) {
            (Type::Param { .. }, _) | (_, Type::Param { .. }) => {
                let value = self.expr(operand);
                return self.generic_conversion(value, from, to);
            }
            (Type::Basic(Basic::UnsafePointer), _) | (_, Type::Basic(Basic::UnsafePointer)) => {
                self.pointer_conversion(operand, to)
            }
            (Type::Basic(source), Type::Basic(target)) => {
                let raw = self.raw(operand);
                self.basic_conversion(raw, *source, *target)
            }
            (Type::Basic(_), Type::Slice(_)) => {
                let text = self.raw(operand);
                return self.string_to_slice(text, to);
            }
            (Type::Slice(_), Type::Basic(_)) => self.builtin("ToStr").call([self.raw(operand)]),
            (Type::Slice(_), Type::Pointer(array)) => self.array_pointer(operand, *array),
            (Type::Slice(_), Type::Array(0, _)) => {
                let slice = self.raw(operand);
                let array = go.core_id(to);
                self.builtin("ArrayOf")
                    .of(self.tys(&[array, go.element(array)]))
                    .call([slice.method("Sub", [0, 0].map(cs::Expr::literal)).member("Span")])
            }
            (Type::Slice(_), Type::Array(..)) => self.array_pointer(operand, go.core_id(to)).member("V"),
            _ => {
                let value = self.expr(operand);
                return self.retype(value, from, to);
            }
        };
        self.wrap(raw, to)
    }

    pub fn string_to_slice(&mut self, text: cs::Expr, slice: TypeId) -> cs::Expr {
        let element = self.go.element(slice);
        let function = self.builtin(if self.go.basic(element) == Some(Basic::Uint8) { "ToBytes" } else { "ToRunes" });
        let named = Some(element).filter(|element| !matches!(self.go[*element], Type::Basic(_)));
        let raw = function.of(named.map(|element| self.ty(element))).call([text]);
        self.wrap(raw, slice)
    }

    fn array_pointer(&mut self, slice: &'a Expr, array: TypeId) -> cs::Expr {
        let Type::Array(length, element) = *self.go.core(array) else {
            unreachable!("a slice converts only to an array")
        };
        self.builtin("ArrayPointer").of(self.tys(&[array, element])).call([self.raw(slice), cs::Expr::literal(length)])
    }

    pub(super) fn basic_conversion(&mut self, raw: cs::Expr, from: Basic, to: Basic) -> cs::Expr {
        let (raw, from) = match to {
            Basic::String if from.is_integer() => {
                return self.builtin("RuneToStr").call([self.basic_conversion(raw, from, Basic::Int64)]);
            }
            // What amd64 does with a value out of range depends on the instruction that gc picks.
            _ if from.is_float() && to.is_integer() => match (to.bits(), to.is_signed()) {
                (Some(64), false) => (self.builtin("ToUInt64").call([raw]), Basic::Uint64),
                (Some(64), true) | (Some(32), false) => (self.builtin("ToInt64").call([raw]), Basic::Int64),
                _ => (self.builtin("ToInt32").call([raw]), Basic::Int32),
            },
            _ => (raw, from),
        };
        if self.raw_ty(from) == self.raw_ty(to) { raw } else { raw.cast(self.raw_ty(to)) }
    }

    /// An integer of any type, as a raw value of the given one.
    pub fn integer_as(&mut self, value: cs::Expr, from: TypeId, to: Basic) -> cs::Expr {
        match self.go.basic(from) {
            Some(basic) => {
                let raw = self.unwrap(value, from);
                self.basic_conversion(raw, basic, to)
            }
            None => self.golib("Generic", "Convert").of([self.ty(from), self.raw_ty(to)]).call([value]),
        }
    }

    /// A length or bound, as `nint`.
    pub fn size(&mut self, expr: &'a Expr) -> cs::Expr {
        if let ExprKind::Const(value, spelling) = &expr.kind {
            return self.raw_constant(value, spelling, Basic::Int).loose();
        }
        let value = self.expr(expr);
        self.integer_as(value, expr.ty, Basic::Int)
    }

    /// A string that is only read before anything else happens: it may share the bytes that it is converted from.
    pub(super) fn fleeting(&mut self, expr: &'a Expr, ty: TypeId) -> cs::Expr {
        let go = self.go;
        let is_bytes =
            |ty| matches!(go.core(ty), Type::Slice(element) if matches!(go[*element], Type::Basic(Basic::Uint8)));
        match &expr.kind {
            ExprKind::Convert(bytes) if expr.ty == ty && go.basic(ty) == Some(Basic::String) && is_bytes(bytes.ty) => {
                let text = self.raw(bytes).method("AsStr", []);
                self.wrap(text, ty)
            }
            _ => self.coerced(expr, ty),
        }
    }
}
