//! Declared types. Any that is not a struct or an interface wraps its underlying type.
//!
//! ```text
//! type Celsius float64     [Named("Celsius")]
//!                          public partial struct Celsius { public double v; public Celsius(double v) { this.v = v; } }
//! ```

use std::collections::BTreeSet;

use super::headers::with_header_layout;
use crate::analyse::Cycles;
use crate::cs::{self, Attribute, Body, Member, MemberKind, Ty, string_literal};
use crate::lower::Lower;
use crate::names::generated;
use crate::tree::*;

impl Lower<'_> {
    pub fn type_declaration(&mut self, id: ObjectId, texts: &[MemberText]) -> Option<Member> {
        let go = self.go;
        let object = Some(&go[id]).filter(|object| !object.is_blank())?;
        let outer = self.inside.replace(id);
        let (name, underlying) = (self.type_name(id), go.core_id(object.ty));
        let cycles = Cycles::through(go, id);
        let (kind, members) = match &go[underlying] {
            Type::Struct(_) => {
                let types = self.tys(&go.parts(underlying));
                ("Struct", self.struct_fields(object.ty, types, Some(&cycles), texts))
            }
            Type::Interface(_) => {
                let types = self.tys(&go.parts(underlying));
                ("Interface", self.interface_members(&name, object.ty, types, texts))
            }
            _ => {
                let ty = self.ty(underlying);
                let twin = cycles.needs_twin(underlying).then(|| self.twin(&cycles, underlying));
                ("Named", self.wrapper_members(&name, ty, twin))
            }
        };
        self.inside = outer;
        let mut args = vec![string_literal(&object.name)];
        if let Some(local) = self.local_types.get(id) {
            let counts = [("Local", local.number), ("Outer", local.outer.len())];
            args.extend(
                counts
                    .iter()
                    .filter(|count| count.1 > 0)
                    .map(|(name, n)| cs::Expr::name(*name).assign(cs::Expr::literal(n))),
            );
        }
        let declaration = self.type_part(id, members).marked([Attribute(kind, args)]);
        Some(if self.is_header(object.ty) { with_header_layout(declaration) } else { declaration })
    }

    pub(super) fn type_part(&mut self, id: ObjectId, members: Vec<Member>) -> Member {
        let type_params = self.tys(&self.local_types.args(self.go, self.go[id].ty));
        Member::new(self.pos, "public partial struct", self.type_name(id), MemberKind::Type { type_params, members })
    }

    fn wrapper_members(&mut self, name: &str, ty: Ty, twin: Option<Ty>) -> Vec<Member> {
        let mut members = match twin {
            Some(twin) => self.twin_members("v", "v_", ty.clone(), twin).into(),
            None => vec![Member::new(self.pos, "public", "v", MemberKind::Field(ty.clone(), None))],
        };
        let stmts = self.block(|lower| lower.perform(cs::Expr::name("this").member("v").assign(cs::Expr::name("v"))));
        let body = Body { go_name: String::new(), stmts };
        let constructor =
            MemberKind::Method { result: None, type_params: vec![], params: vec![(ty, "v".into())], body };
        members.push(Member::new(self.pos, "public", name, constructor));
        members
    }

    /// Declares the unnamed structs and interfaces that the package has used.
    pub fn shape_declarations(&mut self) -> Vec<Member> {
        let go = self.go;
        let names: BTreeSet<String> = self.shapes.keys().cloned().collect();
        let declare = |name: String| {
            let ty = self.shapes[&name];
            let type_params: Vec<Ty> =
                (0..go.parts(ty).len()).map(|i| Ty::name(&generated(&format!("T{i}")))).collect();
            self.locals = Default::default();
            let (kind, members) = match go[ty] {
                Type::Struct(_) => ("Struct", self.struct_fields(ty, type_params.clone(), None, &[])),
                _ => ("Interface", self.interface_members(&name, ty, type_params.clone(), &[])),
            };
            Member::new(self.pos, "public struct", name, MemberKind::Type { type_params, members })
                .marked([Attribute(kind, vec![cs::Expr::literal("null")])])
        };
        names.into_iter().map(declare).collect()
    }
}
