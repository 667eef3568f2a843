//! Chooses the types of a program, each made of earlier ones.

use std::rc::Rc;

use crate::scope::Scope;
use crate::types::{ANY, Field, GETTER, INT, INTEGERS, SETTER, Type};

/// The most values that a part of a type may hold.
const PART_WEIGHT: u32 = 4;

impl Scope<'_> {
    /// Gives the declarations of those that have a name.
    pub fn choose_types(&mut self) -> Vec<String> {
        let dice = self.dice;
        let others = [Type::Bool, Type::String, Type::String, Type::Float(32), Type::Float(64)];
        self.types = vec![dice.of(&INTEGERS), dice.of(&INTEGERS), dice.of(&others)];
        if dice.one_in(5) {
            self.types.push(Type::Complex(dice.of(&[64, 128])));
        }
        let mut declarations = Vec::new();
        for _ in 0..dice.between(3..=5) {
            let mut ty = self.next_type();
            let may_have_methods = !matches!(ty, Type::Pointer(_) | Type::Interface(_) | Type::Cell(_) | Type::Bool);
            let is_struct = matches!(ty, Type::Struct(_));
            if may_have_methods && (ty.is_basic() || if is_struct { !dice.one_in(8) } else { dice.one_in(5) }) {
                ty = Type::Named(self.global_name("T").into(), ty.into());
                declarations.push(self.named_type(&ty));
            }
            self.types.push(ty);
        }
        declarations
    }

    fn next_type(&self) -> Type {
        let dice = self.dice;
        let has_named = self.types.iter().any(Type::is_named);
        match dice.below(18) {
            0..=4 => self.struct_type(),
            5 | 6 => Type::Array(dice.between(2..=4), self.part(|ty| ty.weight() <= 3)),
            7..=9 => Type::Slice(self.part(|_| true)),
            10 => Type::Map(self.part(Type::is_key), self.part(Type::is_plain)),
            11 | 12 => Type::Pointer(self.part(|_| true)),
            13 => Type::Func(if dice.one_in(2) { INT.into() } else { self.part(|_| true) }),
            14 if has_named => dice.of(&[GETTER, SETTER]),
            14 | 15 => dice.of(&[ANY, Type::Cell(self.part(|_| true))]),
            _ => self.part(Type::is_basic).under().clone(),
        }
    }

    fn part(&self, is_fit: impl Fn(&Type) -> bool) -> Rc<Type> {
        // The later of two, since later types are the richer ones.
        let fit: Vec<_> = self.types.iter().filter(|ty| ty.weight() <= PART_WEIGHT && is_fit(ty)).collect();
        let [a, b] = [(); 2].map(|()| self.dice.below(fit.len() as u32));
        fit[a.max(b) as usize].clone().into()
    }

    /// It embeds at most one type, so no selector is ambiguous.
    fn struct_type(&self) -> Type {
        let field = |_| Field { name: self.name("f"), ty: (*self.part(|_| true)).clone(), is_embedded: false };
        let mut fields: Vec<_> = (0..self.dice.between(1..=3)).map(field).collect();
        if let Some(named) = self.type_that(Type::is_named).filter(|_| !self.dice.one_in(4)) {
            let ty = if self.dice.one_in(3) { named.pointer() } else { named.clone() };
            fields.truncate(2);
            fields.push(Field { name: named.to_string(), ty, is_embedded: true });
        }
        Type::Struct(self.dice.shuffled(fields).into())
    }
}
