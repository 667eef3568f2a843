//! Sends each kind of statement to its lowering, and lowers the simplest itself.
//!
//! ```text
//! if v := f(); v > 0 { … }      { var v = f(); if (v > 0) { … } }
//! ch <- v                       ch.Send(v);
//! panic(err)                    throw Panic(err.v);
//! ```

use crate::cs;
use crate::lower::Lower;
use crate::tree::*;

impl<'a> Lower<'a> {
    pub fn stmts(&mut self, stmts: &'a [Stmt]) {
        let mut label = None;
        let mut may_repeat = false;
        for (index, stmt) in stmts.iter().enumerate() {
            self.pos = stmt.pos;
            // A `goto` back over a declaration makes a new variable. C# makes one only on entering a block.
            if may_repeat && self.declares_captured(stmt) {
                let rest = self.block(|lower| lower.stmts(&stmts[index..]));
                return self.emit(cs::StmtKind::Block(rest));
            }
            match &stmt.kind {
                StmtKind::Label(name) => {
                    may_repeat |= self.label(name);
                    label = Some(&**name);
                }
                _ => self.stmt(stmt, label.take()),
            }
        }
    }

    pub(super) fn body(&mut self, stmts: &'a [Stmt]) -> Vec<cs::Stmt> {
        self.block(|lower| lower.stmts(stmts))
    }

    /// Lowers a statement after its init statement, which has a scope of its own.
    pub(super) fn after_init(&mut self, init: &'a [Stmt], build: impl FnOnce(&mut Self)) {
        if init.is_empty() {
            return build(self);
        }
        self.scoped(|lower| {
            lower.stmts(init);
            build(lower);
        });
    }

    fn stmt(&mut self, stmt: &'a Stmt, label: Option<&'a str>) {
        match &stmt.kind {
            StmtKind::Comment(text) => self.emit(cs::StmtKind::Comment(text.clone())),
            StmtKind::Const(constants) => constants.iter().for_each(|constant| self.local_constant(*constant)),
            StmtKind::Type(name, comments) => {
                let declaration = self.type_declaration(*name, comments);
                self.file.moved_types.extend(declaration);
            }
            StmtKind::Var(variables, values) => self.var_declaration(variables, values),
            StmtKind::Expr(expr) => {
                self.pos = expr.pos;
                self.in_order(&[], &[expr], |lower| lower.effect(expr));
            }
            StmtKind::Send(channel, value) => self.in_order(&[], &[channel, value], |lower| {
                let (raw, value) = (lower.raw(channel), lower.coerced(value, lower.go.element(channel.ty)));
                lower.perform(lower.wait_for(raw, "Send", [value]));
            }),
            StmtKind::Update(operator, place, value) => self.update(*operator, place, value.as_ref()),
            StmtKind::Assign(targets, values) => self.assignment(targets, values),
            StmtKind::Go(call) => self.go_statement(call),
            StmtKind::Defer(call) => self.defer_statement(call),
            StmtKind::Return(values) => self.return_statement(values),
            StmtKind::Branch(branch, label) => self.branch(*branch, label.as_deref()),
            StmtKind::Block(body) => {
                let body = self.body(body);
                self.emit(cs::StmtKind::Block(body));
            }
            StmtKind::If { init, condition, then, otherwise } => {
                self.after_init(init, |lower| lower.if_statement(condition, then, otherwise))
            }
            StmtKind::For(for_loop) => self.for_loop(for_loop, label),
            StmtKind::Range(range) => self.range_loop(range, label),
            StmtKind::Switch { init, tag, clauses } => {
                self.after_init(init, |lower| lower.switch(tag.as_ref(), clauses, label))
            }
            StmtKind::TypeSwitch { init, subject, clauses } => {
                self.after_init(init, |lower| lower.type_switch(subject, clauses, label))
            }
            StmtKind::Select(clauses) => self.select_statement(clauses, label),
            StmtKind::Label(_) | StmtKind::Global { .. } | StmtKind::Func { .. } => {
                unreachable!("not a statement of a body")
            }
        }
    }

    /// Evaluates an expression whose value, if it has one, is not used.
    pub(super) fn effect(&mut self, expr: &'a Expr) {
        let value = self.in_place(expr);
        match &expr.kind {
            ExprKind::Builtin { name, .. } if name == "panic" => self.emit(cs::StmtKind::Throw(value)),
            _ if value.is_constant() => {}
            _ => self.perform(value),
        }
    }
}
