//! How each variable is used.

use std::collections::{HashMap, HashSet};

use crate::tree::*;

#[derive(Default)]
pub struct Variables {
    uses: HashMap<ObjectId, u32>,
    params: HashSet<ObjectId>,
    assigned: HashSet<ObjectId>,
    addressed: HashSet<ObjectId>,
    captured: HashSet<ObjectId>,
    on_stack: HashSet<ObjectId>,
    linked: HashMap<ObjectId, String>,
}

impl Variables {
    pub fn of(package: &Package) -> Self {
        let mut finder = Finder { package, found: Self::default() };
        for node in package.roots() {
            finder.closure(node, &mut HashSet::new());
        }
        let linked = linked_variables(package);
        finder.found.addressed.extend(linked.keys());
        Self { linked, ..finder.found }
    }

    /// The symbol of the other package's variable that it stands for.
    pub fn link(&self, variable: ObjectId) -> Option<String> {
        self.linked.get(&variable).cloned()
    }

    pub fn is_used(&self, variable: ObjectId) -> bool {
        self.uses.contains_key(&variable)
    }

    /// Whether it is a parameter that only one expression names, which could as well have a copy.
    pub fn is_param_used_once(&self, variable: ObjectId) -> bool {
        self.params.contains(&variable) && self.uses.get(&variable) == Some(&1)
    }

    /// Whether it, or a part of it, may change after its declaration.
    pub fn changes(&self, variable: ObjectId) -> bool {
        self.assigned.contains(&variable) || self.addressed.contains(&variable)
    }

    /// Adds what the escape analysis, which builds on the rest, has found.
    pub fn with_stack(self, on_stack: impl Iterator<Item = ObjectId>) -> Self {
        Self { on_stack: on_stack.collect(), ..self }
    }

    /// Whether it is a plain local although its address is taken.
    pub fn is_on_stack(&self, variable: ObjectId) -> bool {
        self.on_stack.contains(&variable)
    }

    pub fn is_boxed(&self, package: &Package, variable: ObjectId) -> bool {
        self.is_addressed(package, variable) && !self.is_on_stack(variable)
    }

    /// Whether this package or another may take its address.
    fn is_addressed(&self, package: &Package, variable: ObjectId) -> bool {
        self.addressed.contains(&variable) || package[variable].scope.is_none() && package[variable].is_exported()
    }

    /// Whether a function literal, or the body of a loop over a function, uses it from outside.
    pub fn is_captured(&self, variable: ObjectId) -> bool {
        self.captured.contains(&variable)
    }

    /// Whether it may outlive its block.
    pub fn escapes(&self, variable: ObjectId) -> bool {
        self.addressed.contains(&variable) || self.is_captured(variable)
    }

    /// Whether a call may change it.
    pub fn is_shared(&self, package: &Package, variable: ObjectId) -> bool {
        let global = package[variable].scope.is_none();
        self.is_addressed(package, variable) || (global || self.is_captured(variable)) && self.changes(variable)
    }
}

/// The package variables that `//go:linkname` gives another name. The standard library's are its overlays' business.
fn linked_variables(package: &Package) -> HashMap<ObjectId, String> {
    if package.is_standard() {
        return HashMap::new();
    }
    let links: HashMap<String, String> = package.files.iter().flat_map(|file| file.linknames.clone()).collect();
    let globals = package.declarations().flat_map(|declaration| match &declaration.kind {
        StmtKind::Global { variables, .. } => &variables[..],
        _ => &[],
    });
    globals.filter_map(|variable| Some((*variable, links.get(&package[*variable].name)?.clone()))).collect()
}

struct Finder<'a> {
    package: &'a Package,
    found: Variables,
}

impl Finder<'_> {
    /// Walks a node that is in the closure which declares `own`.
    fn closure(&mut self, node: Node<'_>, own: &mut HashSet<ObjectId>) {
        match node {
            Node::Expr(Expr { kind: ExprKind::FuncLit(function), .. })
            | Node::Stmt(Stmt { kind: StmtKind::Func { function, .. }, .. }) => {
                self.found.params.extend(&function.params);
                let mut inner =
                    function.receiver.iter().chain(&function.params).chain(&function.results).copied().collect();
                return node.children().into_iter().for_each(|child| self.closure(child, &mut inner));
            }
            Node::Expr(expr) => self.expr(expr, own),
            Node::Stmt(stmt) => self.stmt(stmt, own),
        }
        match node {
            Node::Stmt(Stmt { kind: StmtKind::Range(range), .. })
                if matches!(self.package.core(range.subject.ty), Type::Func(_)) =>
            {
                self.closure(Node::Expr(&range.subject), own);
                let mut inner = range.targets.iter().filter_map(Target::declared).collect();
                let places = range.targets.iter().map(|target| Node::Expr(&target.place));
                places.chain(range.body.iter().map(Node::Stmt)).for_each(|child| self.closure(child, &mut inner));
            }
            _ => node.children().into_iter().for_each(|child| self.closure(child, own)),
        }
    }

    fn stmt(&mut self, stmt: &Stmt, own: &mut HashSet<ObjectId>) {
        match &stmt.kind {
            StmtKind::Var(variables, _) => own.extend(variables),
            StmtKind::TypeSwitch { clauses, .. } => own.extend(clauses.iter().filter_map(|clause| clause.variable)),
            StmtKind::Update(_, place, _) => self.found.assigned.extend(self.package.holder(place)),
            StmtKind::Assign(targets, _) | StmtKind::Range(RangeLoop { targets, .. }) => {
                for target in targets {
                    match target.declared() {
                        Some(variable) => own.extend([variable]),
                        None => self.found.assigned.extend(self.package.holder(&target.place)),
                    }
                }
            }
            _ => {}
        }
    }

    fn expr(&mut self, expr: &Expr, own: &HashSet<ObjectId>) {
        let package = self.package;
        let addressed = match &expr.kind {
            ExprKind::Var(variable) => {
                *self.found.uses.entry(*variable).or_default() += 1;
                if package[*variable].scope.is_some() && !own.contains(variable) {
                    self.found.captured.insert(*variable);
                }
                None
            }
            ExprKind::Address(place) => self.package.holder(place),
            ExprKind::Slice { base, .. } if matches!(package.core(base.ty), Type::Array(..)) => {
                self.package.holder(base)
            }
            ExprKind::Method(base, selection) if package.has_pointer_receiver(selection.method) => {
                package.field_holder(base, &selection.path, true)
            }
            _ => None,
        };
        self.found.addressed.extend(addressed);
    }
}
