//! C# declarations.

use super::{Body, Expr, Ty};
use crate::tree::Pos;

/// A file: one part of a package's class.
pub struct Unit {
    /// The comments that open the file, and those that document the class.
    pub header: Vec<String>,
    pub doc: Vec<String>,
    /// Those of every file of the assembly.
    pub global_usings: &'static [&'static str],
    pub usings: Vec<String>,
    pub namespace: &'static str,
    pub class: Member,
}

#[derive(Clone)]
pub struct Attribute(pub &'static str, pub Vec<Expr>);

pub struct Member {
    pub pos: Pos,
    pub attributes: Vec<Attribute>,
    pub modifiers: &'static str,
    pub name: String,
    pub kind: MemberKind,
}

pub enum MemberKind {
    /// The name is its text.
    Comment,
    Field(Ty, Option<Expr>),
    Property(Ty, Expr),
    /// A constructor has no result.
    Method {
        result: Option<Ty>,
        type_params: Vec<Ty>,
        params: Vec<(Ty, String)>,
        body: Body,
    },
    /// The modifiers end in `class` or `struct`.
    Type {
        type_params: Vec<Ty>,
        members: Vec<Member>,
    },
}

impl Member {
    pub fn new(pos: Pos, modifiers: &'static str, name: impl Into<String>, kind: MemberKind) -> Self {
        Self { pos, attributes: vec![], modifiers, name: name.into(), kind }
    }

    pub fn comment(pos: Pos, text: &str) -> Self {
        Self::new(pos, "", text, MemberKind::Comment)
    }

    pub fn marked(mut self, attributes: impl IntoIterator<Item = Attribute>) -> Self {
        self.attributes.extend(attributes);
        self
    }
}
