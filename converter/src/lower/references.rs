//! Refers to declarations, by the shortest name that nothing hides.
//!
//! ```text
//! bits.Len(n)       bits.Len(n)
//! new(int)          New<nint>()         or, in a package that has its own New, Builtin.New<nint>()
//! ```

use super::Lower;
use crate::cs::{self, Ty};
use crate::names::{class_name, global_name};
use crate::tree::*;

impl Lower<'_> {
    /// A name that a `using` brings in, with as much of its dotted prefix as it takes not to be hidden.
    fn outside(&self, prefix: &str, name: &str) -> String {
        match prefix.rsplit_once('.') {
            _ if !self.names.hides(self.inside, name) => name.to_owned(),
            Some(("Golib", class)) => format!("{}.{name}", self.outside("Golib", class)),
            None if !self.names.hides(self.inside, prefix) => format!("{prefix}.{name}"),
            _ => format!("global::{prefix}.{name}"),
        }
    }

    /// A function of golib's `Builtin`.
    pub fn builtin(&self, name: &str) -> cs::Expr {
        cs::Expr::Name(self.outside("Golib.Builtin", name))
    }

    /// A member of another of golib's classes.
    pub fn golib(&self, class: &str, member: &str) -> cs::Expr {
        cs::Expr::Name(self.outside("Golib", class)).member(member)
    }

    pub fn golib_type(&self, name: &str, args: impl IntoIterator<Item = Ty>) -> Ty {
        Ty::generic(&self.outside("Golib", name), args)
    }

    pub fn system_type(&self, name: &str, args: impl IntoIterator<Item = Ty>) -> Ty {
        Ty::generic(&self.outside("System", name), args)
    }

    /// A member of a class in `System.Runtime.CompilerServices`.
    pub fn compiler_service(&self, class: &str, member: &str) -> cs::Expr {
        cs::Expr::Name(self.outside("System.Runtime.CompilerServices", class)).member(member)
    }

    /// A member of the class of the package that declares the object.
    pub fn beside(&mut self, object: ObjectId, member: &str) -> String {
        let object = &self.go[object];
        match object.package.unwrap_or(PackageId::OWN) {
            PackageId::OWN if !self.names.is_member(self.inside, &object.name) => member.to_owned(),
            package => match self.names.alias(self.inside, package) {
                Some(alias) => {
                    self.file.aliases.insert(package);
                    format!("{alias}.{member}")
                }
                None => format!("{}.{member}", class_name(&self.go[package].path)),
            },
        }
    }

    /// A constant, variable, function or type.
    pub fn name_of(&mut self, object: ObjectId) -> String {
        match self.go[object].scope {
            Some(_) => self.locals.name(&self.names, object, &self.go[object]),
            None => self.beside(object, &global_name(&self.go[object])),
        }
    }
}
