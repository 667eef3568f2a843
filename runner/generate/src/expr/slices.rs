//! `a[1:3]`, `s[:2:2]`, `make([]T, 2, 4)`: slices that share memory.

use crate::scope::Scope;
use crate::types::Type;

impl Scope<'_> {
    pub fn slice(&self, ty: &Type, element: &Type, depth: u32) -> String {
        let dice = self.dice;
        let is_array = |ty: &Type| matches!(ty.under(), Type::Array(_, own) if **own == *element);
        match dice.below(7) {
            0..=2 if let Some(array) = self.find_writable(depth, &is_array) => {
                let Type::Array(length, _) = *array.ty.under() else { unreachable!("an array was asked for") };
                let low = dice.below(length - 1);
                let high = dice.between(low + 2..=length);
                let limit = if dice.one_in(3) { format!(":{}", dice.between(high..=length)) } else { String::new() };
                ty.convert(&format!("{}[{low}:{high}{limit}]", array.text))
            }
            0..=4 if let Some(slice) = self.slice_of(element) => {
                let bounds = dice.of(&[":2", ":2:2", "len(@)-2:", ":cap(@)", "cap(@)-2:cap(@)"]);
                ty.convert(&format!("{slice}[{}]", bounds.replace('@', &slice)))
            }
            5 if element.is_plain() => format!("make({ty}, {}, {})", dice.between(2..=3), dice.between(3..=5)),
            _ => self.composite(ty, depth),
        }
    }

    pub fn slice_of(&self, element: &Type) -> Option<String> {
        self.find(0, &|ty| ty.is_slice() && ty.element() == Some(element)).map(|place| place.text)
    }
}
