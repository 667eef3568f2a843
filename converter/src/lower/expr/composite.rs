//! Composite literals.
//!
//! ```text
//! Point{1, 2}             new Point { X = 1, Y = 2 }
//! []string{a, b}          SliceOf(new Str[] { a, b })
//! map[string]int{k: 1}    new Map<Str, nint>(1) { [k] = 1 }
//! ```

use super::has_call;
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
                    let value = self.coerced(&e.value, fields[e.index].ty);
                    let value = self.as_theirs(self.foreign_part(ty, Some(e.index)), value);
                    cs::Expr::Name(field_name(go, ty, e.index)).assign(value)
                };
                // A blank field stays zero.
                let mut initialisers: Vec<_> = elements.iter().map(set).zip(elements).collect();
                initialisers.retain(|(_, element)| fields[element.index].name != "_");
                let initialisers = initialisers.into_iter().map(|(initialiser, _)| initialiser).collect();
                cs::Expr::New(self.ty(ty), vec![], initialisers)
            }
            Type::Map(key, value) => {
                let (entries, part) = self.table(literal, |lower| lower.entries(elements, [key, value]));
                let size = Vec::from_iter((!elements.is_empty()).then(|| cs::Expr::literal(elements.len())));
                let map = self.ty(core);
                let initialiser = |(key, value)| cs::Expr::Collection(vec![key]).assign(value);
                match part {
                    Some(part) => self.filled(cs::Expr::new(map, size), &entries, part),
                    None => cs::Expr::New(map, size, entries.into_iter().map(initialiser).collect()),
                }
            }
            Type::Slice(element) if self.stays_on_stack(literal) => {
                let length = Element::length(elements) as u64;
                let array = self.array_literal(literal, elements, length, element);
                self.slice_on_stack(literal, array, length, element)
            }
            Type::Slice(element) => {
                let ((items, part), element) = (self.items(literal, elements, element), self.ty(element));
                match part {
                    Some(part) => self.builtin("SliceOf").call([self.joined(element, &items, part)]),
                    None => self.slice_of(element, items),
                }
            }
            Type::Array(length, element) => self.array_literal(literal, elements, length, element),
            _ => unreachable!("the type has no literals"),
        };
        self.wrap(raw, ty)
    }

    fn entries(&mut self, elements: &'a [Element], types: [TypeId; 2]) -> Vec<(cs::Expr, cs::Expr)> {
        let parts = |element: &'a Element| [element.key.as_ref().expect("a map's elements have keys"), &element.value];
        let last_call = elements.iter().rposition(|element| parts(element).into_iter().any(has_call)).unwrap_or(0);
        let entry = |(index, element)| {
            let [key, value] = parts(element);
            let lowered = (self.coerced(key, types[0]), self.coerced(value, types[1]));
            let key = self.ahead_of_calls(key, lowered.0, index < last_call).loose();
            (key, self.ahead_of_calls(value, lowered.1, index < last_call))
        };
        elements.iter().enumerate().map(entry).collect()
    }

    fn array_literal(&mut self, literal: &Expr, elements: &'a [Element], length: u64, ty: TypeId) -> cs::Expr {
        let ((items, part), element) = (self.items(literal, elements, ty), self.ty(ty));
        let is_data = self.go.basic(ty).is_some() && items.iter().all(|item| matches!(item, cs::Expr::Literal(_)));
        let list = if let Some(part) = part {
            self.joined(element.clone(), &items, part)
        } else if is_data || items.len() <= LONGEST_STACK_LIST {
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

    /// The elements by index, with zeros in the gaps, and how many go in each part of a long table.
    fn items(&mut self, literal: &Expr, elements: &'a [Element], ty: TypeId) -> (Vec<cs::Expr>, Option<usize>) {
        let length = Element::length(elements);
        if length > MOST_ELEMENTS {
            return (vec![self.unsupported("an array or slice literal with an index above 4194303")], None);
        }
        let (items, part) = self.table(literal, |lower| {
            let mut items = vec![cs::Expr::literal("default"); length];
            for element in elements {
                items[element.index] = lower.coerced(&element.value, ty).loose();
            }
            items
        });
        let is_data = self.is_data(ty) && elements.iter().all(|element| element.value.constant().is_some());
        (self.within_fields(items, ty), part.filter(|_| !is_data))
    }
}
