//! `&v.f[1]`, `&T{}`, `new(x)`, `(*[2]T)(s)`: mostly pointers into what exists.

use crate::scope::Scope;
use crate::types::Type;

impl Scope<'_> {
    pub fn pointer(&self, pointee: &Type, depth: u32) -> String {
        let dice = self.dice;
        let is_kin = |ty: &Type| ty.under() == pointee.under() && ty.is_param() == pointee.is_param();
        if let Some(place) = self.find_writable(depth, &is_kin).filter(|_| !dice.one_in(4)) {
            let address = format!("&{}", place.text);
            return if place.ty == *pointee { format!("({address})") } else { pointee.pointer().convert(&address) };
        }
        match pointee.under() {
            Type::Array(2, element) if let Some(slice) = self.slice_of(element) => pointee.pointer().convert(&slice),
            Type::Struct(_) | Type::Array(..) | Type::Cell(_) => format!("(&{})", self.composite(pointee, depth)),
            _ if pointee.is_plain() && dice.one_in(2) => format!("new({pointee})"),
            _ => format!("new({})", self.operand(pointee, depth)),
        }
    }
}
