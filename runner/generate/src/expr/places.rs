//! `v1.f2[i&1].f3`: a variable, or what can be reached from one.

use crate::scope::Scope;
use crate::types::Type;

pub struct Place {
    pub text: String,
    pub ty: Type,
}

type Wanted<'w> = &'w dyn Fn(&Type) -> bool;

#[derive(Clone, Copy)]
enum Step<'t> {
    Field(&'t str, bool),
    Array(u32),
    Slice,
    Map(&'t Type),
    Deref,
}

impl Scope<'_> {
    pub fn find(&self, depth: u32, wanted: Wanted) -> Option<Place> {
        self.walk(depth, &|ty, _| wanted(ty))
    }

    /// A place that may be assigned, and whose address may be taken.
    pub fn find_writable(&self, depth: u32, wanted: Wanted) -> Option<Place> {
        self.walk(depth, &|ty, is_writable| is_writable && wanted(ty))
    }

    fn walk(&self, depth: u32, is_goal: &dyn Fn(&Type, bool) -> bool) -> Option<Place> {
        let roots = self.variables.iter().filter(|root| reaches(&root.ty, root.is_writable, is_goal));
        let root = self.dice.among(roots)?;
        let (mut text, mut ty, mut is_writable) = (root.name.to_string(), &root.ty, root.is_writable);
        // What the next selector may follow, with an indirection or an embedded field left unsaid.
        let (mut implicit, mut pointer): (Option<String>, Option<String>) = (None, None);
        loop {
            let onward = steps(ty, is_writable).into_iter().filter(|(_, ty, writable)| reaches(ty, *writable, is_goal));
            let next = self.dice.among(onward).filter(|_| !is_goal(ty, is_writable) || !self.dice.one_in(3));
            let Some((step, part, writable)) = next else { return Some(Place { text, ty: ty.clone() }) };
            let (short, through) = (implicit.take().unwrap_or(text.clone()), pointer.take());
            text = match step {
                Step::Field(name, is_embedded) => {
                    implicit = (is_embedded && !self.dice.one_in(3)).then(|| short.clone());
                    format!("{short}.{name}")
                }
                Step::Array(length) => format!("{}[{}]", through.unwrap_or(text), self.index(length, depth)),
                Step::Slice if depth > 0 && self.dice.one_in(3) => {
                    format!("{text}[at(uint({}), len({text}))]", self.operand(&self.integer_type(), depth - 1))
                }
                Step::Slice => format!("{text}[{}]", self.index(2, depth)),
                Step::Map(key) => format!("{text}[{}]", self.key(key, depth)),
                Step::Deref => {
                    implicit = Some(if through.is_some() { text.clone() } else { short });
                    pointer = Some(text.clone());
                    format!("(*{text})")
                }
            };
            (ty, is_writable) = (part, writable);
        }
    }

    /// An index below a length of at least two.
    pub fn index(&self, length: u32, depth: u32) -> String {
        if depth == 0 || self.dice.one_in(2) {
            return self.dice.below(length).to_string();
        }
        format!("{}&{}", self.operand(&self.integer_type(), depth - 1), length - 1)
    }

    /// One of a few keys, so that look-ups hit.
    pub fn key(&self, ty: &Type, depth: u32) -> String {
        match ty.under() {
            Type::Int(_) if depth > 0 && self.dice.one_in(2) => format!("{}&3", self.operand(ty, depth - 1)),
            Type::Int(_) => self.dice.below(2).to_string(),
            Type::String => self.dice.of(&["\"\"", "\"é\""]).into(),
            Type::Array(_, element) | Type::Cell(element) => format!("({ty}{{{}}})", self.key(element, depth)),
            Type::Struct(fields) => format!("({ty}{{{}: {}}})", fields[0].name, self.key(&fields[0].ty, depth)),
            _ => self.value(ty, depth.saturating_sub(1)),
        }
    }
}

fn reaches(ty: &Type, is_writable: bool, is_goal: &dyn Fn(&Type, bool) -> bool) -> bool {
    is_goal(ty, is_writable)
        || steps(ty, is_writable).iter().any(|(_, part, writable)| reaches(part, *writable, is_goal))
}

/// Each step into a value, with the type that it finds and whether that may be written.
fn steps(ty: &Type, is_writable: bool) -> Vec<(Step<'_>, &Type, bool)> {
    match ty.under() {
        Type::Struct(fields) => {
            fields.iter().map(|field| (Step::Field(&field.name, field.is_embedded), &field.ty, is_writable)).collect()
        }
        Type::Cell(item) => vec![(Step::Field("item", false), item, is_writable)],
        Type::Array(length, element) => vec![(Step::Array(*length), element, is_writable)],
        Type::Slice(element) => vec![(Step::Slice, element, true)],
        Type::Map(key, element) => vec![(Step::Map(key), element, false)],
        Type::Pointer(pointee) => vec![(Step::Deref, pointee, true)],
        _ => Vec::new(),
    }
}
