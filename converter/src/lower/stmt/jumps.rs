//! `break`, `continue` and `goto`. Where C#'s own would go elsewhere, they are a `goto`.
//!
//! ```text
//! outer: for … {              for (…) {
//!     for … { break outer }       for (…) { goto break_; }
//! }                           } break_: ;
//! ```

use std::collections::{HashMap, HashSet};

use crate::cs;
use crate::lower::Lower;
use crate::tree::*;

/// Where control can go from the current point of one function.
#[derive(Default)]
pub struct Jumps<'a> {
    /// The labels that a `goto` names, and their names in C# once chosen.
    gotos: HashMap<&'a str, Option<String>>,
    /// The statements that enclose the point, outermost first.
    enclosing: Vec<Enclosing<'a>>,
}

pub struct Enclosing<'a> {
    label: Option<&'a str>,
    form: Form<'a>,
    break_label: Option<String>,
    continue_label: Option<String>,
}

/// What a Go statement has become in C#.
pub enum Form<'a> {
    Loop,
    /// A loop whose body has more to do before the next round.
    LoopWithTail,
    Switch,
    IfChain,
    Yield(Box<YieldBody<'a>>),
}

/// The body of a loop over a function, which is a lambda: control leaves it by returning.
pub struct YieldBody<'a> {
    pub state: cs::Expr,
    /// The variable that says which exit was taken, counted from 1.
    pub exit: cs::Expr,
    pub exits: Vec<Exit<'a>>,
    pub labels: HashSet<&'a str>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Exit<'a> {
    Branch(Branch, Option<&'a str>),
    /// The results are already in their variables.
    Return,
}

impl<'a> Jumps<'a> {
    pub fn within(body: &'a [Stmt]) -> Self {
        let mut gotos = HashMap::new();
        walk_body(body, |node| {
            if let Node::Stmt(Stmt { kind: StmtKind::Branch(Branch::Goto, Some(label)), .. }) = node {
                gotos.insert(&**label, None);
            }
        });
        Self { gotos, enclosing: vec![] }
    }

    pub fn is_in_yield_body(&self) -> bool {
        self.enclosing.iter().any(|enclosing| matches!(enclosing.form, Form::Yield(_)))
    }

    /// The innermost lambda that the point is in, and its place among the enclosing statements.
    pub(super) fn yield_body(&mut self) -> Option<(usize, &mut YieldBody<'a>)> {
        self.enclosing.iter_mut().enumerate().rev().find_map(|(depth, enclosing)| match &mut enclosing.form {
            Form::Yield(body) => Some((depth, &mut **body)),
            _ => None,
        })
    }
}

impl<'a> Lower<'a> {
    /// Places a label, if a `goto` names it, and says whether one does.
    pub(super) fn label(&mut self, label: &'a str) -> bool {
        let is_named = self.frame.jumps.gotos.contains_key(label);
        if is_named {
            let name = self.goto_label(label);
            self.emit(cs::StmtKind::Label(name));
        }
        is_named
    }

    fn goto_label(&mut self, label: &'a str) -> String {
        let name = self.frame.jumps.gotos.entry(label).or_default();
        name.get_or_insert_with(|| self.locals.fresh(&self.names, label)).clone()
    }

    /// Lowers a statement that `break` can leave.
    pub(super) fn breakable(
        &mut self,
        label: Option<&'a str>,
        form: Form<'a>,
        build: impl FnOnce(&mut Self),
    ) -> Form<'a> {
        self.frame.jumps.enclosing.push(Enclosing { label, form, break_label: None, continue_label: None });
        build(self);
        let Enclosing { form, break_label, .. } = self.frame.jumps.enclosing.pop().expect("it was pushed above");
        break_label.into_iter().for_each(|name| self.emit(cs::StmtKind::Label(name)));
        form
    }

    /// Emits the body of the innermost loop, and the label that `continue` needs after it.
    pub(super) fn loop_body(&mut self, body: &'a [Stmt]) {
        let stmts = self.body(body);
        match self.frame.jumps.enclosing.last_mut().and_then(|enclosing| enclosing.continue_label.take()) {
            Some(name) => {
                [cs::StmtKind::Block(stmts), cs::StmtKind::Label(name)].into_iter().for_each(|kind| self.emit(kind))
            }
            None => self.out.extend(stmts),
        }
    }

    pub(super) fn branch(&mut self, branch: Branch, label: Option<&'a str>) {
        let exit = Exit::Branch(branch, label);
        match (branch, label) {
            // The switch looks for it.
            (Branch::Fallthrough, _) => {}
            (Branch::Goto, Some(label))
                if self.frame.jumps.yield_body().is_none_or(|(_, body)| body.labels.contains(label)) =>
            {
                let name = self.goto_label(label);
                self.emit(cs::StmtKind::Goto(name));
            }
            (Branch::Goto, _) => self.leave_yield_body(Some(exit)),
            _ => self.break_or_continue(branch == Branch::Break, label, exit),
        }
    }

    fn break_or_continue(&mut self, is_break: bool, label: Option<&'a str>, exit: Exit<'a>) {
        let is_loop = |enclosing: &Enclosing<'a>| !matches!(enclosing.form, Form::Switch | Form::IfChain);
        let enclosing = &self.frame.jumps.enclosing;
        let is_target = |e: &Enclosing<'a>| if label.is_some() { e.label == label } else { is_break || is_loop(e) };
        let depth = enclosing.iter().rposition(is_target).expect("the type checker finds each branch's target");
        let is_innermost =
            !enclosing[depth + 1..].iter().any(|e| is_loop(e) || is_break && matches!(e.form, Form::Switch));
        match self.frame.jumps.yield_body() {
            Some((lambda, _)) if lambda > depth => return self.leave_yield_body(Some(exit)),
            Some((lambda, _)) if lambda == depth && is_break => return self.leave_yield_body(None),
            Some((lambda, _)) if lambda == depth => return self.next_yield(),
            _ => {}
        }
        let target = &mut self.frame.jumps.enclosing[depth];
        let kind = match target.form {
            Form::Loop | Form::LoopWithTail | Form::Switch if is_break && is_innermost => cs::StmtKind::Break,
            Form::Loop if is_innermost => cs::StmtKind::Continue,
            _ => {
                let (name, hint) = if is_break {
                    (&mut target.break_label, "break")
                } else {
                    (&mut target.continue_label, "continue")
                };
                cs::StmtKind::Goto(name.get_or_insert_with(|| self.locals.fresh(&self.names, hint)).clone())
            }
        };
        self.emit(kind);
    }
}
