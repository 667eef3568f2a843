//! `T{a, b}`, `T{f2: b}`, `[3]int{2: a, 0: b}`, `map[K]V{k: v}`.

use crate::layout::list;
use crate::scope::Scope;
use crate::types::Type;

impl Scope<'_> {
    pub fn composite(&self, ty: &Type, depth: u32) -> String {
        let dice = self.dice;
        let depth = if ty.weight() > 3 { 0 } else { depth };
        let (parts, may_omit): (Vec<(String, &Type)>, bool) = match ty.under() {
            Type::Struct(fields) => (fields.iter().map(|field| (field.name.clone(), &field.ty)).collect(), true),
            Type::Cell(item) => (vec![("item".into(), item)], true),
            Type::Array(length, element) => (numbered(*length, element), true),
            Type::Slice(element) => (numbered(dice.between(2..=3), element), false),
            Type::Map(key, element) if key.is_integer() => (numbered(2, element), true),
            Type::Map(key, element) => (vec![(self.key(key, depth), element)], true),
            _ => unreachable!("{ty} has no composite literal"),
        };
        let elements = if ty.is_map() || dice.one_in(3) {
            let kept = parts.iter().filter(|(_, ty)| !(may_omit && ty.is_plain() && dice.one_in(3)));
            list(dice.shuffled(kept).iter().map(|(key, ty)| format!("{key}: {}", self.value(ty, depth))))
        } else {
            list(parts.iter().map(|(_, ty)| self.value(ty, depth)))
        };
        format!("({ty}{{{elements}}})")
    }
}

fn numbered(count: u32, element: &Type) -> Vec<(String, &Type)> {
    (0..count).map(|index| (index.to_string(), element)).collect()
}
