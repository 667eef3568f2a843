//! Two imports that do not know each other may each declare the same unnamed struct or interface. This package spells it as
//! one of them does, and recasts what passes to or from the declarations of the other. The two have one layout.
//!
//! ```text
//! b.Move(p)        b.Move(Cast<a_.Struct_X_<nint>, b_.Struct_X_<nint>>(p))
//! b.Origin         View<b_.Struct_X_<nint>, a_.Struct_X_<nint>>(b.Origin)
//! ```

use super::calls::Callee;
use crate::cs::{self, Ty};
use crate::lower::Lower;
use crate::names::{class_name, shape_name};
use crate::tree::*;

/// A type in a declaration of another package.
#[derive(Clone, Copy)]
pub struct Foreign {
    package: PackageId,
    /// As it is declared there, which may be with type parameters.
    declared: TypeId,
    /// With this package's type arguments.
    ty: TypeId,
}

impl<'a> Lower<'a> {
    /// The type of a variable or a function, if its package spells it otherwise.
    pub(super) fn foreign(&self, object: ObjectId, ty: TypeId) -> Option<Foreign> {
        self.in_package_of(object, self.go[object].ty, ty)
    }

    /// The same for the underlying type of a declared type, or for one of its fields.
    pub(super) fn foreign_part(&self, owner: TypeId, field: Option<usize>) -> Option<Foreign> {
        let go = self.go;
        let Type::Named { name, .. } = go[owner] else { return None };
        let [declared, ty] =
            [go[name].ty, owner].map(|ty| field.map_or(go.core_id(ty), |index| go.fields(ty)[index].ty));
        self.in_package_of(name, declared, ty)
    }

    fn in_package_of(&self, object: ObjectId, declared: TypeId, ty: TypeId) -> Option<Foreign> {
        let package = self.go[object].package.filter(|package| *package != PackageId::OWN)?;
        self.differs(package, declared).then_some(Foreign { package, declared, ty })
    }

    fn differs(&self, package: PackageId, declared: TypeId) -> bool {
        self.other_home(package, declared).is_some()
            || self.go.parts(declared).into_iter().any(|part| self.differs(package, part))
    }

    /// The C# name by which a package knows an unnamed type, unless this one knows it by the same.
    fn other_home(&self, package: PackageId, ty: TypeId) -> Option<String> {
        if !matches!(self.go[ty], Type::Struct(_) | Type::Interface(_)) {
            return None;
        }
        let homes = Some(&self.imports.get(&*self.go[package].path)?.shape_homes).filter(|homes| !homes.is_empty())?;
        let name = shape_name(self.go, ty);
        let home = homes.get(&name).filter(|home| self.shape_home(&name) != Some(home))?;
        Some(format!("{}.{name}", class_name(home)))
    }

    fn their_ty(&mut self, foreign: Foreign) -> Ty {
        let Foreign { package, declared, ty } = foreign;
        if !self.differs(package, declared) {
            return self.ty(ty);
        }
        let parts = self.go.parts(declared).into_iter().zip(self.go.parts(ty));
        let parts = parts.map(|(declared, ty)| self.their_ty(Foreign { package, declared, ty })).collect();
        match self.other_home(package, declared) {
            Some(name) => Ty::generic(&name, parts),
            None => self.spell(ty, parts),
        }
    }

    /// The function that shows a place of theirs as one of ours.
    pub(super) fn view(&mut self, foreign: Foreign) -> cs::Expr {
        self.builtin("View").of([self.their_ty(foreign), self.ty(foreign.ty)])
    }

    pub(super) fn as_ours(&mut self, foreign: Option<Foreign>, value: cs::Expr) -> cs::Expr {
        foreign.into_iter().fold(value, |value, foreign| self.view(foreign).call([value]))
    }

    pub(super) fn as_theirs(&mut self, foreign: Option<Foreign>, value: cs::Expr) -> cs::Expr {
        foreign.into_iter().fold(value, |value, foreign| self.cast_to_theirs(foreign).call([value]))
    }

    fn cast_to_theirs(&mut self, foreign: Foreign) -> cs::Expr {
        self.builtin("Cast").of([self.ty(foreign.ty), self.their_ty(foreign)])
    }

    /// Makes a callee recast its arguments and results. `home` is the function, or the type that has the method.
    pub(super) fn recasting(&mut self, callee: Callee, home: ObjectId, function: ObjectId, ty: TypeId) -> Callee {
        let Some(Foreign { package, declared, .. }) = self.in_package_of(home, self.go[function].ty, ty) else {
            return callee;
        };
        let (declared, here) = (self.go.signature(declared), self.go.signature(ty));
        let part = |(declared, ty): (&TypeId, &TypeId)| Foreign { package, declared: *declared, ty: *ty };
        // A method expression's type has the receiver too.
        let params = declared.params.iter().zip(&here.params[here.params.len() - declared.params.len()..]);
        let arguments = params.map(|param| self.cast_to_theirs(part(param))).collect();
        let theirs = declared.results.iter().zip(&here.results).map(|result| self.their_ty(part(result))).collect();
        let types = [Ty::results(theirs), Ty::results(self.tys(&here.results))];
        let result = (!here.results.is_empty()).then(|| self.builtin("Cast").of(types));
        Callee::Recasting(callee.into(), arguments, result)
    }

    pub fn is_recast(&self, callee: &Expr) -> bool {
        callee.function().is_some_and(|function| self.foreign(function, callee.ty).is_some())
    }

    /// A declared function as a value.
    pub(super) fn function_value(&mut self, function: ObjectId, type_args: &[TypeId], ty: TypeId) -> cs::Expr {
        let (name, foreign) = (self.function_name(function, type_args), self.foreign(function, ty));
        let value = name.typed(match foreign {
            Some(foreign) => self.their_ty(foreign),
            None => self.ty(ty),
        });
        self.as_ours(foreign, value)
    }
}
