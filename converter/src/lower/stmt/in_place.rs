//! A slice in memory that is appended to or resliced. Its pointer's owner mostly stays, and storing that again is slow.
//!
//! ```text
//! b.buf = append(b.buf, c)      AppendTo(ref b.V.buf, c);
//! b.buf = b.buf[:n]             Reslice(ref b.V.buf, 0, n);
//! ```

use crate::cs;
use crate::lower::Lower;
use crate::tree::*;

impl Lower<'_> {
    /// The assignment of a lowered value to its lowered target, if the value is an append to that target or a part of it.
    pub(super) fn changed_in_place(&self, place: &Expr, target: &cs::Expr, value: &cs::Expr) -> Option<cs::Expr> {
        // The JIT keeps the fields of a local in registers, unless it is passed by `ref`.
        if self.go.holder(place).is_some_and(|variable| self.go[variable].scope.is_some() && !self.is_boxed(variable)) {
            return None;
        }
        let (target, value) = match value {
            cs::Expr::Wrap(_, inner) => (&target.clone().unwrapped(), &**inner),
            _ => (target, value),
        };
        let cs::Expr::Call(function, args) = value else { return None };
        if let cs::Expr::Member(slice, method) = &**function
            && method == "Sub"
            && args.len() < 3
            && is_same(slice, target)
            && matches!(self.go.core(place.ty), Type::Slice(_))
        {
            return Some(self.builtin("Reslice").call([target.clone().by_ref()].into_iter().chain(args.clone())));
        }
        let name = ["Append", "AppendSlice"].into_iter().find(|name| is_same(function, &self.builtin(name)))?;
        let [slice, more] = &args[..] else { return None };
        is_same(slice, target).then(|| self.builtin(&format!("{name}To")).call([slice.clone().by_ref(), more.clone()]))
    }
}

/// Whether both are one name, or one chain of members and indexes.
fn is_same(a: &cs::Expr, b: &cs::Expr) -> bool {
    use cs::Expr::*;
    match (a, b) {
        (Name(a), Name(b)) | (Literal(a), Literal(b)) => a == b,
        (Member(a, x), Member(b, y)) => x == y && is_same(a, b),
        (Index(a, x), Index(b, y)) => is_same(x, y) && is_same(a, b),
        _ => false,
    }
}
