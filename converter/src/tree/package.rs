//! A package, and the things that it names.

use std::ops::Index;

use serde::Deserialize;

use super::{Basic, Expr, Stmt, Type, TypeId};
use crate::Position;

#[derive(Deserialize)]
pub struct Package {
    pub files: Vec<File>,
    /// The package variables that have a value, in the order that Go sets them.
    pub initializers: Vec<Initializer>,
    sources: Vec<String>,
    /// This package, then every other that the tree mentions.
    pub packages: Vec<PackageName>,
    pub objects: Vec<Object>,
    pub types: Vec<Type>,
}

impl Package {
    pub fn parse(json: &[u8]) -> serde_json::Result<Self> {
        let mut reader = serde_json::Deserializer::from_slice(json);
        reader.disable_recursion_limit();
        let mut package = Self::deserialize(&mut reader)?;
        for basic in [Basic::Bool, Basic::Int, Basic::Int32] {
            if package.find(basic).is_none() {
                package.types.push(Type::Basic(basic));
            }
        }
        Ok(package)
    }

    /// `bool`, `int` or `rune`: the types that constructs give without the source naming them.
    pub fn basic_type(&self, basic: Basic) -> TypeId {
        self.find(basic).expect("parsing adds it")
    }

    fn find(&self, basic: Basic) -> Option<TypeId> {
        self.types.iter().position(|ty| matches!(ty, Type::Basic(b) if *b == basic)).map(|index| TypeId(index as u32))
    }

    pub fn path(&self) -> &str {
        &self[PackageId::OWN].path
    }

    pub fn position(&self, pos: Pos) -> Position {
        Position { file: self.sources.get((pos.0 >> 32) as usize).cloned().unwrap_or_default(), line: pos.0 as u32 }
    }

    /// The top-level declarations of all files.
    pub fn declarations(&self) -> impl Iterator<Item = &Stmt> {
        self.files.iter().flat_map(|file| &file.declarations)
    }

    /// A function's name inside its package: `F` or `T.M`.
    pub fn function_key(&self, function: ObjectId) -> String {
        match self.receiver_name(function) {
            Some(receiver) => format!("{}.{}", self[receiver].name, self[function].name),
            None => self[function].name.clone(),
        }
    }

    pub fn is_standard(&self) -> bool {
        self.files.first().is_some_and(|file| file.name.starts_with("$GOROOT/"))
    }

    pub fn has_pointer_receiver(&self, method: ObjectId) -> bool {
        self[method].receiver().is_some_and(|receiver| matches!(self[receiver], Type::Pointer(_)))
    }

    /// The named type that declares a method.
    pub fn receiver_name(&self, method: ObjectId) -> Option<ObjectId> {
        match self[self.without_pointer(self[method].receiver()?)] {
            Type::Named { name, .. } => Some(name),
            _ => None,
        }
    }
}

#[derive(Deserialize)]
pub struct File {
    pub name: String,
    pub imports: Vec<String>,
    /// Before Go 1.22, all iterations of a loop share its variables.
    pub shares_loop_variables: bool,
    /// The local name and the symbol of each `//go:linkname`.
    pub linknames: Vec<(String, String)>,
    pub declarations: Vec<Stmt>,
    /// The comments above the package's doc, such as a licence.
    pub header: Vec<String>,
    pub doc: Vec<String>,
}

impl File {
    pub fn is_test(&self) -> bool {
        self.name.ends_with("_test.go")
    }
}

#[derive(Deserialize)]
pub struct Initializer {
    pub file: usize,
    pub variables: Vec<ObjectId>,
    pub value: Expr,
}

#[derive(Deserialize)]
pub struct PackageName {
    pub path: String,
    pub name: String,
}

#[derive(Deserialize)]
pub struct Object {
    pub name: String,
    /// None for what the language itself declares.
    pub package: Option<PackageId>,
    pub ty: TypeId,
    /// The block that declares a local.
    pub scope: Option<Scope>,
    pub kind: ObjectKind,
}

impl Object {
    pub fn is_blank(&self) -> bool {
        self.name == "_" || self.name.is_empty()
    }

    pub fn is_exported(&self) -> bool {
        self.name.starts_with(char::is_uppercase)
    }

    pub fn is_own(&self) -> bool {
        self.package == Some(PackageId::OWN)
    }

    pub fn receiver(&self) -> Option<TypeId> {
        match self.kind {
            ObjectKind::Func { receiver, .. } => receiver,
            _ => None,
        }
    }

    pub fn type_params(&self) -> &[TypeId] {
        match &self.kind {
            ObjectKind::Func { type_params, .. } => type_params,
            _ => &[],
        }
    }
}

#[derive(Deserialize)]
pub enum ObjectKind {
    Var,
    Const(Value),
    Type,
    Func { receiver: Option<TypeId>, type_params: Vec<TypeId> },
}

/// A constant's value.
#[derive(Deserialize)]
pub enum Value {
    Bool(bool),
    Int(i128),
    /// The bits of the real and the imaginary part.
    Number(u64, u64),
    String(Bytes),
}

impl Value {
    /// The value as a complex number.
    pub fn parts(&self) -> (f64, f64) {
        match *self {
            Value::Int(whole) => (whole as f64, 0.0),
            Value::Number(real, imaginary) => (f64::from_bits(real), f64::from_bits(imaginary)),
            Value::Bool(_) | Value::String(_) => (f64::NAN, f64::NAN),
        }
    }

    pub fn integer(&self) -> Option<i128> {
        match *self {
            Value::Int(whole) => Some(whole),
            _ => Some(self.parts().0).filter(|real| real.fract() == 0.0).map(|real| real as i128),
        }
    }
}

/// A Go string, held as one character for each byte.
#[derive(Deserialize)]
pub struct Bytes(pub String);

impl Bytes {
    pub fn to_vec(&self) -> Vec<u8> {
        self.0.chars().map(|c| c as u8).collect()
    }
}

/// A range of offsets in a file.
#[derive(Deserialize, Clone, Copy)]
pub struct Scope(pub u32, pub u32);

/// A source file's number in the high half, and a line in the low.
#[derive(Deserialize, Clone, Copy, PartialEq, Default)]
pub struct Pos(u64);

#[derive(Deserialize, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct PackageId(pub u32);

impl PackageId {
    pub const OWN: Self = Self(0);
}

#[derive(Deserialize, Clone, Copy, PartialEq, Eq, Hash)]
pub struct ObjectId(pub u32);

impl Index<PackageId> for Package {
    type Output = PackageName;
    fn index(&self, id: PackageId) -> &PackageName {
        &self.packages[id.0 as usize]
    }
}

impl Index<ObjectId> for Package {
    type Output = Object;
    fn index(&self, id: ObjectId) -> &Object {
        &self.objects[id.0 as usize]
    }
}
