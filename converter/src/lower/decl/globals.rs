//! Package variables. One whose address may be taken lives in a box; one whose value needs nothing done first is built on first use.
//!
//! ```text
//! var count = 1               public static nint count = 1;
//! var Stdout *File            public static ref Ptr<File> Stdout => ref Stdout_box_.V;
//! var table = []int{1, 2}     public static ref Slice<nint> table => ref table_lazy_.Value;
//! ```

use crate::cs::{self, Member, MemberKind, Ty, string_literal};
use crate::lower::{Frame, Lower};
use crate::names::{generated, global_name};
use crate::tree::*;

pub fn box_name(variable: &str) -> String {
    generated(&format!("{variable}_box"))
}

impl<'a> Lower<'a> {
    pub(super) fn global(&mut self, variable: ObjectId, directives: &[String]) -> Vec<Member> {
        let object = &self.go[variable];
        if object.is_blank() {
            return vec![];
        }
        let ty = self.ty(object.ty);
        let value =
            self.embedded(object.ty, directives).or_else(|| Some(self.timeless(self.lazy.value(variable)?, object.ty)));
        let linked = self.variables.link(variable).map(|symbol| self.linked_box(variable, &symbol));
        let is_lazy = linked.is_some() || value.as_ref().is_some_and(|value| !value.is_constant());
        let is_boxed = self.variables.is_boxed(self.go, variable);
        // A property that returned an array by value would copy all of it for each element read.
        let is_place = self.variables.changes(variable) || matches!(self.go.core(object.ty), Type::Array(..));
        let (modifiers, stored, value) = if is_boxed {
            let boxed = linked.unwrap_or_else(|| self.boxed(value, object.ty));
            ("public static readonly", self.golib_type("Box", [ty.clone()]), Some(boxed))
        } else {
            let modifiers = if is_lazy && !is_place { "public static readonly" } else { "public static" };
            (modifiers, ty.clone(), value.map(cs::Expr::loose))
        };

        let pos = self.pos;
        let property = |name, ty, value| Member::new(pos, "public static", name, MemberKind::Property(ty, value));
        let by_ref = |place: cs::Expr| property(global_name(object), Ty::Ref(ty.clone().into()), place.by_ref());
        let storage = |name: String| Member::new(pos, modifiers, name, MemberKind::Field(stored.clone(), value));
        let mut members = vec![];
        if is_boxed {
            members.push(by_ref(cs::Expr::Name(box_name(&object.name)).member("V")));
        }
        if !is_lazy {
            members.push(storage(if is_boxed { box_name(&object.name) } else { global_name(object) }));
            return members;
        }
        let (holder, field) = (generated(&format!("{}_lazy", object.name)), generated("Value"));
        let held = cs::Expr::name(&holder).member(&field);
        members.push(match (is_boxed, is_place) {
            (true, _) => property(box_name(&object.name), stored.clone(), held),
            (false, true) => by_ref(held),
            (false, false) => property(global_name(object), stored.clone(), held),
        });
        members.push(Member::new(
            pos,
            "static class",
            holder,
            MemberKind::Type { type_params: vec![], members: vec![storage(field)] },
        ));
        members
    }

    /// The box of another package's variable. Only an exported one is sure to have a box.
    fn linked_box(&mut self, variable: ObjectId, symbol: &str) -> cs::Expr {
        if self.go.initializers.iter().any(|initializer| initializer.variables.contains(&variable)) {
            return self.unsupported("//go:linkname on a variable that has an initial value");
        }
        match symbol.rsplit_once('.') {
            Some((path, name)) if name.starts_with(char::is_uppercase) => {
                let find = self.golib("Linker", "Variable").of([self.ty(self.go[variable].ty)]);
                find.call([string_literal(path), string_literal(&box_name(name))])
            }
            _ => self.unsupported("//go:linkname to a variable that is not exported"),
        }
    }

    fn timeless(&mut self, value: &'a Expr, ty: TypeId) -> cs::Expr {
        Node::Expr(value).walk(&mut |node| match node {
            Node::Expr(read @ Expr { kind: ExprKind::Var(variable), .. }) => {
                let source = cs::Expr::Name(self.name_of(self.lazy.source(self.go, *variable)));
                self.evaluated.insert(read, source);
                false
            }
            Node::Expr(Expr { kind, .. }) => !matches!(kind, ExprKind::FuncLit(_)),
            Node::Stmt(_) => false,
        });
        self.initialising(|lower| lower.coerced(value, ty))
    }

    /// Lowers code that Go counts as part of the package's `init`.
    pub(super) fn initialising<T>(&mut self, build: impl FnOnce(&mut Self) -> T) -> T {
        let go_name = format!("{}.init", self.symbol_prefix());
        self.frame = Frame { go_name, closures: self.initializer_closures, ..Frame::default() };
        let result = build(self);
        self.initializer_closures = self.frame.closures;
        result
    }
}
