//! Goes between a value and its *raw* form: the C# type that has the operators of its underlying type.
//!
//! ```text
//! d * 2        new Duration(d.v * 2)
//! len(s)       Cast<S, Slice<E>>(s).Len        where S is ~[]E
//! ```

use crate::cs;
use crate::lower::Lower;
use crate::tree::*;

/// How a type holds its raw form.
enum Layer {
    Raw,
    /// In the field `v`, as a value of this type if it is not raw yet.
    Wrapper(Option<TypeId>),
    /// In the layout of this core type.
    Param(TypeId),
}

impl<'a> Lower<'a> {
    fn layer(&self, ty: TypeId) -> Layer {
        let core = self.go.core_id(ty);
        match (&self.go[ty], &self.go[core]) {
            (Type::Param { .. }, _) if core != ty => Layer::Param(core),
            (Type::Named { .. }, Type::Struct(_)) => Layer::Raw,
            (Type::Named { .. }, Type::Interface(_)) => Layer::Wrapper(None),
            (Type::Named { .. }, _) => Layer::Wrapper(Some(core)),
            (Type::Interface(methods), _) if !methods.is_empty() => Layer::Wrapper(None),
            (Type::Basic(Basic::Uintptr) | Type::Chan(Direction::Send | Direction::Recv, _), _) => Layer::Wrapper(None),
            _ => Layer::Raw,
        }
    }

    pub fn raw(&mut self, expr: &'a Expr) -> cs::Expr {
        let value = self.expr(expr);
        self.unwrap(value, expr.ty)
    }

    pub fn unwrap(&mut self, value: cs::Expr, ty: TypeId) -> cs::Expr {
        match self.layer(ty) {
            Layer::Raw => value,
            Layer::Wrapper(None) => value.unwrapped(),
            Layer::Wrapper(Some(inner)) => {
                let value = self.as_ours(self.foreign_part(ty, None), value.unwrapped());
                self.unwrap(value, inner)
            }
            Layer::Param(core) => {
                let value = self.reinterpret(value, ty, core);
                self.unwrap(value, core)
            }
        }
    }

    pub fn wrap(&mut self, raw: cs::Expr, ty: TypeId) -> cs::Expr {
        match self.layer(ty) {
            Layer::Raw => raw,
            Layer::Wrapper(None) => raw.wrap(self.ty(ty)),
            Layer::Wrapper(Some(inner)) => {
                let value = self.wrap(raw, inner);
                self.as_theirs(self.foreign_part(ty, None), value).wrap(self.ty(ty))
            }
            Layer::Param(core) => {
                let value = self.wrap(raw, core);
                self.reinterpret(value, core, ty)
            }
        }
    }

    /// Views a value as another type of the same layout.
    pub fn reinterpret(&mut self, value: cs::Expr, from: TypeId, to: TypeId) -> cs::Expr {
        self.builtin("Cast").of(self.tys(&[from, to])).call([value.loose()])
    }
}
