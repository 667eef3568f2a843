//! Finds the types that functions declare. C# has no local types, so they move to the package's class.

use std::collections::HashMap;

use crate::tree::*;

#[derive(Default)]
pub struct LocalTypes(HashMap<ObjectId, LocalType>);

pub struct LocalType {
    /// Its place among the package's local types, from 1.
    pub number: usize,
    /// The type parameters of the function, which it takes before its own.
    pub outer: Vec<TypeId>,
}

impl LocalTypes {
    pub fn of(package: &Package) -> Self {
        let mut this = Self::default();
        for (index, file) in package.files.iter().enumerate() {
            for declaration in &file.declarations {
                if let StmtKind::Func { name, .. } = declaration.kind {
                    let outer = match package[name].receiver() {
                        Some(receiver) => package.type_args(package.without_pointer(receiver)),
                        None => package[name].type_params(),
                    };
                    this.collect(Node::Stmt(declaration), outer);
                }
            }
            for initializer in package.initializers.iter().filter(|initializer| initializer.file == index) {
                this.collect(Node::Expr(&initializer.value), &[]);
            }
        }
        this
    }

    fn collect(&mut self, root: Node<'_>, outer: &[TypeId]) {
        root.walk(&mut |node| {
            if let Node::Stmt(Stmt { kind: StmtKind::Type(name, _), .. }) = node {
                self.0.insert(*name, LocalType { number: self.0.len() + 1, outer: outer.to_vec() });
            }
            true
        });
    }

    pub fn get(&self, name: ObjectId) -> Option<&LocalType> {
        self.0.get(&name)
    }

    /// The type arguments of a type's C# form.
    pub fn args(&self, package: &Package, ty: TypeId) -> Vec<TypeId> {
        let outer = match package[ty] {
            Type::Named { name, .. } => self.get(name).map_or(&[][..], |local| &local.outer),
            _ => &[],
        };
        [outer, &package.parts(ty)].concat()
    }
}
