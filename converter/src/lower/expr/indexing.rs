//! Index and slice expressions.
//!
//! ```text
//! v, ok := m[k]      m.Lookup(k)
//! s[1:n]             s.Sub(1, n)
//! a[:]               Elements<byte>(a.Ptr.Raw, 32)
//! ```

use super::has_call;
use crate::cs;
use crate::lower::Lower;
use crate::tree::*;

impl<'a> Lower<'a> {
    pub(super) fn index(&mut self, expr: &'a Expr, base: &'a Expr, index: &'a Expr) -> cs::Expr {
        if let Some(place) = self.element_place(base, index) {
            return place.read();
        }
        match self.map_types(base.ty) {
            Some((key, _)) => {
                let map = self.raw(base);
                map.method(if self.go.tuple(expr.ty).is_some() { "Lookup" } else { "Get" }, [self.fleeting(index, key)])
            }
            None if self.go.basic(base.ty).is_some() => self.raw(base).index(self.subscript(index)),
            None => self
                .golib("Generic", "Index")
                .of(self.tys(&[base.ty, expr.ty]))
                .call([self.expr(base), self.size(index)]),
        }
    }

    /// The key and value types, if the type is a map.
    pub fn map_types(&self, ty: TypeId) -> Option<(TypeId, TypeId)> {
        match *self.go.core(ty) {
            Type::Map(key, value) => Some((key, value)),
            _ => None,
        }
    }

    /// An index. One that is unsigned stays so, for a panic to print it.
    pub(super) fn subscript(&mut self, index: &'a Expr) -> cs::Expr {
        match self.go.basic(index.ty) {
            Some(basic) if index.constant().is_none() && basic != Basic::Int64 => self.raw(index),
            _ => self.size(index),
        }
    }

    /// A bound of a slice expression. Likewise, golib is told of one that may be too large for `nint`.
    fn bound(&mut self, bound: &'a Expr) -> cs::Expr {
        let is_wide = matches!(self.go.basic(bound.ty), Some(Basic::Uint | Basic::Uint64 | Basic::Uintptr));
        if is_wide && bound.constant().is_none() {
            self.builtin("Bound").call([self.raw(bound)])
        } else {
            self.size(bound)
        }
    }

    pub(super) fn slice(&mut self, base: &'a Expr, bounds: [&'a Option<Box<Expr>>; 3], ty: TypeId) -> cs::Expr {
        let whole = match self.go.core(base.ty) {
            Type::Array(..) | Type::Pointer(_) => self.elements(base),
            _ => self.raw(base),
        };
        let [low, high, max] = [0, 1, 2].map(|index| {
            let bound = bounds[index].as_deref()?;
            let calls_follow = bounds[index + 1..].iter().copied().flatten().any(|later| has_call(later));
            let value = self.bound(bound);
            Some(self.ahead_of_calls(bound, value, calls_follow && bound.variable().is_none()))
        });
        let is_whole = low.is_none() && high.is_none();
        let low = low.unwrap_or(cs::Expr::literal(0));
        let raw = match self.go.core(base.ty) {
            _ if is_whole => whole,
            Type::Param { .. } => {
                let (first, again) = if high.is_some() { (whole.clone(), whole) } else { self.twice(whole) };
                let high = high.unwrap_or_else(|| self.golib("Generic", "Len").call([again]));
                self.golib("Generic", "Substring").call([first, low, high])
            }
            Type::Array(..) | Type::Pointer(_)
                if bounds[1..].iter().copied().flatten().any(|b| b.constant().is_none()) =>
            {
                whole.method("SubOfArray", [low].into_iter().chain(high).chain(max))
            }
            _ => whole.method("Sub", [low].into_iter().chain(high).chain(max)),
        };
        self.wrap(raw, ty)
    }

    /// All of an array, or of the one that a pointer points to, as a slice.
    pub fn elements(&mut self, base: &'a Expr) -> cs::Expr {
        let go = self.go;
        let Type::Array(length, element) = *go.core(go.without_pointer(base.ty)) else {
            unreachable!("the type is not an array")
        };
        let start =
            if go.pointee(base.ty).is_some() { self.untyped_pointer(base) } else { self.address(base).member("Raw") };
        self.builtin("Elements").of([self.ty(element)]).call([start, self.length(length).loose()])
    }

    pub fn length(&mut self, length: u64) -> cs::Expr {
        self.raw_constant(&Value::Int(length.into()), &Spelling::Computed, Basic::Int)
    }
}
