//! Data in the assembly. C# gives each string and each array of constants a field of one class, and the CLR loads no
//! class with more than 65,535. So a package's later strings share a field, and its later short arrays take none.
//!
//! ```text
//! "abc"              S("abc"u8)              or later    S(Text_pool_.Slice(120, 3) /* abc */)
//! []byte{1, 2, 3}    new byte[] { 1, 2, 3 }  or later    new byte[] { Computed<byte>(1), … }
//! ```

use crate::cs::{self, Member, MemberKind, Ty, bytes_literal};
use crate::lower::Lower;
use crate::tree::*;

const MOST_FIELDS: usize = 40_000;
/// A longer string or array always has a field. There are few enough of them.
const LONGEST_POOLED: usize = 4096;
const LONGEST_COMPUTED: usize = 64;

/// Text is apart from other bytes, since C# reads it far faster.
const POOLS: [&str; 2] = ["Byte_pool_", "Text_pool_"];

#[derive(Default)]
pub struct Data {
    fields: usize,
    pools: [Vec<u8>; 2],
}

impl Data {
    fn take_field(&mut self) -> bool {
        self.fields += 1;
        self.fields <= MOST_FIELDS
    }
}

impl Lower<'_> {
    pub fn string(&self, bytes: &[u8]) -> cs::Expr {
        if bytes.is_empty() {
            return cs::Expr::Default(self.raw_ty(Basic::String));
        }
        let mut data = self.data.borrow_mut();
        if data.take_field() || bytes.len() > LONGEST_POOLED {
            return self.builtin("S").call([bytes_literal(bytes)]);
        }
        let pool = usize::from(str::from_utf8(bytes).is_ok());
        let range = [data.pools[pool].len(), bytes.len()].map(cs::Expr::literal);
        data.pools[pool].extend(bytes);
        let span = cs::Expr::name(POOLS[pool]).method("Slice", range);
        self.builtin("S").call([cs::Expr::Commented(span.into(), String::from_utf8_lossy(bytes).into())])
    }

    /// Whether C# keeps constants of this type, in an array, as data.
    pub(super) fn is_data(&self, element: TypeId) -> bool {
        use Basic::*;
        matches!(self.go[element], Type::Basic(basic) if !matches!(basic, Int | Uint | Uintptr | String | Complex64 | Complex128 | UnsafePointer))
    }

    /// The items of an array, in a form that takes no field if none is left.
    pub(super) fn within_fields(&mut self, items: Vec<cs::Expr>, element: TypeId) -> Vec<cs::Expr> {
        if !self.is_data(element) || self.data.get_mut().take_field() || items.len() > LONGEST_COMPUTED {
            return items;
        }
        let computed = self.builtin("Computed").of([self.ty(element)]);
        items.into_iter().map(|item| computed.clone().call([item])).collect()
    }

    pub fn string_pools(&mut self) -> Vec<Member> {
        let span = self.system_type("ReadOnlySpan", [Ty::name("byte")]);
        let pools = POOLS.into_iter().zip(&self.data.get_mut().pools).filter(|(_, bytes)| !bytes.is_empty());
        let property = |bytes: &[u8]| MemberKind::Property(span.clone(), bytes_literal(bytes));
        pools.map(|(name, bytes)| Member::new(Pos::default(), "static", name, property(bytes))).collect()
    }
}
