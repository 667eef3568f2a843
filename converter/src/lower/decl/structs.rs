//! The fields of a struct.
//!
//! ```text
//! Name string `json:"n"`     [Field("Name", Tag = "json:\"n\"")] public Str Name;
//! sync.Mutex                 [Field("Mutex", Embedded = true)] public sync.Mutex Mutex;
//! noCopy struct{}            [Field("noCopy", Index = 2)] public ref Unit noCopy => ref Zero<Unit>();
//! ```

use crate::analyse::Cycles;
use crate::cs::{self, Attribute, Member, MemberKind, Ty, string_literal};
use crate::lower::Lower;
use crate::names::{field_name, generated, metadata_name};
use crate::tree::*;

impl Lower<'_> {
    /// `cycles` is None for an unnamed struct, whose fields are all of parameter types.
    pub(super) fn struct_fields(
        &mut self,
        owner: TypeId,
        types: Vec<Ty>,
        cycles: Option<&Cycles<'_>>,
        texts: &[MemberText],
    ) -> Vec<Member> {
        let go = self.go;
        let mut members = vec![];
        for (index, (field, ty)) in go.fields(owner).iter().zip(types).enumerate() {
            let name = field_name(go, owner, index);
            let set = |property: &str, value| cs::Expr::name(property).assign(value);
            let mut args = vec![string_literal(&field.name)];
            args.extend(self.foreign_package(field.owner));
            args.extend(field.embedded.then(|| set("Embedded", cs::Expr::literal(true))));
            args.extend((!field.tag.0.is_empty()).then(|| set("Tag", string_literal(&field.tag.0))));
            let member = match cycles {
                Some(_) if go.is_zero_size(field.ty) => {
                    args.push(set("Index", cs::Expr::literal(index)));
                    let nothing = self.builtin("Zero").of([ty.clone()]).call([]);
                    Member::new(self.pos, "public", &name, MemberKind::Property(Ty::Ref(ty.into()), nothing.by_ref()))
                }
                Some(cycles) if cycles.needs_twin(field.ty) => {
                    let storage = generated(&format!("field{index}"));
                    args.extend([set("Index", cs::Expr::literal(index)), set("Storage", string_literal(&storage))]);
                    let twin = self.twin(cycles, field.ty);
                    let [storage, view] = self.twin_members(&name, &storage, ty, twin);
                    members.push(storage);
                    view
                }
                _ => Member::new(self.pos, "public", &name, MemberKind::Field(ty, None)),
            };
            let says_more = args.len() > 1 || metadata_name(&name) != field.name;
            members.extend(self.member_comments(texts.get(index)));
            members.push(member.marked(says_more.then_some(Attribute("Field", args))));
        }
        members
    }

    pub(super) fn member_comments(&self, text: Option<&MemberText>) -> Vec<Member> {
        text.iter().flat_map(|text| &text.comments).map(|comment| Member::comment(self.pos, comment)).collect()
    }
}
