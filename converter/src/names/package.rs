//! Names what a package declares, and knows which of golib's and the imports' names its own would hide.

use std::collections::{HashMap, HashSet};

use super::{class_name, generated, identifier};
use crate::tree::*;

/// What every C# type has from `object`.
const INHERITED: [&str; 7] =
    ["Equals", "Finalize", "GetHashCode", "GetType", "MemberwiseClone", "ReferenceEquals", "ToString"];

/// The name of a constant, variable, function or type at the top level of its package.
pub fn global_name(object: &Object) -> String {
    match &*object.name {
        // It would be an entry point.
        "Main" if matches!(object.kind, ObjectKind::Func { .. }) => generated("Main_func"),
        // A variable `x` may be a property, which keeps these names for its accessors.
        name if name.starts_with("get_") || name.starts_with("set_") => generated(&format!("{name}_global")),
        name if matches!(object.kind, ObjectKind::Type) => type_identifier(name),
        name => identifier(name),
    }
}

/// The attributes that converted code carries. A type named `FieldAttribute` would hide `[Field]`.
const ATTRIBUTES: &str =
    "Deferred Field Interface Lines Method MethodImpl Named Package Recovers SkipLocalsInit Struct UnscopedRef";

/// C# keeps some more words from types, type parameters and aliases.
fn type_identifier(name: &str) -> String {
    match name.strip_suffix("Attribute") {
        Some(stem) if ATTRIBUTES.split(' ').any(|attribute| attribute == stem) => generated(&format!("{name}_type")),
        _ if matches!(name, "file" | "dynamic") => format!("@{name}"),
        _ => identifier(name),
    }
}

#[derive(Default)]
pub struct Names {
    globals: HashSet<String>,
    /// The globals, locals and type parameters.
    declared: HashSet<String>,
    /// The fields and methods of each declared type.
    members: HashMap<ObjectId, HashSet<String>>,
    classes: HashSet<String>,
    aliases: HashMap<PackageId, String>,
    type_params: HashMap<TypeId, String>,
}

impl Names {
    pub fn of(package: &Package) -> Self {
        let mut this = Self::default();
        for (id, object) in (0..).map(ObjectId).zip(&package.objects).filter(|(_, object)| object.is_own()) {
            if object.receiver().is_some() {
                package.receiver_name(id).into_iter().for_each(|ty| this.add_member(ty, &object.name));
                continue;
            }
            if let (ObjectKind::Type, Type::Struct(fields)) = (&object.kind, package.core(object.ty)) {
                fields.iter().for_each(|field| this.add_member(id, &field.name));
            }
            if object.scope.is_none() {
                this.globals.insert(object.name.clone());
            }
            this.declared.insert(object.name.clone());
        }
        this.name_type_params(package);
        for (id, other) in (0..).map(PackageId).zip(&package.packages) {
            this.classes.insert(class_name(&other.path));
            let is_unique = package.packages[1..].iter().filter(|p| p.name == other.name).count() == 1;
            // A name that begins with a capital could be one of golib's.
            if id != PackageId::OWN
                && is_unique
                && !this.declared.contains(&other.name)
                && other.name.starts_with(char::is_lowercase)
            {
                this.aliases.insert(id, other.name.clone());
            }
        }
        this
    }

    fn add_member(&mut self, ty: ObjectId, name: &str) {
        self.members.entry(ty).or_default().insert(name.to_owned());
    }

    fn name_type_params(&mut self, package: &Package) {
        let local_types = package.objects.iter().filter(|o| o.scope.is_some() && matches!(o.kind, ObjectKind::Type));
        let of_local_types: HashSet<TypeId> = local_types.flat_map(|o| package.type_args(o.ty)).copied().collect();
        let members: HashSet<&String> = self.members.values().flatten().collect();
        let mut go_names = vec![];
        for (id, ty) in (0..).map(TypeId).zip(&package.types) {
            let Type::Param { name, index, .. } = ty else { continue };
            let chosen = if of_local_types.contains(&id) {
                generated(&format!("{name}{index}_inner"))
            } else if name == "_" {
                generated(&format!("T{index}"))
            } else if self.declared.contains(name) || members.contains(name) {
                generated(&format!("{name}_param"))
            } else {
                type_identifier(name)
            };
            self.type_params.insert(id, chosen);
            go_names.push(name.clone());
        }
        self.declared.extend(go_names);
    }

    pub fn type_param(&self, ty: TypeId) -> &str {
        &self.type_params[&ty]
    }

    pub fn is_global(&self, name: &str) -> bool {
        self.globals.contains(name)
    }

    pub fn is_class(&self, name: &str) -> bool {
        self.classes.contains(name)
    }

    /// Whether code inside a type, or inside a class that the converter adds, would find one of its members under this name.
    pub fn is_member(&self, inside: Option<ObjectId>, name: &str) -> bool {
        INHERITED.contains(&name)
            || inside.and_then(|ty| self.members.get(&ty)).is_some_and(|members| members.contains(name))
    }

    /// Whether a name from outside the package may be hidden.
    pub fn hides(&self, inside: Option<ObjectId>, name: &str) -> bool {
        self.declared.contains(name) || self.is_member(inside, name)
    }

    /// The short name under which code can reach another package's class.
    pub fn alias(&self, inside: Option<ObjectId>, package: PackageId) -> Option<String> {
        self.aliases.get(&package).filter(|alias| !self.is_member(inside, alias)).map(|alias| type_identifier(alias))
    }
}
