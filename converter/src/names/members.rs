//! Names fields, methods and unnamed types. Each depends only on its own type.

use std::fmt::Write;

use super::{generated, identifier};
use crate::tree::*;

pub(super) const TWIN_SUFFIX: &str = "_async";

/// The name of a field or method of a type.
pub fn member_name(package: &Package, owner: TypeId, name: &str) -> String {
    let is_own_name = matches!(package[owner], Type::Named { name: ty, .. } if package[ty].name == name);
    let is_wrapped_value = name == "v" && !matches!(package.core(owner), Type::Struct(_));
    if is_own_name || is_wrapped_value || name == "Main" {
        generated(&format!("{name}_member"))
    } else {
        identifier(name)
    }
}

/// The name of a function's or method's async twin.
pub fn twin_name(function: &Object) -> String {
    generated(&format!("{}{TWIN_SUFFIX}", function.name))
}

pub fn field_name(package: &Package, owner: TypeId, index: usize) -> String {
    let fields = package.fields(owner);
    let name = &fields[index].name;
    if name == "_" { generated(&format!("blank{index}")) } else { member_name(package, owner, name) }
}

/// The name of an interface's method. Unexported methods of two packages may share a Go name.
pub fn method_name(package: &Package, interface: TypeId, name: &str, owner: Option<PackageId>) -> String {
    let Type::Interface(methods) = package.core(interface) else { unreachable!("the type is not an interface") };
    let namesakes = methods.iter().filter(|method| method.name == name);
    match namesakes.take_while(|method| method.owner.is_some() && method.owner != owner).count() {
        0 => member_name(package, interface, name),
        earlier => generated(&format!("{name}{earlier}")),
    }
}

/// The name of an unnamed struct or interface. It tells all of the type but its parts, which are its type arguments.
pub fn shape_name(package: &Package, ty: TypeId) -> String {
    let path = |owner: Option<PackageId>| owner.map_or("", |owner| &package[owner].path);
    let mut shape = String::new();
    let (kind, names): (_, Vec<&str>) = match &package[ty] {
        Type::Struct(fields) => {
            fields.iter().for_each(|f| _ = write!(shape, "{:?}", (&f.name, path(f.owner), f.embedded, &f.tag.0)));
            ("Struct", fields.iter().map(|field| &*field.name).collect())
        }
        Type::Interface(methods) => {
            for method in methods {
                let Signature { params, results, variadic } = package.signature(method.ty);
                _ = write!(shape, "{:?}", (&method.name, path(method.owner), params.len(), results.len(), variadic));
            }
            ("Interface", methods.iter().map(|method| &*method.name).collect())
        }
        _ => unreachable!("only structs and interfaces have shapes"),
    };
    generated(&format!(
        "{kind}_{}_{}",
        names[..names.len().min(3)].join("_"),
        &blake3::hash(shape.as_bytes()).to_hex()[..8]
    ))
}
