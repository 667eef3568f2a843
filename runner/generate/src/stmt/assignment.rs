//! `a = x`, `a <<= n`, `a++`, `a[i], i = x, y`.

use crate::expr::Place;
use crate::layout::list;
use crate::scope::Scope;
use crate::types::Type;

impl Scope<'_> {
    pub fn assignment(&self) -> Option<String> {
        let place = self.find_writable(2, &|_| true)?;
        // What is written is often written again before it is printed.
        let echo = place.ty.is_basic() && !self.is_static && self.dice.one_in(2);
        Some(self.assign_to(&place) + &if echo { format!("println(\"now\", {})\n", place.text) } else { String::new() })
    }

    pub fn assign_to(&self, Place { text, ty }: &Place) -> String {
        let dice = self.dice;
        match ty.under() {
            _ if dice.one_in(2) => format!("{text} = {}\n", self.value(ty, 3)),
            Type::Int(_) | Type::Float(_) | Type::Complex(_) if dice.one_in(4) => {
                format!("{text}{}\n", dice.of(&["++", "--"]))
            }
            Type::Int(int) => {
                let (operator, right) = self.integer_operation(ty, *int, 2);
                format!("{text} {operator}= {right}\n")
            }
            Type::Float(_) | Type::Complex(_) => format!("{text} {}= {}\n", dice.of(&["+", "-"]), self.value(ty, 2)),
            Type::String => format!("{text} += {}\n", self.constant(ty)),
            _ => format!("{text} = {}\n", self.operand(ty, 2)),
        }
    }

    pub fn parallel_assignment(&self) -> Option<String> {
        let first = self.find_writable(1, &|_| true)?;
        if self.dice.one_in(2) {
            let second = self.find_writable(1, &|ty| *ty == first.ty)?;
            return Some(format!("{0}, {1} = {1}, {0}\n", first.text, second.text));
        }
        // A later place may be indexed by an earlier one.
        let indexed = self.find(0, &Type::is_slice).filter(|_| first.ty.is_integer()).and_then(|slice| {
            Some(Place { text: format!("{}[{}&1]", slice.text, first.text), ty: slice.ty.element()?.clone() })
        });
        let second = indexed.or_else(|| self.find_writable(1, &|_| true))?;
        let third = self.find_writable(1, &|_| true).filter(|_| self.dice.one_in(3));
        let places: Vec<_> = [first, second].into_iter().chain(third).collect();
        let values = match &places[..] {
            [a, b] if self.dice.one_in(3) => {
                // A result is converted to an interface as it is assigned.
                let result = |ty: &Type| if ty.is_interface() { self.implementer(ty, 1) } else { self.operand(ty, 1) };
                format!("both({}, {})", result(&a.ty), result(&b.ty))
            }
            _ => list(places.iter().map(|place| self.value(&place.ty, 1))),
        };
        Some(format!("{} = {values}\n", list(places.iter().map(|place| &place.text))))
    }
}
