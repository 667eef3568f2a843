//! Constant expressions. Their values come from the type checker; C# never folds one.
//!
//! ```text
//! 1 << 10            (nint)1024
//! time.Second        new time.Duration(time.Second)
//! "a\xff"            S([0x61, 0xff])
//! ```

use crate::cs::{self, char_literal, double_literal, float_literal};
use crate::lower::Lower;
use crate::tree::*;

impl Lower<'_> {
    pub(super) fn constant(&mut self, value: &Value, spelling: &Spelling, ty: TypeId) -> cs::Expr {
        if let Some(basic) = self.go.basic(ty) {
            let raw = self.raw_constant(value, spelling, basic);
            return self.wrap(raw, ty);
        }
        // A type parameter with several underlying types takes the widest form, and converts it.
        let basic = match *value {
            Value::Bool(_) => Basic::Bool,
            Value::String(_) => Basic::String,
            Value::Int(whole) if i64::try_from(whole).is_ok() => Basic::Int64,
            Value::Int(_) => Basic::Uint64,
            Value::Number(_, 0) => Basic::Float64,
            Value::Number(..) => Basic::Complex128,
        };
        let raw = self.raw_constant(value, spelling, basic);
        self.golib("Generic", "Convert").of([self.raw_ty(basic), self.ty(ty)]).call([raw.loose()])
    }

    pub fn raw_constant(&mut self, value: &Value, spelling: &Spelling, basic: Basic) -> cs::Expr {
        // The constant's own name, and its type in C#.
        let named = match spelling {
            Spelling::Name(constant) => self.declared_constant(*constant).map(|(declared, _)| (*constant, declared)),
            _ => None,
        };
        let (real, imaginary) = value.parts();
        match (value, named, basic) {
            (_, Some((constant, declared)), _) if declared == basic => cs::Expr::Name(self.name_of(constant)),
            (Value::Bool(truth), ..) => cs::Expr::literal(truth),
            (Value::String(bytes), ..) => self.string(&bytes.to_vec()),
            (.., Basic::Float32) => float_literal(real as f32),
            (.., Basic::Float64) => double_literal(real),
            (.., Basic::Complex64) => {
                cs::Expr::new(self.raw_ty(basic), [real, imaginary].map(|part| float_literal(part as f32)))
            }
            (.., Basic::Complex128) => cs::Expr::new(self.raw_ty(basic), [real, imaginary].map(double_literal)),
            _ => {
                let name =
                    named.filter(|(_, declared)| declared.is_integer()).map(|(constant, _)| self.name_of(constant));
                self.integer(value.integer().unwrap_or_default(), name, spelling, basic)
            }
        }
    }

    fn integer(&self, whole: i128, name: Option<String>, spelling: &Spelling, basic: Basic) -> cs::Expr {
        let ty = self.raw_ty(basic);
        let digits = match (name, spelling) {
            (Some(name), _) => cs::Expr::Literal(name),
            (_, Spelling::Char) if let Some(c) = char::from_u32(whole as u32).filter(|c| c.is_ascii()) => {
                return char_literal(c).cast(ty);
            }
            (_, Spelling::Hex) => cs::Expr::Literal(format!("{whole:#x}")),
            _ => cs::Expr::literal(whole),
        };
        let typed = match basic {
            Basic::Int32 => digits,
            _ if i32::try_from(whole).is_ok() => digits.typed(ty),
            // C# allows no wider constant of a native type.
            Basic::Int | Basic::Uint | Basic::Uintptr => cs::Expr::name("unchecked").call([digits.cast(ty)]),
            _ => digits.cast(ty),
        };
        match spelling {
            Spelling::Layout(source) => cs::Expr::Commented(typed.into(), source.clone()),
            _ => typed,
        }
    }
}
