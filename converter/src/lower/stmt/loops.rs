//! `for` loops. A variable that outlives its round is declared anew in each.
//!
//! ```text
//! for i := 0; i < n; i++ { … }                  for (nint i = 0; i < n; i++) { … }
//! for i := 0; i < n; i++ { keep(&i) }           nint i_ = 0; while (true) { var i = new Box<nint>(i_); …; i_ = i.V; }
//! ```

use super::jumps::Form;
use crate::cs;
use crate::lower::Lower;
use crate::tree::*;

impl<'a> Lower<'a> {
    pub(super) fn for_loop(&mut self, for_loop: &'a ForLoop, label: Option<&'a str>) {
        let declared: Vec<ObjectId> = for_loop.init.iter().flat_map(Self::declared_by).collect();
        if !self.file.shares_loop_variables && declared.iter().any(|variable| self.variables.escapes(*variable)) {
            return self.scoped(|lower| lower.loop_with_fresh_variables(for_loop, &declared, label));
        }
        self.scoped(|lower| {
            let mut init = lower.body(&for_loop.init);
            let (before_condition, condition) =
                lower.collect(|lower| for_loop.condition.as_ref().map(|c| lower.whole_raw(c)));
            let post = lower.body(&for_loop.post);
            let as_expr =
                |stmt: &cs::Stmt| if let cs::StmtKind::Expr(expr) = &stmt.kind { Some(expr.clone()) } else { None };
            let head_post: Option<Vec<cs::Expr>> = post.iter().map(as_expr).collect();
            let fits_head =
                matches!(&init[..], [cs::Stmt { kind: cs::StmtKind::Local(..) | cs::StmtKind::Expr(_), .. }]);
            let head_init = if fits_head { init.pop().map(Box::new) } else { None };
            lower.out.extend(init);

            lower.breakable(label, if head_post.is_some() { Form::Loop } else { Form::LoopWithTail }, |lower| {
                let (body, condition) = lower.collect(|lower| {
                    let condition = if before_condition.is_empty() {
                        condition
                    } else {
                        lower.out.extend(before_condition);
                        condition.into_iter().for_each(|condition| lower.break_unless(condition));
                        None
                    };
                    lower.loop_body(&for_loop.body);
                    lower.out.extend(post.into_iter().filter(|_| head_post.is_none()));
                    condition
                });
                lower.emit(cs::StmtKind::For { init: head_init, condition, post: head_post.unwrap_or_default(), body });
            });
        });
    }

    fn loop_with_fresh_variables(&mut self, for_loop: &'a ForLoop, declared: &[ObjectId], label: Option<&'a str>) {
        let go = self.go;
        let carried: Vec<cs::Expr> = declared
            .iter()
            .map(|variable| {
                let zero = cs::Expr::Default(self.ty(go[*variable].ty));
                self.variable(&go[*variable].name, zero)
            })
            .collect();
        let carry = |lower: &mut Self| {
            for (variable, carrier) in declared.iter().zip(&carried) {
                let copy = carrier.clone().assign(lower.variable_value(*variable));
                lower.perform(copy);
            }
        };
        self.scoped(|lower| {
            lower.stmts(&for_loop.init);
            carry(lower);
        });
        let started = (!for_loop.post.is_empty()).then(|| self.variable("started", cs::Expr::literal(false)));
        self.breakable(label, Form::LoopWithTail, |lower| {
            lower.forever(|lower| {
                declared
                    .iter()
                    .zip(&carried)
                    .for_each(|(variable, carrier)| lower.declare(*variable, Some(carrier.clone())));
                if let Some(started) = started {
                    lower.when(started.clone(), |lower| lower.stmts(&for_loop.post));
                    lower.perform(started.assign(cs::Expr::literal(true)));
                }
                if let Some(condition) = &for_loop.condition {
                    let condition = lower.whole_raw(condition);
                    lower.break_unless(condition);
                }
                lower.loop_body(&for_loop.body);
                carry(lower);
            });
        });
    }

    pub(super) fn forever(&mut self, build: impl FnOnce(&mut Self)) {
        let body = self.block(build);
        self.emit(cs::StmtKind::For { init: None, condition: None, post: vec![], body });
    }

    pub(super) fn break_unless(&mut self, condition: cs::Expr) {
        self.when(condition.negated(), |lower| lower.emit(cs::StmtKind::Break));
    }
}
