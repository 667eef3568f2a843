//! `type T struct{ … }`, with `Get` on the value and `Set` on the pointer, unless an embedded field brings them.

use crate::scope::Scope;
use crate::types::{INT, Type};

impl Scope<'_> {
    pub fn named_type(&self, ty: &Type) -> String {
        let embeds = matches!(ty.under(), Type::Struct(fields) if fields.iter().any(|field| field.is_embedded));
        let method = |receiver: &Type, is_writable| {
            let mut scope = Scope { is_static: true, ..self.function(&[]) };
            scope.declare("r", receiver, is_writable);
            scope.declare("n", &INT, false);
            scope
        };
        let mut text = format!("type {ty} {}\n", ty.under());
        if !embeds || self.dice.one_in(3) {
            let scope = method(ty, true);
            // Only the copy changes.
            let change = scope.find_writable(0, &|_| true).filter(|_| ty.is_plain() && self.dice.one_in(3));
            let change = change.map(|place| scope.assign_to(&place)).unwrap_or_default();
            let own = scope.find(0, &|part| part.is_integer() && *part != INT);
            let own = own.map(|place| format!("int({}) + ", place.text)).unwrap_or_default();
            text += &format!("\nfunc (r {ty}) Get(n int) int {{\n{change}return {own}{}\n}}\n", scope.operand(&INT, 1));
        }
        if !embeds || self.dice.one_in(3) {
            let change = method(&ty.pointer(), false).assignment().unwrap_or_default();
            text += &format!("\nfunc (r *{ty}) Set(n int) {{\n{change}}}\n");
        }
        text
    }
}
