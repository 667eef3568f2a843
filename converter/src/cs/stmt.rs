//! C# statements.

use super::{Attribute, Expr, Ty};
use crate::tree::Pos;

#[derive(Clone)]
pub struct Stmt {
    pub pos: Pos,
    pub kind: StmtKind,
}

#[derive(Clone)]
pub enum StmtKind {
    Comment(String),
    Expr(Expr),
    /// Without a type it is `var`.
    Local(Option<Ty>, String, Expr),
    Const(Ty, String, Expr),
    /// A local function without parameters or a result.
    Procedure(Vec<Attribute>, String, Body),
    Block(Vec<Stmt>),
    If(Expr, Vec<Stmt>, Vec<Stmt>),
    For {
        init: Option<Box<Stmt>>,
        condition: Option<Expr>,
        post: Vec<Expr>,
        body: Vec<Stmt>,
    },
    Foreach(Expr, Expr, Vec<Stmt>),
    Switch(Expr, Vec<Section>),
    /// The body, the exception's type and name, and the handler.
    Try(Vec<Stmt>, Ty, String, Vec<Stmt>),
    Using(String, Expr, Vec<Stmt>),
    Label(String),
    Goto(String),
    /// None is `default`.
    GotoCase(Option<Expr>),
    Break,
    Continue,
    Return(Option<Expr>),
    Throw(Expr),
}

/// A section with no labels is `default`.
#[derive(Clone)]
pub struct Section {
    pub labels: Vec<Expr>,
    pub body: Vec<Stmt>,
}

/// The code of a method or lambda.
#[derive(Clone)]
pub struct Body {
    /// Its name in Go's stack traces. They do not show a wrapper, whose name is empty or follows a `~`.
    pub go_name: String,
    pub stmts: Vec<Stmt>,
}

impl StmtKind {
    /// Declares a local, and spells its type only where the value does not.
    pub fn local(name: String, value: Expr) -> Self {
        match value {
            Expr::Typed(ref ty, _) | Expr::Default(ref ty) => Self::Local(Some(ty.clone()), name, value.loose()),
            value => Self::Local(None, name, value),
        }
    }
}

/// Whether C# can see that control never runs off the end of the statements.
pub fn ends_in_jump(stmts: &[Stmt]) -> bool {
    use StmtKind::*;
    match stmts.iter().rev().map(|stmt| &stmt.kind).find(|kind| !matches!(kind, Comment(_))) {
        Some(Goto(_) | GotoCase(_) | Break | Continue | Return(_) | Throw(_)) => true,
        Some(Block(body)) => ends_in_jump(body),
        Some(If(_, then, otherwise)) => ends_in_jump(then) && ends_in_jump(otherwise),
        _ => false,
    }
}
