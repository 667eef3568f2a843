//! `func(a int) T { return v + a }` and `v.Get`: function values, which read what they capture.

use crate::scope::Scope;
use crate::types::{INT, Type};

impl Scope<'_> {
    pub fn function_value(&self, ty: &Type, result: &Type, depth: u32) -> String {
        let receiver = self.find(depth, &Type::is_getter).filter(|_| *result == INT && self.dice.one_in(2));
        let value = receiver.map(|place| format!("{}.Get", place.text)).unwrap_or_else(|| {
            let mut scope = Scope { is_static: true, ..self.inner() };
            let parameter = scope.fresh("a", &INT, false);
            format!("(func({parameter} int) {result} {{ return {} }})", scope.value(result, depth))
        });
        if ty.is_named() { ty.convert(&value) } else { value }
    }
}
