//! Spells Go's types.
//!
//! ```text
//! map[string][]*Node         Map<Str, Slice<Ptr<Node>>>
//! func(...int) (int, error)  VarFunc<Slice<nint>, (nint, Error)>
//! [300]byte                  LongArray<byte, Array1<Array256<byte>>, Array44<byte>>
//! ```

use super::Lower;
use crate::cs::Ty;
use crate::names::{class_name, generated, global_name, shape_name};
use crate::tree::*;

const LONGEST_SHORT_ARRAY: u64 = 256;
const MOST_DELEGATE_PARAMS: usize = 16;
const MOST_WIDE_DELEGATE_PARAMS: usize = 48;

impl<'a> Lower<'a> {
    pub fn ty(&mut self, ty: TypeId) -> Ty {
        let parts = self.tys(&self.local_types.args(self.go, ty));
        self.spell(ty, parts)
    }

    pub fn tys(&mut self, types: &[TypeId]) -> Vec<Ty> {
        types.iter().map(|ty| self.ty(*ty)).collect()
    }

    /// Spells a type with the given spellings of its parts.
    pub fn spell(&mut self, ty: TypeId, mut parts: Vec<Ty>) -> Ty {
        match &self.go[ty] {
            Type::Basic(Basic::Uintptr) => self.golib_type("Uintptr", []),
            Type::Basic(basic) => self.raw_ty(*basic),
            Type::Pointer(_) => self.golib_type("Ptr", parts),
            Type::Slice(_) => self.golib_type("Slice", parts),
            Type::Array(length, _) => self.array_ty(*length, parts.remove(0)),
            Type::Map(..) => self.golib_type("Map", parts),
            Type::Chan(Direction::Both, _) => self.golib_type("Chan", parts),
            Type::Chan(Direction::Send, _) => self.golib_type("SendChan", parts),
            Type::Chan(Direction::Recv, _) => self.golib_type("RecvChan", parts),
            Type::Tuple(_) => Ty::results(parts),
            Type::Func(signature) => self.delegate_ty(signature, parts),
            Type::Struct(fields) if fields.is_empty() => self.golib_type("Unit", []),
            Type::Interface(methods) if methods.is_empty() => self.golib_type("Any", []),
            Type::Struct(_) | Type::Interface(_) => Ty::generic(&self.shape(ty), parts),
            Type::Named { name, .. } if self.go[*name].package.is_none() => self.golib_type("Error", []),
            Type::Named { name, .. } => Ty::generic(&self.beside(*name, &self.type_name(*name)), parts),
            Type::Param { .. } => Ty::name(self.names.type_param(ty)),
        }
    }

    /// The type in which C# computes with values of a basic type.
    pub fn raw_ty(&self, basic: Basic) -> Ty {
        Ty::name(match basic {
            Basic::Bool => "bool",
            Basic::Int => "nint",
            Basic::Int8 => "sbyte",
            Basic::Int16 => "short",
            Basic::Int32 => "int",
            Basic::Int64 => "long",
            Basic::Uint | Basic::Uintptr => "nuint",
            Basic::Uint8 => "byte",
            Basic::Uint16 => "ushort",
            Basic::Uint32 => "uint",
            Basic::Uint64 => "ulong",
            Basic::Float32 => "float",
            Basic::Float64 => "double",
            Basic::Complex64 => return self.golib_type("Complex64", []),
            Basic::Complex128 => return self.golib_type("Complex128", []),
            Basic::String => return self.golib_type("Str", []),
            Basic::UnsafePointer => return self.golib_type("RawPtr", []),
            Basic::Nil => return self.golib_type("Any", []),
        })
    }

    /// The name under which a type is declared.
    pub fn type_name(&self, name: ObjectId) -> String {
        match self.local_types.get(name) {
            Some(local) => generated(&format!("{}_local{}", self.go[name].name, local.number)),
            None => global_name(&self.go[name]),
        }
    }

    pub fn array_ty(&self, length: u64, element: Ty) -> Ty {
        if length <= LONGEST_SHORT_ARRAY {
            return self.golib_type(&format!("Array{length}"), [element]);
        }
        let blocks = self.array_ty(length / LONGEST_SHORT_ARRAY, self.array_ty(LONGEST_SHORT_ARRAY, element.clone()));
        let rest = Some(length % LONGEST_SHORT_ARRAY)
            .filter(|rest| *rest > 0)
            .map(|rest| self.array_ty(rest, element.clone()));
        self.golib_type("LongArray", [element, blocks].into_iter().chain(rest))
    }

    fn delegate_ty(&mut self, signature: &Signature, mut parts: Vec<Ty>) -> Ty {
        let results = parts.split_off(signature.params.len());
        let is_wide = parts.len() > MOST_DELEGATE_PARAMS;
        if parts.len() > MOST_WIDE_DELEGATE_PARAMS || is_wide && signature.variadic {
            self.unsupported("a function value with more than 48 parameters, or a variadic one with more than 16");
        }
        let kind = if results.is_empty() { "Action" } else { "Func" };
        if !results.is_empty() {
            parts.push(Ty::results(results));
        }
        match (signature.variadic, is_wide) {
            (true, _) => self.golib_type(&format!("Var{kind}"), parts),
            (_, true) => self.golib_type(&format!("Wide{kind}"), parts),
            _ => self.system_type(kind, parts),
        }
    }

    fn shape(&mut self, ty: TypeId) -> String {
        let name = shape_name(self.go, ty);
        match self.shape_home(&name) {
            Some(path) => format!("{}.{name}", class_name(path)),
            None => {
                self.shapes.entry(name.clone()).or_insert(ty);
                name
            }
        }
    }

    /// An unnamed struct or interface is an import's, where one has it, so that values pass between them.
    pub fn shape_home(&self, name: &str) -> Option<&'a String> {
        // A test build stands in for the plain one, so what only tests import cannot take a shape from it.
        let of_tests = self.imports.values().filter(|_| self.file.is_test && !self.shapes.contains_key(name));
        self.plain_imports.values().chain(of_tests).find_map(|facts| facts.shape_homes.get(name))
    }
}
