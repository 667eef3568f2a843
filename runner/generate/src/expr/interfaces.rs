//! What an interface holds, and `x.Get(n)` in each of its forms.

use crate::scope::Scope;
use crate::types::{ANY, GETTER, INT, SETTER, Type};

impl Type {
    pub fn is_getter(&self) -> bool {
        self.is_named() || *self == GETTER || self.is_setter()
    }

    pub fn is_setter(&self) -> bool {
        *self == SETTER || matches!(self, Self::Pointer(pointee) if pointee.is_named())
    }
}

impl Scope<'_> {
    /// An operand of another type, which is assignable to the interface.
    pub fn implementer(&self, interface: &Type, depth: u32) -> String {
        if *interface != SETTER && self.dice.one_in(3) {
            let is_wider = |ty: &Type| ty != interface && (*interface == ANY || ty.is_getter());
            if let Some(place) = self.find(depth, &is_wider) {
                return place.text;
            }
        }
        // The type that is chosen holds no interface, or a literal might never end.
        let ty = if *interface == ANY {
            self.type_that(Type::is_comparable).filter(|ty| !matches!(ty, Type::Pointer(_)) || depth > 0)
        } else {
            self.type_that(Type::is_named)
        };
        let first = self.types.iter().find(|ty| *interface == ANY || ty.is_named());
        let ty = ty.filter(|ty| depth > 0 || ty.is_plain()).or(first.cloned()).expect("it follows a named type");
        let by_pointer = *interface == SETTER || ty.is_named() && self.dice.one_in(2);
        self.operand(&if by_pointer { ty.pointer() } else { ty }, depth)
    }

    pub fn get_call(&self, depth: u32) -> Option<String> {
        let may_call = |ty: &Type| ty.is_getter() && !self.is_quiet && !(self.is_static && ty.is_interface());
        let receiver = self.find(depth, &may_call).filter(|_| self.is_outside_methods())?;
        let argument = self.value(&INT, depth);
        Some(match self.dice.below(5) {
            0 => format!("({}).Get({}, {argument})", receiver.ty, receiver.text),
            1 if !self.is_static => format!("Getter({}).Get({argument})", receiver.text),
            _ => format!("{}.Get({argument})", receiver.text),
        })
    }

    /// A method must not call itself.
    fn is_outside_methods(&self) -> bool {
        self.variables.iter().all(|variable| *variable.name != *"r")
    }
}
