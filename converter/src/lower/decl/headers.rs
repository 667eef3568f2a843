//! A struct with the shape of a string's or slice's header keeps its order, so that unsafe code can cast to it.
//! The CLR would put the integers first.
//!
//! ```text
//! type header struct {        [StructLayout(LayoutKind.Explicit)] public partial struct header {
//!     data unsafe.Pointer         [FieldOffset(0)] public RawPtr data;
//!     len  int                    [FieldOffset(16)] public nint len;
//! ```

use crate::cs::{self, Attribute, Member, MemberKind};
use crate::lower::Lower;
use crate::tree::*;

/// Where golib keeps a slice's pointer, length and capacity.
const OFFSETS: [u32; 3] = [0, 16, 24];

impl Lower<'_> {
    pub fn is_header(&self, ty: TypeId) -> bool {
        let go = self.go;
        let (Type::Named { .. }, Type::Struct(fields)) = (&go[ty], go.core(ty)) else { return false };
        let [data, counts @ ..] = &fields[..] else { return false };
        let is_pointer = go.basic(data.ty) == Some(Basic::UnsafePointer)
            || go.pointee(data.ty).is_some_and(|target| matches!(go[target], Type::Basic(_)));
        is_pointer
            && (1..OFFSETS.len()).contains(&counts.len())
            && counts.iter().all(|count| go.basic(count.ty) == Some(Basic::Int))
            && self.local_types.args(go, ty).is_empty()
    }
}

pub(super) fn with_header_layout(mut declaration: Member) -> Member {
    if let MemberKind::Type { members, .. } = &mut declaration.kind {
        let fields = members.iter_mut().filter(|member| matches!(member.kind, MemberKind::Field(..)));
        for (field, offset) in fields.zip(OFFSETS) {
            let args = vec![cs::Expr::literal(offset)];
            field.attributes.push(Attribute("global::System.Runtime.InteropServices.FieldOffset", args));
        }
    }
    let explicit = cs::Expr::name("global::System.Runtime.InteropServices.LayoutKind").member("Explicit");
    declaration.marked([Attribute("global::System.Runtime.InteropServices.StructLayout", vec![explicit])])
}
