//! Expressions and statements, with what the type checker knows of them.

use serde::Deserialize;

use super::{ObjectId, Pos, TypeId, Value};

#[derive(Deserialize)]
pub struct Expr {
    pub pos: Pos,
    /// A tuple where the expression gives several values, the comma-ok forms included.
    pub ty: TypeId,
    pub kind: ExprKind,
}

impl Expr {
    pub fn constant(&self) -> Option<&Value> {
        match &self.kind {
            ExprKind::Const(value, _) => Some(value),
            _ => None,
        }
    }

    pub fn integer(&self) -> Option<i128> {
        self.constant()?.integer()
    }

    pub fn variable(&self) -> Option<ObjectId> {
        match self.kind {
            ExprKind::Var(variable) => Some(variable),
            _ => None,
        }
    }

    pub fn is_nil(&self) -> bool {
        matches!(self.kind, ExprKind::Nil)
    }

    /// The declared function or method that the expression names.
    pub fn function(&self) -> Option<ObjectId> {
        match &self.kind {
            ExprKind::Func(function, _) => Some(*function),
            ExprKind::Method(_, selection) | ExprKind::MethodExpr(selection) => Some(selection.method),
            _ => None,
        }
    }
}

#[derive(Deserialize)]
pub enum ExprKind {
    Const(Value, Spelling),
    Nil,
    Blank,
    Var(ObjectId),
    /// A declared function, with its type arguments.
    Func(ObjectId, Vec<TypeId>),
    FuncLit(Box<Function>),
    Composite(Vec<Element>),
    /// The indexes lead through embedded fields to the selected one.
    Field(Box<Expr>, Vec<usize>),
    Method(Box<Expr>, Selection),
    MethodExpr(Selection),
    Index(Box<Expr>, Box<Expr>),
    Slice {
        base: Box<Expr>,
        low: Option<Box<Expr>>,
        high: Option<Box<Expr>>,
        max: Option<Box<Expr>>,
    },
    Assert(Box<Expr>),
    Deref(Box<Expr>),
    Address(Box<Expr>),
    Receive(Box<Expr>),
    Unary(Operator, Box<Expr>),
    Binary(Operator, Box<Expr>, Box<Expr>),
    Convert(Box<Expr>),
    /// The type that `make` and `new` take is not among the arguments.
    Builtin {
        name: String,
        args: Vec<Expr>,
        spread: bool,
    },
    Call {
        callee: Box<Expr>,
        args: Vec<Expr>,
        spread: bool,
    },
}

/// How the source wrote a constant.
#[derive(Deserialize)]
pub enum Spelling {
    Computed,
    Char,
    Hex,
    Name(ObjectId),
    /// An expression with `unsafe.Sizeof`, `Alignof` or `Offsetof` in it.
    Layout(String),
}

#[derive(Deserialize, Clone, Copy, PartialEq)]
pub enum Operator {
    #[serde(rename = "+")]
    Add,
    #[serde(rename = "-")]
    Sub,
    #[serde(rename = "*")]
    Mul,
    #[serde(rename = "/")]
    Div,
    #[serde(rename = "%")]
    Rem,
    #[serde(rename = "&")]
    And,
    #[serde(rename = "|")]
    Or,
    #[serde(rename = "^")]
    Xor,
    #[serde(rename = "&^")]
    AndNot,
    #[serde(rename = "<<")]
    Shl,
    #[serde(rename = ">>")]
    Shr,
    #[serde(rename = "&&")]
    AndAlso,
    #[serde(rename = "||")]
    OrElse,
    #[serde(rename = "!")]
    Not,
    #[serde(rename = "==")]
    Equal,
    #[serde(rename = "!=")]
    NotEqual,
    #[serde(rename = "<")]
    Less,
    #[serde(rename = "<=")]
    LessEq,
    #[serde(rename = ">")]
    Greater,
    #[serde(rename = ">=")]
    GreaterEq,
}

/// A method, and the embedded fields that lead to its receiver.
#[derive(Deserialize)]
pub struct Selection {
    pub path: Vec<usize>,
    pub method: ObjectId,
}

/// One element of a composite literal: a map's has a key, any other the index of its field or place.
#[derive(Deserialize)]
pub struct Element {
    pub index: usize,
    pub key: Option<Expr>,
    pub value: Expr,
}

impl Element {
    /// The length of the slice that has these elements.
    pub fn length(elements: &[Self]) -> usize {
        elements.iter().map(|element| element.index + 1).max().unwrap_or(0)
    }
}

#[derive(Deserialize)]
pub struct Function {
    pub receiver: Option<ObjectId>,
    pub params: Vec<ObjectId>,
    pub results: Vec<ObjectId>,
    pub body: Option<Vec<Stmt>>,
    pub end: Pos,
}

#[derive(Deserialize)]
pub struct Stmt {
    pub pos: Pos,
    pub kind: StmtKind,
}

/// What the source says of a field or an interface's method, and its type does not.
#[derive(Deserialize)]
pub struct MemberText {
    pub comments: Vec<String>,
    pub param_names: Vec<String>,
}

#[derive(Deserialize)]
pub enum StmtKind {
    /// With no text, a blank line.
    Comment(String),
    Const(Vec<ObjectId>),
    /// A type, with the text of each field, or of each method of an interface.
    Type(ObjectId, Vec<MemberText>),
    Var(Vec<ObjectId>, Vec<Expr>),
    Global {
        variables: Vec<ObjectId>,
        directives: Vec<String>,
    },
    Func {
        name: ObjectId,
        directives: Vec<String>,
        function: Box<Function>,
    },
    /// Labels the next statement.
    Label(String),
    Expr(Expr),
    Send(Expr, Expr),
    /// `x op= y`, or without `y`, `x++` and `x--`.
    Update(Operator, Expr, Option<Expr>),
    Assign(Vec<Target>, Vec<Expr>),
    Go(Expr),
    Defer(Expr),
    Return(Vec<Expr>),
    Branch(Branch, Option<String>),
    Block(Vec<Stmt>),
    If {
        init: Vec<Stmt>,
        condition: Expr,
        then: Vec<Stmt>,
        otherwise: Vec<Stmt>,
    },
    For(ForLoop),
    Range(RangeLoop),
    Switch {
        init: Vec<Stmt>,
        tag: Option<Expr>,
        clauses: Vec<Clause>,
    },
    TypeSwitch {
        init: Vec<Stmt>,
        subject: Expr,
        clauses: Vec<TypeClause>,
    },
    Select(Vec<CommClause>),
}

#[derive(Deserialize)]
pub struct Target {
    pub place: Expr,
    pub declares: bool,
}

impl Target {
    /// The variable that the assignment brings into being.
    pub fn declared(&self) -> Option<ObjectId> {
        self.place.variable().filter(|_| self.declares)
    }
}

#[derive(Deserialize, Clone, Copy, PartialEq)]
#[serde(rename_all = "lowercase")]
pub enum Branch {
    Break,
    Continue,
    Goto,
    Fallthrough,
}

#[derive(Deserialize)]
pub struct ForLoop {
    pub init: Vec<Stmt>,
    pub condition: Option<Expr>,
    pub post: Vec<Stmt>,
    pub body: Vec<Stmt>,
}

#[derive(Deserialize)]
pub struct RangeLoop {
    pub targets: Vec<Target>,
    pub subject: Expr,
    pub body: Vec<Stmt>,
}

/// A clause with no cases is the default.
#[derive(Deserialize)]
pub struct Clause {
    pub cases: Vec<Expr>,
    pub body: Vec<Stmt>,
}

/// A case without a type is `nil`.
#[derive(Deserialize)]
pub struct TypeClause {
    pub cases: Vec<Option<TypeId>>,
    pub variable: Option<ObjectId>,
    pub body: Vec<Stmt>,
}

/// A clause with no operation is the default.
#[derive(Deserialize)]
pub struct CommClause {
    pub operation: Vec<Stmt>,
    pub body: Vec<Stmt>,
}
