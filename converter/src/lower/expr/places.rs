//! Places in memory: a root, and steps into it. The same place can be read, assigned or have its address taken.
//!
//! ```text
//! p.a[i]         p.V.a.At(i)
//! &p.a[i]        p.At(ref p.V.a.At(i))
//! &x             x.Ptr
//! ```

use super::foreign_shapes::Foreign;
use crate::cs::{self, Ty};
use crate::lower::Lower;
use crate::lower::decl::box_name;
use crate::names::field_name;
use crate::tree::*;

/// A pointer to a longer array may be a cast that only means "many", to a type that the CLR cannot load.
const LONGEST_NAMED_ARRAY: u64 = 1 << 16;

pub struct Place {
    root: Root,
    steps: Vec<Step>,
}

enum Root {
    Value(cs::Expr),
    /// The variable, and its box.
    Boxed(cs::Expr, cs::Expr),
    /// A local that stays on the stack.
    Local(cs::Expr),
    Pointer(cs::Expr),
    /// A slice and an index.
    Element(cs::Expr, cs::Expr),
}

enum Step {
    Field {
        name: String,
        is_zero_size: bool,
    },
    At(cs::Expr),
    /// A function that shows the place as another type.
    View(cs::Expr),
    /// A function that gives an element of a type parameter's array, and the index.
    GenericAt(cs::Expr, cs::Expr),
}

impl Place {
    pub fn value(value: cs::Expr) -> Self {
        Self::at(Root::Value(value))
    }

    fn at(root: Root) -> Self {
        Self { root, steps: vec![] }
    }

    fn then(mut self, step: Step) -> Self {
        self.steps.push(step);
        self
    }

    /// The place as a C# expression, which can also be assigned.
    pub fn read(self) -> cs::Expr {
        let root = match self.root {
            Root::Value(value) | Root::Boxed(value, _) | Root::Local(value) => value,
            Root::Pointer(pointer) => pointer.member("V"),
            Root::Element(slice, index) => slice.index(index),
        };
        self.steps.into_iter().fold(root, |base, step| match step {
            Step::Field { name, .. } => base.member(name),
            Step::View(function) => function.call([base]),
            Step::At(index) => base.method("At", [index]),
            Step::GenericAt(function, index) => function.call([base.by_ref(), index]),
        })
    }
}

impl<'a> Lower<'a> {
    pub fn variable_value(&mut self, variable: ObjectId) -> cs::Expr {
        let name = cs::Expr::Name(self.name_of(variable));
        match self.go[variable].scope {
            Some(_) if self.is_boxed(variable) => name.member("V"),
            Some(_) => name,
            None => self.as_ours(self.foreign(variable, self.go[variable].ty), name),
        }
    }

    pub fn place(&mut self, expr: &'a Expr) -> Place {
        let go = self.go;
        match &expr.kind {
            _ if self.is_evaluated(expr) => Place::value(self.expr(expr)),
            ExprKind::Var(variable) if self.is_boxed(*variable) => {
                let object = &go[*variable];
                let boxed = if object.scope.is_some() {
                    self.name_of(*variable)
                } else {
                    self.beside(*variable, &box_name(&object.name))
                };
                let (value, foreign) = (cs::Expr::Name(self.name_of(*variable)), self.foreign(*variable, expr.ty));
                let value = if object.scope.is_some() { value.member("V") } else { value };
                self.viewed(foreign, Place::at(Root::Boxed(value, cs::Expr::Name(boxed))))
            }
            ExprKind::Var(variable) if self.variables.is_on_stack(*variable) => Place::at(Root::Local(self.expr(expr))),
            ExprKind::Deref(pointer) => Place::at(Root::Pointer(self.raw(pointer))),
            ExprKind::Field(base, path) => {
                let place = self.place(base);
                self.select(place, base.ty, path).0
            }
            ExprKind::Index(base, index) => {
                self.element_place(base, index).unwrap_or_else(|| Place::value(self.expr(expr)))
            }
            _ => Place::value(self.expr(expr)),
        }
    }

    /// Follows fields from a place of the given type, through any pointers on the way.
    pub(super) fn select(&mut self, mut place: Place, mut ty: TypeId, path: &[usize]) -> (Place, TypeId) {
        for &index in path {
            (place, ty) = self.through_pointer(place, ty);
            let field = self.go.fields(ty)[index].ty;
            place = place
                .then(Step::Field { name: field_name(self.go, ty, index), is_zero_size: self.go.is_zero_size(field) });
            place = self.viewed(self.foreign_part(ty, Some(index)), place);
            ty = field;
        }
        (place, ty)
    }

    fn viewed(&mut self, foreign: Option<Foreign>, place: Place) -> Place {
        foreign.into_iter().fold(place, |place, foreign| place.then(Step::View(self.view(foreign))))
    }

    /// What the place points to, if it holds a pointer; otherwise the place itself.
    pub(super) fn through_pointer(&mut self, place: Place, ty: TypeId) -> (Place, TypeId) {
        match self.go.pointee(ty) {
            Some(target) => (Place::at(Root::Pointer(self.unwrap(place.read(), ty))), target),
            None => (place, ty),
        }
    }

    /// An element of a slice or an array. Those of maps and strings are no places.
    pub(super) fn element_place(&mut self, base: &'a Expr, index: &'a Expr) -> Option<Place> {
        let go = self.go;
        let array = go.without_pointer(base.ty);
        Some(match *go.core(array) {
            Type::Slice(_) => Place::at(Root::Element(self.raw(base), self.subscript(index))),
            Type::Array(length, _) if array != base.ty && length > LONGEST_NAMED_ARRAY => {
                Place::at(Root::Element(self.elements(base), self.subscript(index)))
            }
            Type::Array(..) if !go.is_param(array) => {
                let place = self.place(base);
                let (mut place, _) = self.through_pointer(place, base.ty);
                if array != go.core_id(array) {
                    place = place.then(Step::Field { name: "v".into(), is_zero_size: false });
                    place = self.viewed(self.foreign_part(array, None), place);
                }
                place.then(Step::At(self.subscript(index)))
            }
            Type::Array(..) | Type::Param { .. } if self.is_addressable(base) => {
                let function = self.golib("Generic", "Element").of(self.generic_index_types(base.ty)?);
                self.place(base).then(Step::GenericAt(function, self.size(index)))
            }
            _ => return None,
        })
    }

    /// A type parameter and its element, if all of its terms have elements that can be assigned.
    fn generic_index_types(&mut self, param: TypeId) -> Option<Vec<Ty>> {
        let Type::Param { terms, .. } = &self.go[param] else { return None };
        let assignable = terms.iter().all(|term| !matches!(self.go[*term], Type::Basic(_) | Type::Map(..)));
        assignable.then(|| self.tys(&[param, self.go.element(terms[0])]))
    }

    fn is_addressable(&self, expr: &Expr) -> bool {
        let go = self.go;
        match &expr.kind {
            ExprKind::Var(_) | ExprKind::Deref(_) => true,
            ExprKind::Field(base, _) => go.pointee(base.ty).is_some() || self.is_addressable(base),
            ExprKind::Index(base, _) => match go.core(base.ty) {
                Type::Array(..) => self.is_addressable(base),
                other => matches!(other, Type::Slice(_) | Type::Pointer(_)),
            },
            _ => false,
        }
    }

    /// `&operand`, as a `Ptr`.
    pub fn address(&mut self, operand: &'a Expr) -> cs::Expr {
        // No conversion has an address, so this is one that the front end has added.
        if matches!(operand.kind, ExprKind::Convert(_)) {
            return self.unsupported("the address of the Data of a header of package reflect");
        }
        let place = self.place(operand);
        self.address_of(place, operand.ty)
    }

    pub(super) fn address_of(&mut self, mut place: Place, ty: TypeId) -> cs::Expr {
        if matches!(place.root, Root::Boxed(..)) && place.steps.is_empty() && self.go.is_zero_size(ty) {
            return self.builtin("NoSize").of([self.ty(ty)]).call([]);
        }
        // A field of no size has no storage, so it shares the address of its struct.
        let unstored = place.steps.iter().position(|step| matches!(step, Step::Field { is_zero_size: true, .. }));
        if let Some(first) = unstored.filter(|_| self.go.is_zero_size(ty)) {
            place.steps.truncate(first);
            return self.stored_address(place).member("Raw").member("As").of([self.ty(ty)]).call([]);
        }
        self.stored_address(place)
    }

    fn stored_address(&mut self, Place { root, steps }: Place) -> cs::Expr {
        let (owner, inside) = match root {
            Root::Value(_) => return self.unsupported("the address of a value that is not in a variable"),
            Root::Local(_) => return self.builtin("OnStack").call([Place { root, steps }.read().by_ref()]),
            Root::Boxed(value, boxed) => (boxed.member("Ptr"), Root::Value(value)),
            Root::Pointer(pointer) if steps.is_empty() => return pointer.method("Checked", []),
            Root::Element(slice, index) if steps.is_empty() => return slice.method("Addr", [index]),
            Root::Pointer(pointer) => {
                let (first, again) = self.twice(pointer);
                (first, Root::Pointer(again))
            }
            Root::Element(slice, index) => {
                let (first, again) = self.twice(slice.method("Addr", [index]));
                (first, Root::Pointer(again))
            }
        };
        if steps.is_empty() { owner } else { owner.method("At", [Place { root: inside, steps }.read().by_ref()]) }
    }
}
