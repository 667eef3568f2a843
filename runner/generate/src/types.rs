//! The types that programs use.

use std::fmt;
use std::ops::RangeInclusive;
use std::rc::Rc;

#[derive(Clone, PartialEq)]
pub enum Type {
    Bool,
    Int(Int),
    Float(u32),
    Complex(u32),
    String,
    /// Of at least two elements.
    Array(u32, Rc<Type>),
    Slice(Rc<Type>),
    /// Its elements are plain, since a missing key gives the zero value.
    Map(Rc<Type>, Rc<Type>),
    Pointer(Rc<Type>),
    Struct(Rc<[Field]>),
    /// `func(int) T`
    Func(Rc<Type>),
    /// `any`, `Getter` or `Setter`.
    Interface(&'static str),
    /// The prelude's generic struct.
    Cell(Rc<Type>),
    /// A name and its underlying type. It is a `Getter`, and a pointer to it is a `Setter`.
    Named(Rc<str>, Rc<Type>),
    /// The type parameter `T`, with what all its arguments share as its underlying type.
    Param(Rc<Type>),
}

#[derive(Clone, Copy, PartialEq)]
pub struct Int {
    pub name: &'static str,
    pub bits: u32,
    pub is_signed: bool,
}

#[derive(Clone, PartialEq)]
pub struct Field {
    pub name: String,
    pub ty: Type,
    pub is_embedded: bool,
}

pub const fn int(name: &'static str, bits: u32, is_signed: bool) -> Type {
    Type::Int(Int { name, bits, is_signed })
}

pub const INT: Type = int("int", 64, true);
pub const BYTE: Type = int("uint8", 8, false);
pub const RUNE: Type = int("int32", 32, true);
pub const ANY: Type = Type::Interface("any");
pub const GETTER: Type = Type::Interface("Getter");
pub const SETTER: Type = Type::Interface("Setter");
pub const INTEGERS: [Type; 11] = [
    INT,
    int("int8", 8, true),
    int("int16", 16, true),
    RUNE,
    int("int64", 64, true),
    int("uint", 64, false),
    BYTE,
    int("uint16", 16, false),
    int("uint32", 32, false),
    int("uint64", 64, false),
    int("uintptr", 64, false),
];

impl Int {
    pub fn range(self) -> RangeInclusive<i128> {
        if self.is_signed { -(1 << (self.bits - 1))..=(1 << (self.bits - 1)) - 1 } else { 0..=(1 << self.bits) - 1 }
    }
}

impl Type {
    pub fn under(&self) -> &Type {
        match self {
            Self::Named(_, under) | Self::Param(under) => under,
            _ => self,
        }
    }

    pub fn pointer(&self) -> Type {
        Self::Pointer(self.clone().into())
    }

    pub fn is_named(&self) -> bool {
        matches!(self, Self::Named(..))
    }

    pub fn is_param(&self) -> bool {
        matches!(self, Self::Param(_))
    }

    pub fn is_integer(&self) -> bool {
        matches!(self.under(), Self::Int(_))
    }

    pub fn is_float(&self) -> bool {
        matches!(self.under(), Self::Float(_))
    }

    pub fn is_string(&self) -> bool {
        *self.under() == Self::String
    }

    pub fn is_slice(&self) -> bool {
        matches!(self.under(), Self::Slice(_))
    }

    pub fn is_map(&self) -> bool {
        matches!(self.under(), Self::Map(..))
    }

    pub fn is_interface(&self) -> bool {
        matches!(self, Self::Interface(_))
    }

    pub fn is_ordered(&self) -> bool {
        self.is_integer() || self.is_float() || self.is_string()
    }

    pub fn is_basic(&self) -> bool {
        self.is_ordered() || matches!(self.under(), Self::Bool | Self::Complex(_))
    }

    /// Whether its zero value holds no nil.
    pub fn is_plain(&self) -> bool {
        self.is_made_of(&Self::is_basic)
    }

    /// Whether `==` takes it, and cannot panic.
    pub fn is_comparable(&self) -> bool {
        self.is_made_of(&|part| part.is_basic() || matches!(part, Self::Pointer(_)))
    }

    pub fn is_key(&self) -> bool {
        self.is_made_of(&|part| part.is_integer() || part.is_string() || *part == Self::Bool)
    }

    fn is_made_of(&self, is_fit: &dyn Fn(&Type) -> bool) -> bool {
        match self.under() {
            Self::Array(_, element) | Self::Cell(element) => element.is_made_of(is_fit),
            Self::Struct(fields) => fields.iter().all(|field| field.ty.is_made_of(is_fit)),
            _ => is_fit(self),
        }
    }

    /// The element of an array, slice or map.
    pub fn element(&self) -> Option<&Type> {
        match self.under() {
            Self::Array(_, element) | Self::Slice(element) | Self::Map(_, element) => Some(element),
            _ => None,
        }
    }

    /// About how many values a literal of it holds.
    pub fn weight(&self) -> u32 {
        match self.under() {
            Self::Array(length, element) => length * element.weight(),
            Self::Slice(element) | Self::Map(_, element) => 2 * element.weight(),
            Self::Pointer(inner) | Self::Func(inner) | Self::Cell(inner) => 1 + inner.weight(),
            Self::Struct(fields) => fields.iter().map(|field| field.ty.weight()).sum(),
            _ => 1,
        }
    }

    /// The conversion of an expression to this type.
    pub fn convert(&self, text: &str) -> String {
        if matches!(self, Self::Pointer(_) | Self::Func(_)) {
            format!("({self})({text})")
        } else {
            format!("{self}({text})")
        }
    }
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Bool => f.write_str("bool"),
            Self::Int(Int { name, .. }) | Self::Interface(name) => f.write_str(name),
            Self::Float(bits) => write!(f, "float{bits}"),
            Self::Complex(bits) => write!(f, "complex{bits}"),
            Self::String => f.write_str("string"),
            Self::Array(length, element) => write!(f, "[{length}]{element}"),
            Self::Slice(element) => write!(f, "[]{element}"),
            Self::Map(key, element) => write!(f, "map[{key}]{element}"),
            Self::Pointer(pointee) => write!(f, "*{pointee}"),
            Self::Struct(fields) => {
                let field =
                    |it: &Field| if it.is_embedded { it.ty.to_string() } else { format!("{} {}", it.name, it.ty) };
                write!(f, "struct{{ {} }}", fields.iter().map(field).collect::<Vec<_>>().join("; "))
            }
            Self::Func(result) => write!(f, "func(int) {result}"),
            Self::Cell(item) => write!(f, "Cell[{item}]"),
            Self::Named(name, _) => f.write_str(name),
            Self::Param(_) => f.write_str("T"),
        }
    }
}
