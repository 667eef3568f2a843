//! Go's types, and questions about them.

use std::ops::Index;

use serde::Deserialize;

use super::{Bytes, ObjectId, Package, PackageId};

/// Identical types have equal ids.
#[derive(Deserialize, Clone, Copy, PartialEq, Eq, Hash)]
pub struct TypeId(pub u32);

#[derive(Deserialize)]
pub enum Type {
    Basic(Basic),
    Pointer(TypeId),
    Slice(TypeId),
    Array(u64, TypeId),
    Map(TypeId, TypeId),
    Chan(Direction, TypeId),
    Tuple(Vec<TypeId>),
    Func(Signature),
    Struct(Vec<Field>),
    /// The whole method set, in slot order.
    Interface(Vec<Method>),
    /// A generic type, as declared, has its own parameters for arguments.
    Named {
        name: ObjectId,
        args: Vec<TypeId>,
        underlying: TypeId,
    },
    /// `terms` are the underlying types that the constraint permits: none if it permits any.
    Param {
        name: String,
        index: u32,
        terms: Vec<TypeId>,
    },
}

#[derive(Deserialize, Clone, Copy, PartialEq)]
pub enum Basic {
    Bool,
    String,
    UnsafePointer,
    Nil,
    Int,
    Int8,
    Int16,
    Int32,
    Int64,
    Uint,
    Uint8,
    Uint16,
    Uint32,
    Uint64,
    Uintptr,
    Float32,
    Float64,
    Complex64,
    Complex128,
}

impl Basic {
    /// The width of an integer type.
    pub fn bits(self) -> Option<u32> {
        match self {
            Self::Int8 | Self::Uint8 => Some(8),
            Self::Int16 | Self::Uint16 => Some(16),
            Self::Int32 | Self::Uint32 => Some(32),
            Self::Int | Self::Uint | Self::Int64 | Self::Uint64 | Self::Uintptr => Some(64),
            _ => None,
        }
    }

    pub fn is_integer(self) -> bool {
        self.bits().is_some()
    }

    /// Whether C# widens the type to `int` in arithmetic.
    pub fn is_small(self) -> bool {
        self.bits().is_some_and(|bits| bits < 32)
    }

    pub fn is_signed(self) -> bool {
        matches!(self, Self::Int | Self::Int8 | Self::Int16 | Self::Int32 | Self::Int64)
    }

    pub fn is_float(self) -> bool {
        matches!(self, Self::Float32 | Self::Float64)
    }
}

#[derive(Deserialize, Clone, Copy, PartialEq)]
pub enum Direction {
    Both,
    Send,
    Recv,
}

#[derive(Deserialize)]
pub struct Signature {
    pub params: Vec<TypeId>,
    pub results: Vec<TypeId>,
    pub variadic: bool,
}

#[derive(Deserialize)]
pub struct Field {
    pub name: String,
    /// The package of an unexported name.
    pub owner: Option<PackageId>,
    pub ty: TypeId,
    pub embedded: bool,
    pub tag: Bytes,
}

#[derive(Deserialize)]
pub struct Method {
    pub name: String,
    /// The package of an unexported name.
    pub owner: Option<PackageId>,
    pub ty: TypeId,
}

impl Index<TypeId> for Package {
    type Output = Type;
    fn index(&self, id: TypeId) -> &Type {
        &self.types[id.0 as usize]
    }
}

impl Package {
    /// The type whose operations a value has: its underlying type, or the one that all of a type parameter's terms share.
    pub fn core_id(&self, ty: TypeId) -> TypeId {
        match &self[ty] {
            Type::Named { underlying, .. } => *underlying,
            Type::Param { terms, .. } => {
                let same = |a: TypeId, b: TypeId| match (&self[a], &self[b]) {
                    (Type::Chan(_, x), Type::Chan(_, y)) => x == y,
                    _ => a == b,
                };
                terms.first().copied().filter(|first| terms.iter().all(|term| same(*first, *term))).unwrap_or(ty)
            }
            _ => ty,
        }
    }

    pub fn core(&self, ty: TypeId) -> &Type {
        &self[self.core_id(ty)]
    }

    pub fn basic(&self, ty: TypeId) -> Option<Basic> {
        match self.core(ty) {
            Type::Basic(basic) => Some(*basic),
            _ => None,
        }
    }

    pub fn is_param(&self, ty: TypeId) -> bool {
        matches!(self[ty], Type::Param { .. })
    }

    pub fn is_interface(&self, ty: TypeId) -> bool {
        matches!(self.core(ty), Type::Interface(_))
    }

    pub fn pointee(&self, ty: TypeId) -> Option<TypeId> {
        match self.core(ty) {
            Type::Pointer(target) => Some(*target),
            _ => None,
        }
    }

    pub fn without_pointer(&self, ty: TypeId) -> TypeId {
        self.pointee(ty).unwrap_or(ty)
    }

    pub fn element(&self, ty: TypeId) -> TypeId {
        match self.core(self.without_pointer(ty)) {
            Type::Slice(element) | Type::Array(_, element) | Type::Map(_, element) | Type::Chan(_, element) => *element,
            _ => unreachable!("the type has no elements"),
        }
    }

    pub fn signature(&self, ty: TypeId) -> &Signature {
        match self.core(ty) {
            Type::Func(signature) => signature,
            _ => unreachable!("the type is not a function"),
        }
    }

    pub fn fields(&self, ty: TypeId) -> &[Field] {
        match self.core(ty) {
            Type::Struct(fields) => fields,
            _ => unreachable!("the type is not a struct"),
        }
    }

    /// The types of a call's results or of a comma-ok pair.
    pub fn tuple(&self, ty: TypeId) -> Option<&[TypeId]> {
        match &self[ty] {
            Type::Tuple(parts) => Some(parts),
            _ => None,
        }
    }

    pub fn type_args(&self, ty: TypeId) -> &[TypeId] {
        match &self[ty] {
            Type::Named { args, .. } => args,
            _ => &[],
        }
    }

    /// Whether the type takes no memory, whatever its type parameters are.
    pub fn is_zero_size(&self, ty: TypeId) -> bool {
        match self.core(ty) {
            _ if self.is_param(ty) => false,
            Type::Array(length, element) => *length == 0 || self.is_zero_size(*element),
            Type::Struct(fields) => fields.iter().all(|field| self.is_zero_size(field.ty)),
            _ => false,
        }
    }

    /// Whether it is a struct that has data, and leaves other fields out of its layout. Only a declared one does.
    pub fn omits_fields(&self, ty: TypeId) -> bool {
        matches!((&self[ty], self.core(ty)), (Type::Named { .. }, Type::Struct(fields))
            if !self.is_zero_size(ty) && fields.iter().any(|field| self.is_zero_size(field.ty)))
    }

    /// Whether it is a struct that holds references, whose fields the CLR lays out in an order of its own.
    pub fn is_reordered(&self, ty: TypeId) -> bool {
        matches!(self.core(ty), Type::Struct(_)) && self.plain_size(ty).is_none()
    }

    /// The bytes of a type that holds no reference, without padding.
    pub fn plain_size(&self, ty: TypeId) -> Option<u64> {
        match self.core(ty) {
            _ if self.is_param(ty) => None,
            Type::Basic(Basic::Bool) => Some(1),
            Type::Basic(Basic::Float32) => Some(4),
            Type::Basic(Basic::Float64 | Basic::Complex64) => Some(8),
            Type::Basic(Basic::Complex128) => Some(16),
            Type::Basic(basic) => basic.bits().map(|bits| u64::from(bits / 8)),
            Type::Array(length, element) => Some(self.plain_size(*element)?.saturating_mul(*length)),
            Type::Struct(fields) => {
                fields.iter().try_fold(0, |sum: u64, f| Some(sum.saturating_add(self.plain_size(f.ty)?)))
            }
            _ => None,
        }
    }

    /// About how many bytes a value of the type takes in C#.
    pub fn rough_size(&self, ty: TypeId) -> u64 {
        match self.core(ty) {
            Type::Array(length, element) => self.rough_size(*element).saturating_mul(*length),
            Type::Struct(fields) => fields.iter().fold(1, |sum, field| self.rough_size(field.ty).saturating_add(sum)),
            Type::Basic(_) => self.plain_size(ty).unwrap_or(24),
            _ => 32,
        }
    }

    /// Whether the JIT may refuse a value of the type as an argument.
    pub fn is_large(&self, ty: TypeId) -> bool {
        self.rough_size(ty) > 16 << 10
    }

    /// The types that a type is spelled with, in order.
    pub fn parts(&self, ty: TypeId) -> Vec<TypeId> {
        match &self[ty] {
            Type::Basic(_) | Type::Param { .. } => vec![],
            Type::Pointer(part) | Type::Slice(part) | Type::Array(_, part) | Type::Chan(_, part) => vec![*part],
            Type::Map(key, value) => vec![*key, *value],
            Type::Tuple(parts) | Type::Named { args: parts, .. } => parts.clone(),
            Type::Func(signature) => [&signature.params[..], &signature.results].concat(),
            Type::Struct(fields) => fields.iter().map(|field| field.ty).collect(),
            Type::Interface(methods) => methods.iter().flat_map(|method| self.parts(method.ty)).collect(),
        }
    }
}
