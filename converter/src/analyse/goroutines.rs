//! Finds whether a package starts goroutines while it initialises.

use std::collections::{HashMap, HashSet};

use crate::tree::*;

/// What other packages call the functions that run an argument in a goroutine: `wg.Go`, `time.AfterFunc`, `iter.Pull`.
const STARTERS: [&str; 5] = ["Go", "TryGo", "AfterFunc", "Pull", "Pull2"];

/// Follows the package's own functions, methods and variables from its `init` functions and the given values.
pub fn initialiser_starts_goroutines<'a>(package: &'a Package, values: impl Iterator<Item = &'a Expr>) -> bool {
    let mut unseen: Vec<Node<'a>> = values.map(Node::Expr).collect();
    // By name, so that a call through an interface reaches each method that it may mean.
    let mut declared: HashMap<&str, Vec<Node<'a>>> = HashMap::new();
    for declaration in package.declarations() {
        if let StmtKind::Func { name, .. } = declaration.kind {
            declared.entry(&package[name].name).or_default().push(Node::Stmt(declaration));
        }
    }
    for initializer in &package.initializers {
        for variable in &initializer.variables {
            declared.entry(&package[*variable].name).or_default().push(Node::Expr(&initializer.value));
        }
    }
    unseen.extend(declared.remove("init").unwrap_or_default());
    let (mut seen, mut starts) = (HashSet::new(), false);
    while let Some(root) = unseen.pop().filter(|_| !starts) {
        root.walk(&mut |node| {
            match node {
                Node::Stmt(stmt) => starts |= matches!(stmt.kind, StmtKind::Go(_)),
                Node::Expr(expr) => {
                    let used = expr.function().or(expr.variable().filter(|id| package[*id].scope.is_none()));
                    if let Some(object) = used.filter(|id| seen.insert(*id)).map(|id| &package[id]) {
                        starts |= !object.is_own() && STARTERS.contains(&&*object.name);
                        unseen.extend(declared.remove(&*object.name).unwrap_or_default());
                    }
                }
            }
            true
        });
    }
    starts
}
