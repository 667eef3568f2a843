//! Casts through `unsafe.Pointer` that no pointer can serve on .NET, but a copy can: of a struct that the CLR may have
//! reordered, and of an interface as its two words.
//!
//! ```text
//! *(*other)(unsafe.Pointer(p))             Pointers.Read<one, other>(p)
//! *(*unsafe.Pointer)(p)                    Pointers.FirstWord(p)
//! (*words)(unsafe.Pointer(&x)).data        New(Pointers.Read<Any, words>(x.Ptr)).V.data
//! *(*words)(unsafe.Pointer(&x)) = w        Pointers.Write<Any, words>(x.Ptr, w)
//! ```

use crate::cs;
use crate::lower::Lower;
use crate::tree::*;

impl<'a> Lower<'a> {
    /// The `p` of `(*T)(unsafe.Pointer(p))`, what that points to, and `T`.
    fn cast(&self, pointer: &'a Expr) -> Option<(&'a Expr, TypeId, TypeId)> {
        let ExprKind::Convert(untyped) = &pointer.kind else { return None };
        let ExprKind::Convert(source) = &untyped.kind else { return None };
        let is_pending = self.go.basic(untyped.ty) == Some(Basic::UnsafePointer) && !self.is_evaluated(pointer);
        Some((&**source, self.go.pointee(source.ty)?, self.go.pointee(pointer.ty)?)).filter(|_| is_pending)
    }

    fn is_words(&self, interface: TypeId, words: TypeId) -> bool {
        let go = self.go;
        let is_word = |ty: TypeId| go.is_zero_size(ty) || matches!(go.core(ty), Type::Basic(_) | Type::Pointer(_));
        go.is_interface(interface)
            && matches!(go.core(words), Type::Struct(_) | Type::Array(2, _))
            && go.parts(go.core_id(words)).into_iter().all(is_word)
    }

    fn read(&mut self, source: &'a Expr, to: TypeId) -> cs::Expr {
        let from = self.go.without_pointer(source.ty);
        self.golib("Pointers", "Read").of(self.tys(&[from, to])).call([self.raw(source)])
    }

    /// The value of `*pointer`, if it reads the first word of what may be no plain pointer, as a pointer or as an address.
    fn first_word(&mut self, pointer: &'a Expr) -> Option<cs::Expr> {
        let (go, ExprKind::Convert(untyped)) = (self.go, &pointer.kind) else { return None };
        if go.basic(untyped.ty) != Some(Basic::UnsafePointer) || go.is_standard() || self.is_evaluated(pointer) {
            return None;
        }
        let is_reference =
            |ty| go.plain_size(ty).is_none() && !matches!(go.core(ty), Type::Struct(_) | Type::Array(..));
        let (from, to) = (self.cast(pointer).map(|(_, from, _)| from), go.pointee(pointer.ty)?);
        let is_address = match go.basic(to)? {
            Basic::UnsafePointer if from.is_none_or(|from| is_reference(from) || go.basic(from).is_some()) => false,
            Basic::Uintptr if from.is_some_and(is_reference) => true,
            _ => return None,
        };
        let word = self.golib("Pointers", "FirstWord").call([self.raw(untyped)]);
        let raw = if is_address { self.golib("Pointers", "Address").call([word]) } else { word };
        Some(self.wrap(raw, to))
    }

    /// The value of `*pointer`, if that is such a cast.
    pub(super) fn read_as(&mut self, pointer: &'a Expr) -> Option<cs::Expr> {
        if let Some(word) = self.first_word(pointer) {
            return Some(word);
        }
        let (go, (source, from, to)) = (self.go, self.cast(pointer)?);
        let applies =
            go.is_reordered(from) || go.is_reordered(to) || self.is_words(from, to) || self.is_words(to, from);
        (applies && !go.is_large(to)).then(|| self.read(source, to))
    }

    /// A pointer to a copy.
    pub(super) fn copy_as(&mut self, source: &'a Expr, to: TypeId) -> cs::Expr {
        self.builtin("New").call([self.read(source, to)])
    }

    /// Makes the base of a field or an element that is only read point to a copy, if it is a cast of an interface.
    pub(super) fn copy_words(&mut self, base: &'a Expr) {
        if let Some((source, _, to)) = self.cast(base).filter(|(_, from, to)| self.is_words(*from, *to)) {
            let copy = self.copy_as(source, to);
            let copy = self.wrap(copy, base.ty);
            self.evaluated.insert(base, copy);
        }
    }

    /// Whether it is the address of an interface that nothing else looks at, so that a copy of the words can stand for it.
    pub(super) fn is_lone_interface(&self, source: &Expr, to: TypeId) -> bool {
        let ExprKind::Address(place) = &source.kind else { return false };
        self.is_words(place.ty, to) && place.variable().is_some_and(|param| self.variables.is_param_used_once(param))
    }

    /// The function that assigns a place, and its first argument, if the place is the words of an interface.
    pub fn words_writer(&mut self, place: &'a Expr) -> Option<(cs::Expr, cs::Expr)> {
        let ExprKind::Deref(pointer) = &place.kind else { return None };
        let (source, from, to) = self.cast(pointer).filter(|(_, from, to)| self.is_words(*from, *to))?;
        Some((self.golib("Pointers", "Write").of(self.tys(&[from, to])), self.raw(source)))
    }
}
