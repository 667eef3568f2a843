//! Which variable's own memory an expression stands for.

use super::{Expr, ExprKind, ObjectId, Package, Type};

impl Package {
    /// The variable that holds the place, if no pointer is on the way to it.
    pub fn holder(&self, place: &Expr) -> Option<ObjectId> {
        match &place.kind {
            ExprKind::Var(variable) => Some(*variable),
            ExprKind::Field(base, path) => self.field_holder(base, path, false),
            ExprKind::Index(base, _) if matches!(self.core(base.ty), Type::Array(..) | Type::Param { .. }) => {
                self.holder(base)
            }
            _ => None,
        }
    }

    /// The holder of a field. A field that is a receiver and a pointer is used as it is, so it needs no holder.
    pub fn field_holder(&self, base: &Expr, path: &[usize], is_receiver: bool) -> Option<ObjectId> {
        let mut ty = base.ty;
        for &index in path {
            if self.pointee(ty).is_some() {
                return None;
            }
            ty = self.fields(ty)[index].ty;
        }
        if is_receiver && self.pointee(ty).is_some() { None } else { self.holder(base) }
    }
}
