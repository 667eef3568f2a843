//! Finds the code that may start a goroutine, itself or through what it names.

use std::collections::{BTreeSet, HashMap, HashSet};

use crate::facts::Imports;
use crate::tree::*;

pub struct Spawning<'a> {
    package: &'a Package,
    imports: &'a Imports<'a>,
    /// The package's own functions, methods and variables that may. By name, so that a call through an interface
    /// reaches each method that it may mean.
    names: HashSet<&'a str>,
}

impl<'a> Spawning<'a> {
    pub fn of(package: &'a Package, imports: &'a Imports<'a>) -> Self {
        let mut this = Self { package, imports, names: HashSet::new() };
        let mut unseen = vec![];
        let mut declared = vec![];
        for declaration in package.declarations() {
            if let StmtKind::Func { name, directives, .. } = &declaration.kind {
                declared.push((*name, Node::Stmt(declaration)));
                unseen.extend(
                    directives.iter().any(|directive| directive == "gosharp:spawns").then_some(&*package[*name].name),
                );
            }
        }
        for initializer in &package.initializers {
            declared.extend(initializer.variables.iter().map(|variable| (*variable, Node::Expr(&initializer.value))));
        }
        let mut users: HashMap<&str, Vec<&str>> = HashMap::new();
        for (object, code) in declared {
            let name = &*package[object].name;
            unseen.extend(this.scan(code, |used| users.entry(used).or_default().push(name)).then_some(name));
        }
        while let Some(name) = unseen.pop() {
            if this.names.insert(name) {
                unseen.extend(users.get(name).into_iter().flatten());
            }
        }
        this
    }

    /// Whether the `init` functions or the given values of variables may.
    pub fn while_initialising(&self, mut values: impl Iterator<Item = &'a Expr>) -> bool {
        let spawns = |value| {
            let mut through_own = false;
            self.scan(Node::Expr(value), |used| through_own |= self.names.contains(used)) || through_own
        };
        self.names.contains("init") || values.any(spawns)
    }

    /// The names that importers can use.
    pub fn exported(&self) -> BTreeSet<String> {
        self.names.iter().filter(|name| name.starts_with(char::is_uppercase)).map(|name| (*name).into()).collect()
    }

    /// Whether the code has a `go` statement, or names what starts a goroutine in another package. It reports each name that it uses.
    fn scan(&self, code: Node<'a>, mut uses: impl FnMut(&'a str)) -> bool {
        let package = self.package;
        let mut spawns = false;
        code.walk(&mut |node| {
            match node {
                Node::Stmt(stmt) => spawns |= matches!(stmt.kind, StmtKind::Go(_)),
                Node::Expr(expr) => {
                    let used = expr.function().or(expr.variable().filter(|id| package[*id].scope.is_none()));
                    if let Some(object) = used.map(|id| &package[id]) {
                        let facts = object.package.and_then(|owner| self.imports.get(&*package[owner].path));
                        spawns |= facts.is_some_and(|facts| facts.spawns.contains(&*object.name));
                        uses(&object.name);
                    }
                }
            }
            true
        });
        spawns
    }
}
