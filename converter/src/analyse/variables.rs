//! How each variable is used.

use std::collections::HashSet;

use crate::tree::*;

#[derive(Default)]
pub struct Variables {
    used: HashSet<ObjectId>,
    assigned: HashSet<ObjectId>,
    addressed: HashSet<ObjectId>,
    captured: HashSet<ObjectId>,
}

impl Variables {
    pub fn of(package: &Package) -> Self {
        let mut finder = Finder { package, found: Self::default() };
        let declarations = package.declarations().map(Node::Stmt);
        for node in declarations.chain(package.initializers.iter().map(|init| Node::Expr(&init.value))) {
            finder.closure(node, &mut HashSet::new());
        }
        finder.found
    }

    pub fn is_used(&self, variable: ObjectId) -> bool {
        self.used.contains(&variable)
    }

    /// Whether it, or a part of it, may change after its declaration.
    pub fn changes(&self, variable: ObjectId) -> bool {
        self.assigned.contains(&variable) || self.addressed.contains(&variable)
    }

    /// Whether it lives in a box, because this package or another may take its address.
    pub fn is_boxed(&self, package: &Package, variable: ObjectId) -> bool {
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
        self.is_boxed(package, variable) || (global || self.is_captured(variable)) && self.changes(variable)
    }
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
            StmtKind::Update(_, place, _) => self.found.assigned.extend(self.holder(place)),
            StmtKind::Assign(targets, _) | StmtKind::Range(RangeLoop { targets, .. }) => {
                for target in targets {
                    match target.declared() {
                        Some(variable) => own.extend([variable]),
                        None => self.found.assigned.extend(self.holder(&target.place)),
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
                self.found.used.insert(*variable);
                if package[*variable].scope.is_some() && !own.contains(variable) {
                    self.found.captured.insert(*variable);
                }
                None
            }
            ExprKind::Address(place) => self.holder(place),
            ExprKind::Slice { base, .. } if matches!(package.core(base.ty), Type::Array(..)) => self.holder(base),
            ExprKind::Method(base, selection)
                if package[selection.method].receiver().is_some_and(|r| package.pointee(r).is_some()) =>
            {
                self.field_holder(base, &selection.path, true)
            }
            _ => None,
        };
        self.found.addressed.extend(addressed);
    }

    /// The variable whose own memory holds the place.
    fn holder(&self, place: &Expr) -> Option<ObjectId> {
        match &place.kind {
            ExprKind::Var(variable) => Some(*variable),
            ExprKind::Field(base, path) => self.field_holder(base, path, false),
            ExprKind::Index(base, _) if matches!(self.package.core(base.ty), Type::Array(..) | Type::Param { .. }) => {
                self.holder(base)
            }
            _ => None,
        }
    }

    /// The holder of a field. A field that is a receiver and a pointer is used as it is, so it needs no holder.
    fn field_holder(&self, base: &Expr, path: &[usize], is_receiver: bool) -> Option<ObjectId> {
        let mut ty = base.ty;
        for &index in path {
            if self.package.pointee(ty).is_some() {
                return None;
            }
            ty = self.package.fields(ty)[index].ty;
        }
        if is_receiver && self.package.pointee(ty).is_some() { None } else { self.holder(base) }
    }
}
