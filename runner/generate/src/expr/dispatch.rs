//! Chooses an expression for a type. `depth` is how many operators may still nest.

use crate::scope::Scope;
use crate::types::Type;

impl Scope<'_> {
    /// Anything that is assignable to the type.
    pub fn value(&self, ty: &Type, depth: u32) -> String {
        match ty {
            _ if ty.is_basic() && self.dice.one_in(3) => self.constant(ty),
            _ if ty.is_basic() && depth == 0 => self.read(ty, 0).unwrap_or_else(|| self.constant(ty)),
            Type::Interface(_) if self.dice.one_in(2) => self.implementer(ty, depth),
            Type::Named(_, under) if !ty.is_basic() && self.dice.one_in(8) => self.operand(under, depth),
            _ => self.operand(ty, depth),
        }
    }

    /// An expression of exactly the type, which is no constant.
    pub fn operand(&self, ty: &Type, depth: u32) -> String {
        let below = depth.saturating_sub(1);
        let stops = depth == 0 || self.dice.one_in(if ty.is_basic() { 5 } else { 2 });
        if stops && let Some(place) = self.read(ty, below) {
            return place;
        }
        if depth == 0 && ty.is_basic() {
            let number = self.find(0, &Type::is_integer).filter(|_| ty.is_integer() || ty.is_float());
            return number.map_or_else(|| format!("id[{ty}]({})", self.constant(ty)), |place| ty.convert(&place.text));
        }
        if depth > 0 && self.dice.one_in(6) {
            return self.call(ty, below);
        }
        let is_kin = |other: &Type| other != ty && other.under() == ty.under() && !other.is_basic();
        if let Some(place) = self.find(0, &is_kin).filter(|_| self.dice.one_in(2)) {
            return ty.convert(&place.text);
        }
        match ty.under() {
            Type::Bool => self.boolean(below),
            Type::Int(int) => self.integer(ty, *int, below),
            Type::Float(bits) => self.float(ty, *bits, below),
            Type::Complex(bits) => self.complex(ty, *bits, below),
            Type::String => self.string(ty, below),
            Type::Slice(element) => self.slice(ty, element, below),
            Type::Pointer(pointee) => self.pointer(pointee, below),
            Type::Func(result) => self.function_value(ty, result, below),
            Type::Interface(_) => ty.convert(&self.implementer(ty, below)),
            Type::Array(2, element)
                if self.dice.one_in(3)
                    && let Some(slice) = self.slice_of(element) =>
            {
                ty.convert(&slice)
            }
            _ => self.composite(ty, below),
        }
    }

    fn read(&self, ty: &Type, depth: u32) -> Option<String> {
        self.find(depth, &|found| found == ty).map(|place| place.text)
    }
}
