//! Interfaces: a wrapper of `Any`, whose methods call through its itab.
//!
//! ```text
//! type Sizer interface {     [Interface("Sizer")] public partial struct Sizer { public Any v;
//!     Size() int                 public nint Size() => ((delegate*<RawPtr, nint>)v.Method(0))(v.Data);
//! }                          }
//! ```

use crate::cs::{self, Member, MemberKind, Ty};
use crate::lower::Lower;
use crate::names::{generated, identifier, method_name};
use crate::tree::*;

impl Lower<'_> {
    /// `types` spells the parameters and results of each method in turn.
    pub(super) fn interface_members(
        &mut self,
        name: &str,
        interface: TypeId,
        types: Vec<Ty>,
        texts: &[MemberText],
    ) -> Vec<Member> {
        let go = self.go;
        let Type::Interface(methods) = go.core(interface) else { unreachable!("the type is not an interface") };
        let mut members = self.wrapper_members(name, self.golib_type("Any", []), None);
        let mut types = types.into_iter();
        for (slot, method) in methods.iter().enumerate() {
            let signature = go.signature(method.ty);
            let names = (0..signature.params.len()).map(|i| param_name(texts.get(slot), i));
            let params: Vec<(Ty, String)> = names.zip(&mut types).map(|(name, ty)| (ty, name)).collect();
            let result = Ty::results(types.by_ref().take(signature.results.len()).collect());

            let pointer = [self.golib_type("RawPtr", [])]
                .into_iter()
                .chain(params.iter().map(|param| param.0.clone()))
                .chain([result.clone()]);
            let entry = cs::Expr::name("v")
                .method("Method", [cs::Expr::literal(slot)])
                .cast(Ty::FunctionPointer(pointer.collect()));
            let args = [cs::Expr::name("v").member("Data")]
                .into_iter()
                .chain(params.iter().map(|param| cs::Expr::name(&param.1)));
            let body = self.forwarding(entry.call(args), &signature.results);

            let name = method_name(go, interface, &method.name, method.owner);
            let attribute = self.method_attribute(&name, &method.name, method.owner, method.ty);
            let kind = MemberKind::Method { result: Some(result), type_params: vec![], params, body };
            members.extend(self.member_comments(texts.get(slot)));
            members.push(Member::new(self.pos, "public unsafe", name, kind).marked(attribute));
        }
        members
    }
}

/// Go's name, unless it has none or would hide the wrapped value. One with a capital could be a type parameter's.
fn param_name(text: Option<&MemberText>, index: usize) -> String {
    match text.map(|text| &*text.param_names[index]) {
        Some(name) if name != "v" && name.starts_with(char::is_lowercase) => identifier(name),
        _ => generated(&format!("p{index}")),
    }
}
