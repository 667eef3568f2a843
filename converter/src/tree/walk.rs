//! Walks over the tree, in source order.

use super::{Expr, ExprKind, Package, Stmt, StmtKind};

#[derive(Clone, Copy)]
pub enum Node<'a> {
    Expr(&'a Expr),
    Stmt(&'a Stmt),
}

impl Expr {
    /// The expressions that are evaluated to give this one. A function literal has none.
    pub fn operands(&self) -> Vec<&Expr> {
        use ExprKind::*;
        match &self.kind {
            Const(..) | Nil | Blank | Var(_) | Func(..) | FuncLit(_) | MethodExpr(_) => vec![],
            Composite(elements) => elements.iter().flat_map(|e| e.key.iter().chain([&e.value])).collect(),
            Field(x, _) | Method(x, _) | Assert(x) | Deref(x) | Address(x) | Receive(x) | Unary(_, x) | Convert(x) => {
                vec![x]
            }
            Index(x, y) | Binary(_, x, y) => vec![x, y],
            Slice { base, low, high, max } => {
                [base].into_iter().chain(low).chain(high).chain(max).map(|x| &**x).collect()
            }
            Builtin { args, .. } => args.iter().collect(),
            Call { callee, args, .. } => [&**callee].into_iter().chain(args).collect(),
        }
    }

    /// Whether the test holds for this expression or any operand below it.
    pub fn any(&self, test: &impl Fn(&Expr) -> bool) -> bool {
        test(self) || self.operands().into_iter().any(|operand| operand.any(test))
    }
}

impl<'a> Node<'a> {
    /// Visits this node and, wherever `visit` says true, what is directly in it.
    pub fn walk(self, visit: &mut impl FnMut(Node<'a>) -> bool) {
        if visit(self) {
            self.children().into_iter().for_each(|child| child.walk(visit));
        }
    }

    pub fn children(self) -> Vec<Node<'a>> {
        let mut all = Children(vec![]);
        match self {
            Node::Expr(Expr { kind: ExprKind::FuncLit(function), .. }) => all.stmts(function.body.iter().flatten()),
            Node::Expr(expr) => all.exprs(expr.operands()),
            Node::Stmt(stmt) => all.of(stmt),
        };
        all.0
    }
}

impl Package {
    /// The declarations, and the values of the initializers.
    pub fn roots(&self) -> impl Iterator<Item = Node<'_>> {
        let values = self.initializers.iter().map(|initializer| Node::Expr(&initializer.value));
        self.declarations().map(Node::Stmt).chain(values)
    }

    /// Visits every node.
    pub fn walk<'a>(&'a self, mut visit: impl FnMut(Node<'a>)) {
        for root in self.roots() {
            root.walk(&mut |node| {
                visit(node);
                true
            });
        }
    }
}

/// Visits every node of one function's body, and none of the function literals in it.
pub fn walk_body<'a>(body: &'a [Stmt], mut visit: impl FnMut(Node<'a>)) {
    for stmt in body {
        Node::Stmt(stmt).walk(&mut |node| {
            visit(node);
            !matches!(node, Node::Expr(Expr { kind: ExprKind::FuncLit(_), .. }))
        });
    }
}

struct Children<'a>(Vec<Node<'a>>);

impl<'a> Children<'a> {
    fn exprs(&mut self, exprs: impl IntoIterator<Item = &'a Expr>) -> &mut Self {
        self.0.extend(exprs.into_iter().map(Node::Expr));
        self
    }

    fn stmts(&mut self, stmts: impl IntoIterator<Item = &'a Stmt>) -> &mut Self {
        self.0.extend(stmts.into_iter().map(Node::Stmt));
        self
    }

    fn of(&mut self, stmt: &'a Stmt) -> &mut Self {
        use StmtKind::*;
        match &stmt.kind {
            Comment(_) | Const(_) | Type(..) | Global { .. } | Label(_) | Branch(..) => self,
            Var(_, values) | Return(values) => self.exprs(values),
            Func { function, .. } => self.stmts(function.body.iter().flatten()),
            Expr(x) | Go(x) | Defer(x) => self.exprs([x]),
            Send(channel, value) => self.exprs([channel, value]),
            Update(_, place, value) => self.exprs([place]).exprs(value),
            Assign(targets, values) => self.exprs(targets.iter().map(|t| &t.place)).exprs(values),
            Block(body) => self.stmts(body),
            If { init, condition, then, otherwise } => self.stmts(init).exprs([condition]).stmts(then).stmts(otherwise),
            For(l) => self.stmts(&l.init).exprs(&l.condition).stmts(&l.post).stmts(&l.body),
            Range(l) => self.exprs(l.targets.iter().map(|t| &t.place)).exprs([&l.subject]).stmts(&l.body),
            Switch { init, tag, clauses } => {
                clauses.iter().fold(self.stmts(init).exprs(tag), |all, c| all.exprs(&c.cases).stmts(&c.body))
            }
            TypeSwitch { init, subject, clauses } => {
                self.stmts(init).exprs([subject]).stmts(clauses.iter().flat_map(|c| &c.body))
            }
            Select(clauses) => self.stmts(clauses.iter().flat_map(|c| c.operation.iter().chain(&c.body))),
        }
    }
}
