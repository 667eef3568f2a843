//! C# types and expressions.

use std::rc::Rc;

use super::{Attribute, Body};

#[derive(Clone, PartialEq)]
pub enum Ty {
    /// A keyword or a dotted name, with type arguments.
    Name(Rc<str>, Rc<[Ty]>),
    Tuple(Rc<[Ty]>),
    /// A function pointer's parameters, then its result.
    FunctionPointer(Rc<[Ty]>),
    Ref(Rc<Ty>),
}

impl Ty {
    pub fn name(name: &str) -> Self {
        Self::generic(name, [])
    }

    pub fn generic(name: &str, args: impl IntoIterator<Item = Ty>) -> Self {
        Self::Name(name.into(), args.into_iter().collect())
    }

    /// What a function with these results returns.
    pub fn results(mut results: Vec<Ty>) -> Self {
        match results.len() {
            0 => Self::name("void"),
            1 => results.remove(0),
            _ => Self::Tuple(results.into()),
        }
    }
}

#[derive(Clone)]
pub enum Expr {
    Literal(String),
    Name(String),
    Type(Ty),
    TypeOf(Ty),
    Default(Ty),
    Member(Box<Expr>, String),
    Instantiate(Box<Expr>, Vec<Ty>),
    Call(Box<Expr>, Vec<Expr>),
    Index(Box<Expr>, Box<Expr>),
    /// Constructor arguments, then initialisers.
    New(Ty, Vec<Expr>, Vec<Expr>),
    /// Constructs a wrapper; reading its field gives the operand back.
    Wrap(Ty, Box<Expr>),
    NewArray(Ty, Vec<Expr>),
    Collection(Vec<Expr>),
    Tuple(Vec<Expr>),
    Cast(Ty, Box<Expr>),
    /// A cast that can go where the context gives the type: see [`Expr::loose`].
    Typed(Ty, Box<Expr>),
    /// An operator, or a word such as `ref ` or `out var `.
    Prefix(&'static str, Box<Expr>),
    Postfix(&'static str, Box<Expr>),
    /// Assignments too.
    Binary(&'static str, Box<Expr>, Box<Expr>),
    Conditional(Box<[Expr; 3]>),
    Lambda(Box<Lambda>),
    Commented(Box<Expr>, String),
}

#[derive(Clone)]
pub struct Lambda {
    pub is_async: bool,
    pub attributes: Vec<Attribute>,
    pub params: Vec<String>,
    pub body: Body,
}

impl Lambda {
    pub fn plain(attributes: Vec<Attribute>, params: Vec<String>, body: Body) -> Expr {
        Expr::Lambda(Self { is_async: false, attributes, params, body }.into())
    }
}

impl Expr {
    pub fn name(name: impl Into<String>) -> Self {
        Self::Name(name.into())
    }

    pub fn literal(value: impl ToString) -> Self {
        Self::Literal(value.to_string())
    }

    pub fn new(ty: Ty, args: impl IntoIterator<Item = Expr>) -> Self {
        Self::New(ty, args.into_iter().collect(), vec![])
    }

    /// One value, or a tuple of several.
    pub fn tuple(mut parts: Vec<Expr>) -> Self {
        if parts.len() == 1 { parts.remove(0) } else { Self::Tuple(parts) }
    }

    pub fn member(self, name: impl Into<String>) -> Self {
        Self::Member(self.into(), name.into())
    }

    pub fn of(self, types: impl IntoIterator<Item = Ty>) -> Self {
        let types: Vec<Ty> = types.into_iter().collect();
        if types.is_empty() { self } else { Self::Instantiate(self.into(), types) }
    }

    pub fn call(self, args: impl IntoIterator<Item = Expr>) -> Self {
        Self::Call(self.into(), args.into_iter().collect())
    }

    pub fn method(self, name: &str, args: impl IntoIterator<Item = Expr>) -> Self {
        self.member(name).call(args)
    }

    pub fn index(self, index: Expr) -> Self {
        Self::Index(self.into(), index.into())
    }

    pub fn cast(self, ty: Ty) -> Self {
        Self::Cast(ty, self.into())
    }

    pub fn typed(self, ty: Ty) -> Self {
        Self::Typed(ty, self.into())
    }

    pub fn wrap(self, ty: Ty) -> Self {
        Self::Wrap(ty, self.into())
    }

    /// The field of a wrapper.
    pub fn unwrapped(self) -> Self {
        match self {
            Self::Wrap(_, inner) => *inner,
            other => other.member("v"),
        }
    }

    pub fn prefix(self, operator: &'static str) -> Self {
        Self::Prefix(operator, self.into())
    }

    pub fn by_ref(self) -> Self {
        self.prefix("ref ")
    }

    pub fn awaited(self) -> Self {
        self.prefix("await ")
    }

    pub fn binary(self, operator: &'static str, right: Expr) -> Self {
        Self::Binary(operator, self.into(), right.into())
    }

    pub fn assign(self, value: Expr) -> Self {
        self.binary("=", value.loose())
    }

    pub fn negated(self) -> Self {
        match self {
            Self::Prefix("!", operand) => *operand,
            other => other.prefix("!"),
        }
    }

    /// The expression for a place that has exactly its type, which then need not be spelled.
    pub fn loose(self) -> Self {
        match self {
            Self::Typed(_, inner) => *inner,
            Self::Default(_) => Self::literal("default"),
            Self::Tuple(parts) => Self::Tuple(parts.into_iter().map(Self::loose).collect()),
            Self::Commented(inner, text) => Self::Commented(inner.loose().into(), text),
            other => other,
        }
    }

    /// The same, for an operator, which takes no bare `default`.
    pub fn operand(self) -> Self {
        if let Self::Default(_) = self { self } else { self.loose() }
    }

    /// Whether it gives the same value whenever it is evaluated, and does nothing else.
    pub fn is_constant(&self) -> bool {
        match self {
            Self::Literal(_) | Self::Default(_) => true,
            Self::Typed(_, inner) | Self::Cast(_, inner) | Self::Wrap(_, inner) => inner.is_constant(),
            _ => false,
        }
    }

    /// Whether C# takes it as a statement.
    pub fn is_statement(&self) -> bool {
        matches!(self, Self::Call(..) | Self::Postfix(..) | Self::Binary("=", ..) | Self::Prefix("await ", _))
    }
}
