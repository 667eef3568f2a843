//! Composite literals.
//!
//! ```text
//! Point{1, 2}             new Point { X = 1, Y = 2 }
//! []string{a, b}          SliceOf(new Str[] { a, b })
//! map[string]int{k: 1}    new Map<Str, nint>(1) { [k] = 1 }
//! ```

use crate::cs::{self, Ty};
use crate::lower::Lower;
use crate::names::field_name;
use crate::tree::*;

/// C# builds a collection expression on the stack, so longer lists of values go through an array.
const LONGEST_STACK_LIST: usize = 16;
/// Every element up to the last one given is written out.
const MOST_ELEMENTS: usize = 1 << 22;

impl<'a> Lower<'a> {
    pub(super) fn composite(&mut self, literal: &Expr, elements: &'a [Element], ty: TypeId) -> cs::Expr {
        let go = self.go;
        let core = go.core_id(ty);
        let raw = match go[core] {
            // An inner literal may leave out its `&T`.
            Type::Pointer(target) => {
                let value = self.composite(literal, elements, target);
                self.allocate(literal, value, target)
            }
            Type::Struct(_) | Type::Array(..) if elements.is_empty() => return cs::Expr::Default(self.ty(ty)),
            Type::Struct(_) if go.is_param(ty) => {
                let value = self.composite(literal, elements, core);
                return self.retype(value, core, ty);
            }
            Type::Struct(ref fields) => {
                let set = |e: &'a Element| {
                    cs::Expr::Name(field_name(go, ty, e.index)).assign(self.coerced(&e.value, fields[e.index].ty))
                };
                // A blank field stays zero.
                let mut initialisers: Vec<_> = elements.iter().map(set).zip(elements).collect();
                initialisers.retain(|(_, element)| fields[element.index].name != "_");
                let initialisers = initialisers.into_iter().map(|(initialiser, _)| initialiser).collect();
                cs::Expr::New(self.ty(ty), vec![], initialisers)
            }
            Type::Map(key, value) => {
                let mut entry = |e: &'a Element| {
                    let key = e.key.as_ref().map(|k| self.coerced(k, key).loose());
                    cs::Expr::Collection(key.into_iter().collect()).assign(self.coerced(&e.value, value))
                };
                let entries = elements.iter().map(&mut entry).collect();
                cs::Expr::New(
                    self.ty(core),
                    Vec::from_iter((!elements.is_empty()).then(|| cs::Expr::literal(elements.len()))),
                    entries,
                )
            }
            Type::Slice(element) if self.escapes.stays(literal) => {
                let length = Element::length(elements) as u64;
                let array = self.array_literal(elements, length, element);
                self.slice_on_stack(literal, array, length, element)
            }
            Type::Slice(element) => {
                let items = self.items(elements, element);
                let element = self.ty(element);
                self.slice_of(element, items)
            }
            Type::Array(length, element) => self.array_literal(elements, length, element),
            _ => unreachable!("the type has no literals"),
        };
        self.wrap(raw, ty)
    }

    fn array_literal(&mut self, elements: &'a [Element], length: u64, ty: TypeId) -> cs::Expr {
        let (items, element) = (self.items(elements, ty), self.ty(ty));
        let is_data = self.go.basic(ty).is_some() && items.iter().all(|item| matches!(item, cs::Expr::Literal(_)));
        let list = if is_data || items.len() <= LONGEST_STACK_LIST {
            cs::Expr::Collection(items)
        } else {
            cs::Expr::NewArray(element.clone(), items)
        };
        self.builtin("ArrayOf").of([self.array_ty(length, element.clone()), element]).call([list])
    }

    pub fn slice_of(&self, element: Ty, items: Vec<cs::Expr>) -> cs::Expr {
        if items.is_empty() {
            return self.builtin("MakeSlice").of([element]).call([cs::Expr::literal(0)]);
        }
        self.builtin("SliceOf").call([cs::Expr::NewArray(element, items)])
    }

    /// The elements by index, with zeros in the gaps.
    fn items(&mut self, elements: &'a [Element], ty: TypeId) -> Vec<cs::Expr> {
        let length = Element::length(elements);
        if length > MOST_ELEMENTS {
            return vec![self.unsupported("an array or slice literal with an index above 4194303")];
        }
        let mut items = vec![cs::Expr::literal("default"); length];
        for element in elements {
            items[element.index] = self.coerced(&element.value, ty).loose();
        }
        items
    }
}
