//! Declares constants. Each takes the plainest C# type that holds it, and a use gives it the type that Go does.
//!
//! ```text
//! const Second Duration = 1e9      public const int Second = 1000000000;
//! const Pi = 3.14                  public const double Pi = 3.14;
//! const name = "go"                public static Str name => S("go"u8);
//! ```

use crate::cs::{self, Member, MemberKind, double_literal};
use crate::lower::Lower;
use crate::names::global_name;
use crate::tree::*;

impl Lower<'_> {
    /// The type and value that a constant is declared with. It has none if C# cannot hold it: uses then spell the value.
    pub fn declared_constant(&self, constant: ObjectId) -> Option<(Basic, cs::Expr)> {
        let object = &self.go[constant];
        let ObjectKind::Const(value) = &object.kind else { return None };
        match *value {
            _ if object.is_blank() || object.package.is_none() => None,
            Value::Bool(truth) => Some((Basic::Bool, cs::Expr::literal(truth))),
            Value::Int(whole) if i32::try_from(whole).is_ok() => Some((Basic::Int32, cs::Expr::literal(whole))),
            Value::Int(whole) if i64::try_from(whole).is_ok() => Some((Basic::Int64, cs::Expr::literal(whole))),
            Value::Int(whole) if whole > 0 => Some((Basic::Uint64, cs::Expr::literal(whole))),
            Value::Number(_, 0) if value.parts().0.is_finite() => {
                Some((Basic::Float64, double_literal(value.parts().0)))
            }
            Value::String(ref bytes) if object.scope.is_none() => Some((Basic::String, self.string(&bytes.to_vec()))),
            _ => None,
        }
    }

    pub(super) fn global_constant(&mut self, constant: ObjectId) -> Option<Member> {
        let (basic, value) = self.declared_constant(constant)?;
        let (modifiers, kind) = match basic {
            Basic::String => ("public static", MemberKind::Property(self.raw_ty(basic), value)),
            _ => ("public const", MemberKind::Field(self.raw_ty(basic), Some(value))),
        };
        Some(Member::new(self.pos, modifiers, global_name(&self.go[constant]), kind))
    }

    pub fn local_constant(&mut self, constant: ObjectId) {
        if let Some((basic, value)) = self.declared_constant(constant) {
            let name = self.name_of(constant);
            self.emit(cs::StmtKind::Const(self.raw_ty(basic), name, value));
        }
    }
}
