//! Allocates. What holds no reference and does not escape becomes a local.
//!
//! ```text
//! &Node{}             New<Node>()
//! make([]int, n)      MakeSlice<nint>(n)
//! make([]byte, 8)     Elements<byte>(NewOnStack<Array8<byte>>(out var t_).Raw, 8)
//! ```

use crate::cs;
use crate::lower::Lower;
use crate::tree::*;

impl<'a> Lower<'a> {
    /// A pointer to a new variable with the value.
    pub(super) fn allocate(&mut self, allocation: &Expr, value: cs::Expr, ty: TypeId) -> cs::Expr {
        match value {
            cs::Expr::Default(spelled) if self.go.is_zero_size(ty) => self.builtin("NoSize").of([spelled]).call([]),
            value if self.go.is_large(ty) => self.boxed(Some(value), ty).member("Ptr"),
            value => self.allocate_small(allocation, value),
        }
    }

    fn allocate_small(&mut self, allocation: &Expr, value: cs::Expr) -> cs::Expr {
        let local = self.stays_on_stack(allocation).then(|| cs::Expr::Name(self.fresh("t")).prefix("out var "));
        let function = self.builtin(if local.is_some() { "NewOnStack" } else { "New" });
        match value {
            cs::Expr::Default(ty) => function.of([ty]).call(local),
            value => function.call([value].into_iter().chain(local)),
        }
    }

    /// A new box with the value, or with zero.
    pub fn boxed(&mut self, value: Option<cs::Expr>, ty: TypeId) -> cs::Expr {
        let spelled = self.ty(ty);
        let class = self.golib_type("Box", [spelled]);
        match value.filter(|value| !matches!(value, cs::Expr::Default(_))) {
            Some(value) if self.go.is_large(ty) => {
                cs::Expr::New(class, vec![], vec![cs::Expr::name("V").assign(value)])
            }
            value => cs::Expr::new(class, value.map(cs::Expr::loose)),
        }
    }

    pub(super) fn slice_on_stack(
        &mut self,
        allocation: &Expr,
        array: cs::Expr,
        length: u64,
        element: TypeId,
    ) -> cs::Expr {
        let start = self.allocate_small(allocation, array).member("Raw");
        self.builtin("Elements").of([self.ty(element)]).call([start, cs::Expr::literal(length)])
    }

    /// Converts between a string and bytes, through a local buffer if they fit.
    pub(super) fn short_copy(&mut self, operand: &'a Expr, to: TypeId) -> cs::Expr {
        let function = self.builtin(if self.go.basic(to).is_some() { "ToStr" } else { "ToBytes" });
        let raw = function.call([self.raw(operand), cs::Expr::Name(self.fresh("t")).prefix("out var ")]);
        self.wrap(raw, to)
    }

    pub(super) fn make(&mut self, call: &Expr, args: &'a [Expr]) -> cs::Expr {
        let mut sizes: Vec<cs::Expr> = args.iter().map(|size| self.size(size)).collect();
        match *self.go.core(call.ty) {
            Type::Slice(element) if self.stays_on_stack(call) => {
                let capacity = args.last().and_then(Expr::integer).unwrap_or_default() as u64;
                let spelled = self.ty(element);
                let slice =
                    self.slice_on_stack(call, cs::Expr::Default(self.array_ty(capacity, spelled)), capacity, element);
                if sizes.len() == 1 { slice } else { slice.method("Sub", [cs::Expr::literal(0), sizes.remove(0)]) }
            }
            Type::Slice(element) => self.builtin("MakeSlice").of([self.ty(element)]).call(sizes),
            Type::Chan(_, element) => {
                sizes.resize(1, cs::Expr::literal(0));
                let element = self.ty(element);
                cs::Expr::new(self.golib_type("Chan", [element]), sizes)
            }
            _ => cs::Expr::new(self.ty(self.go.core_id(call.ty)), sizes),
        }
    }
}
