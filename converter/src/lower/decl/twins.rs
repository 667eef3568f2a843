//! Stores a field on a type cycle as a twin: a type of the same layout that does not name the cycle.
//!
//! ```text
//! type A struct{ b *B }     public RawPtr field0_;
//! type B struct{ a *A }     public ref Ptr<B> b => ref Unsafe.As<RawPtr, Ptr<B>>(ref field0_);
//! ```

use crate::analyse::Cycles;
use crate::cs::{self, Attribute, Member, MemberKind, Ty};
use crate::lower::Lower;
use crate::tree::*;

impl Lower<'_> {
    pub(super) fn twin(&mut self, cycles: &Cycles<'_>, ty: TypeId) -> Ty {
        let go = self.go;
        if !cycles.leads_back(ty) {
            return self.ty(ty);
        }
        match (&go[ty], go.core(ty)) {
            // Its own fields break the cycle.
            (Type::Named { args, .. }, _) if args.is_empty() => self.ty(ty),
            (_, Type::Pointer(_)) => self.golib_type("RawPtr", []),
            (_, Type::Slice(_)) => self.golib_type("RawSlice", []),
            (_, Type::Interface(_)) => self.golib_type("Any", []),
            _ => {
                let args = self.local_types.args(go, ty);
                let part = |part| {
                    if cycles.holds(ty, part) || !cycles.leads_back(part) {
                        self.twin(cycles, part)
                    } else {
                        self.golib_type("Unit", [])
                    }
                };
                let parts = args.into_iter().map(part).collect();
                self.spell(ty, parts)
            }
        }
    }

    /// The storage, and the property through which code uses it.
    pub(super) fn twin_members(&self, name: &str, storage: &str, ty: Ty, twin: Ty) -> [Member; 2] {
        let view = self
            .compiler_service("Unsafe", "As")
            .of([twin.clone(), ty.clone()])
            .call([cs::Expr::name(storage).by_ref()]);
        [
            Member::new(self.pos, "public", storage, MemberKind::Field(twin, None)),
            Member::new(self.pos, "public", name, MemberKind::Property(Ty::Ref(ty.into()), view.by_ref()))
                .marked([Attribute("UnscopedRef", vec![])]),
        ]
    }
}
