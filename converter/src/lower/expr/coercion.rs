//! The conversions that Go makes unasked, when a value is assigned, passed or returned.
//!
//! ```text
//! var x any = n              ToAny<nint>(n)
//! var w io.Writer = file     ToIface<Ptr<os.File>, io.Writer>(file)
//! var h Header = m           new Header(m)
//! ```

use crate::cs;
use crate::lower::Lower;
use crate::names::field_name;
use crate::tree::*;

impl<'a> Lower<'a> {
    pub fn coerced(&mut self, expr: &'a Expr, to: TypeId) -> cs::Expr {
        if expr.is_nil() {
            return cs::Expr::Default(self.ty(to));
        }
        let value = self.expr(expr);
        self.coerce(value, expr.ty, to)
    }

    pub fn coerce(&mut self, value: cs::Expr, from: TypeId, to: TypeId) -> cs::Expr {
        let go = self.go;
        let is_any = |ty| matches!(&go[ty], Type::Interface(methods) if methods.is_empty());
        if from == to {
            value
        } else if go.basic(from) == Some(Basic::Nil) {
            cs::Expr::Default(self.ty(to))
        } else if self.is_header_data(from, to) {
            self.golib("Pointers", "FromAddress").call([self.unwrap(value, from)])
        } else if self.is_header_data(to, from) {
            let address = self.golib("Pointers", "Address").call([value]);
            self.wrap(address, to)
        } else if go.is_interface(from) && is_any(to) {
            self.unwrap(value, from)
        } else if go.is_interface(to) && go.core_id(from) != go.core_id(to) {
            let (function, types) = if is_any(to) { ("ToAny", vec![from]) } else { ("ToIface", vec![from, to]) };
            self.builtin(function).of(self.tys(&types)).call([value.loose()])
        } else {
            self.retype(value, from, to)
        }
    }

    /// Whether an address goes into the `Data` of one of `reflect`'s headers, which the front end types as a pointer.
    fn is_header_data(&self, from: TypeId, to: TypeId) -> bool {
        self.go.basic(from) == Some(Basic::Uintptr) && self.go.basic(to) == Some(Basic::UnsafePointer)
    }

    /// Converts between types whose underlying types agree, but for tags and a channel's direction.
    pub(super) fn retype(&mut self, value: cs::Expr, from: TypeId, to: TypeId) -> cs::Expr {
        let go = self.go;
        match (go.core(from), go.core(to)) {
            (Type::Param { .. }, _) | (_, Type::Param { .. }) => self.generic_conversion(value, from, to),
            (Type::Struct(_), _) if go.is_param(from) || go.is_param(to) => self.generic_conversion(value, from, to),
            (Type::Struct(_), _) if go.omits_fields(from) || go.omits_fields(to) => self.copy_fields(value, from, to),
            (Type::Struct(_), _) if self.is_header(from) != self.is_header(to) => self.copy_fields(value, from, to),
            (Type::Struct(_), _) => self.reinterpret(value, from, to),
            (source, _)
                if go.core_id(from) == go.core_id(to)
                    || matches!(source, Type::Chan(..)) && go.element(from) == go.element(to) =>
            {
                let raw = self.unwrap(value, from);
                self.wrap(raw, to)
            }
            (Type::Pointer(source), Type::Pointer(target)) if go.omits_fields(*source) != go.omits_fields(*target) => {
                self.unsupported(
                    "a conversion between pointers to a declared and an unnamed struct with fields of no size",
                )
            }
            (Type::Pointer(source), Type::Pointer(target)) if self.is_header(*source) != self.is_header(*target) => {
                self.unsupported("a conversion between pointers to a slice's or string's header and to another struct")
            }
            (Type::Pointer(_), Type::Pointer(target)) => {
                let raw = self.unwrap(value, from).member("Raw").member("As").of([self.ty(*target)]).call([]);
                self.wrap(raw, to)
            }
            _ => self.reinterpret(value, from, to),
        }
    }

    pub(super) fn generic_conversion(&mut self, value: cs::Expr, from: TypeId, to: TypeId) -> cs::Expr {
        self.golib("Generic", "Convert").of(self.tys(&[from, to])).call([value.loose()])
    }

    fn copy_fields(&mut self, value: cs::Expr, from: TypeId, to: TypeId) -> cs::Expr {
        let go = self.go;
        let (first, again) = self.twice(value);
        let sources = std::iter::once(first).chain(std::iter::repeat(again));
        let copies = (0..go.fields(from).len()).zip(sources).map(|(i, source)| {
            let value = self.as_ours(self.foreign_part(from, Some(i)), source.member(field_name(go, from, i)));
            let value = self.coerce(value, go.fields(from)[i].ty, go.fields(to)[i].ty);
            cs::Expr::Name(field_name(go, to, i)).assign(self.as_theirs(self.foreign_part(to, Some(i)), value))
        });
        let copies = copies.collect();
        cs::Expr::New(self.ty(to), vec![], copies)
    }

    /// The parts of a tuple that is in a variable, with their types.
    pub fn parts_of(&mut self, tuple: &cs::Expr, source: &Expr) -> Vec<(cs::Expr, TypeId)> {
        let types = self.go.tuple(source.ty).unwrap_or_default();
        let is_comma_ok = !matches!(source.kind, ExprKind::Call { .. });
        let part = |(i, ty): (usize, &TypeId)| {
            let item = tuple.clone().member(format!("Item{}", i + 1));
            (if is_comma_ok && i == 1 { self.wrap(item, *ty) } else { item }, *ty)
        };
        types.iter().enumerate().map(part).collect()
    }

    /// Lowers a list of values, or the one expression that gives them all. That needs hoisting to be on.
    pub fn values(&mut self, exprs: &'a [Expr]) -> Vec<(cs::Expr, TypeId)> {
        match exprs {
            [source] if self.go.tuple(source.ty).is_some() => {
                self.evaluate_now(source);
                let tuple = self.expr(source);
                self.parts_of(&tuple, source)
            }
            _ => exprs.iter().map(|expr| (self.expr(expr), expr.ty)).collect(),
        }
    }
}
