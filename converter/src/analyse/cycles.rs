//! Finds the fields that the CLR cannot load as they are: those that lead back to their own struct through the
//! argument of a generic struct, such as `Ptr<T>`.

use std::collections::HashSet;

use crate::tree::*;

/// The cycles through one declared type.
pub struct Cycles<'a> {
    package: &'a Package,
    declared: ObjectId,
}

impl<'a> Cycles<'a> {
    pub fn through(package: &'a Package, declared: ObjectId) -> Self {
        Self { package, declared }
    }

    /// Whether a field of this type must be stored as a twin that does not name the cycle.
    pub fn needs_twin(&self, field: TypeId) -> bool {
        let package = self.package;
        let is_plain = |ty: TypeId| matches!(&package[ty], Type::Named { args, .. } if args.is_empty());
        match package[field] {
            // The CLR allows a struct to be the direct argument of its own field's type.
            Type::Pointer(target) | Type::Slice(target) if target == package[self.declared].ty && is_plain(target) => {
                package[self.declared].scope.is_some()
            }
            _ => !is_plain(field) && self.leads_back(field),
        }
    }

    /// Whether loading the type loads the declared one.
    pub fn leads_back(&self, ty: TypeId) -> bool {
        self.search(ty, &mut HashSet::new())
    }

    fn search(&self, ty: TypeId, seen: &mut HashSet<TypeId>) -> bool {
        let package = self.package;
        let mut next = package.parts(ty);
        match package[ty] {
            Type::Map(..) | Type::Func(_) | Type::Chan(Direction::Both, _) => return false,
            Type::Named { name, .. } if name == self.declared => return true,
            Type::Named { name, underlying, .. } if package[name].is_own() && !package.is_interface(ty) => {
                next.push(underlying)
            }
            _ => {}
        }
        seen.insert(ty) && next.into_iter().any(|part| self.search(part, seen))
    }

    /// Whether a value of type `outer` has one of type `inner` in its own memory.
    pub fn holds(&self, outer: TypeId, inner: TypeId) -> bool {
        outer == inner
            || match self.package.core(outer) {
                Type::Array(_, element) => self.holds(*element, inner),
                Type::Struct(fields) => fields.iter().any(|field| self.holds(field.ty, inner)),
                _ => false,
            }
    }
}
