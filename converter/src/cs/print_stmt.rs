//! Prints statements.

use super::printer::Printer;
use super::{Body, Expr, Stmt, StmtKind};
use crate::tree::Pos;

impl Printer {
    pub fn body(&mut self, body: &Body) {
        let outer = std::mem::replace(&mut self.function, body.go_name.clone());
        self.block(&body.stmts);
        // A function without statements has only its closing brace to be known by.
        if body.stmts.iter().all(|stmt| matches!(stmt.kind, StmtKind::Comment(_))) {
            self.mark_again();
        }
        self.function = outer;
    }

    pub fn method_body(&mut self, body: &Body, pos: Pos) {
        let outer = std::mem::replace(&mut self.function, body.go_name.clone());
        self.mark(pos);
        match &body.stmts[..] {
            // A wrapper is no Go function, so it needs no line of its own.
            [Stmt { kind: StmtKind::Expr(only) | StmtKind::Return(Some(only)), .. }] if body.go_name.is_empty() => {
                self.enclosed("=> ", only, ";")
            }
            _ => self.body(body),
        }
        self.function = outer;
    }

    fn block(&mut self, stmts: &[Stmt]) {
        self.braces(|printer| stmts.iter().for_each(|stmt| printer.stmt(stmt)));
    }

    /// A block, on the current line if it is only calls that stand for no other Go line than the statement's own.
    fn short_block(&mut self, stmts: &[Stmt], pos: Pos) {
        let is_short = |stmt: &Stmt| stmt.pos == pos && matches!(stmt.kind, StmtKind::Expr(Expr::Call(..)));
        if stmts.len() > 2 || !stmts.iter().all(is_short) {
            return self.block(stmts);
        }
        self.put("{ ");
        for stmt in stmts {
            self.stmt_on_line(stmt);
            self.put(" ");
        }
        self.put("}");
    }

    fn stmt(&mut self, stmt: &Stmt) {
        if let StmtKind::Comment(text) = &stmt.kind {
            return self.comment(text);
        }
        self.line_at(stmt.pos);
        self.stmt_on_line(stmt);
    }

    fn stmt_on_line(&mut self, stmt: &Stmt) {
        match &stmt.kind {
            StmtKind::Comment(_) => unreachable!("a comment has lines of its own"),
            StmtKind::Expr(expr) => self.enclosed("", expr, ";"),
            StmtKind::Local(ty, name, value) => {
                match ty {
                    Some(ty) => self.ty(ty),
                    None => self.put("var"),
                }
                self.enclosed(&format!(" {name} = "), value, ";");
            }
            StmtKind::Const(ty, name, value) => {
                self.put("const ");
                self.ty(ty);
                self.enclosed(&format!(" {name} = "), value, ";");
            }
            StmtKind::Procedure(attributes, name, body) => {
                self.attributes(attributes, |printer| printer.put(" "));
                self.put(&format!("void {name}() "));
                self.method_body(body, stmt.pos);
            }
            StmtKind::Block(body) => self.block(body),
            StmtKind::If(condition, then, otherwise) => {
                self.enclosed("if (", condition, ") ");
                self.block(then);
                match &otherwise[..] {
                    [] => {}
                    [chained @ Stmt { kind: StmtKind::If(..), .. }] => {
                        self.put(" else ");
                        self.mark(chained.pos);
                        self.stmt_on_line(chained);
                    }
                    _ => {
                        self.put(" else ");
                        self.block(otherwise);
                    }
                }
            }
            StmtKind::For { init, condition, post, body } => {
                self.loop_head(init.as_deref(), condition.as_ref(), post);
                self.block(body);
            }
            StmtKind::Foreach(pattern, sequence, body) => {
                self.enclosed("foreach (var ", pattern, "");
                self.enclosed(" in ", sequence, ") ");
                self.block(body);
            }
            StmtKind::Switch(tag, sections) => {
                self.enclosed("switch (", tag, ") ");
                self.braces(|printer| {
                    for section in sections {
                        printer.line(if section.labels.is_empty() { "default: " } else { "" });
                        section.labels.iter().for_each(|label| printer.enclosed("case ", label, ": "));
                        printer.block(&section.body);
                    }
                });
            }
            StmtKind::Try(body, ty, name, handler) => {
                self.put("try ");
                self.short_block(body, stmt.pos);
                self.put(" catch (");
                self.ty(ty);
                self.put(&format!(" {name}) "));
                self.short_block(handler, stmt.pos);
            }
            StmtKind::Using(name, resource, body) => {
                self.enclosed(&format!("using (var {name} = "), resource, ") ");
                self.block(body);
            }
            StmtKind::Label(name) => self.put(&format!("{name}: ;")),
            StmtKind::Goto(name) => self.put(&format!("goto {name};")),
            StmtKind::GotoCase(Some(label)) => self.enclosed("goto case ", label, ";"),
            StmtKind::GotoCase(None) => self.put("goto default;"),
            StmtKind::Break => self.put("break;"),
            StmtKind::Continue => self.put("continue;"),
            StmtKind::Return(Some(value)) => self.enclosed("return ", value, ";"),
            StmtKind::Return(None) => self.put("return;"),
            StmtKind::Throw(exception) => self.enclosed("throw ", exception, ";"),
        }
    }

    fn loop_head(&mut self, init: Option<&Stmt>, condition: Option<&Expr>, post: &[Expr]) {
        let forever = Expr::literal(true);
        let condition = condition.unwrap_or(&forever);
        if init.is_none() && post.is_empty() {
            return self.enclosed("while (", condition, ") ");
        }
        self.put("for (");
        match init {
            Some(init) => self.stmt_on_line(init),
            None => self.put(";"),
        }
        self.enclosed(" ", condition, "; ");
        self.comma_list(post);
        self.put(") ");
    }
}
