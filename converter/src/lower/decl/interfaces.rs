//! Interfaces: the three words of an `Any`, and methods that call through its itab. The words are fields of their own, since
//! the JIT keeps a struct within a struct in memory.
//!
//! ```text
//! type Sizer interface {     [Interface("Sizer")] public partial struct Sizer { object owner_; nint bits_; nint itab_; …
//!     Size() int                 public nint Size() => ((delegate*<RawPtr, nint>)Any.Method(itab_, 0))(new RawPtr(owner_, bits_));
//! }                          }
//! ```

use crate::cs::{self, Body, Member, MemberKind, Ty};
use crate::lower::Lower;
use crate::names::{generated, identifier, method_name};
use crate::tree::*;

/// Each word's field, its type, and its name in `Any`.
const WORDS: [(&str, &str, &str); 3] =
    [("owner", "object", "Owner"), ("bits", "nint", "Bits"), ("itab", "nint", "Table")];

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
        let mut members = self.word_members(name);
        let [owner, bits, itab] = WORDS.map(|(field, ..)| cs::Expr::Name(generated(field)));
        // A method hides a type only where an expression names it, and this is the one place.
        let is_hidden = methods.iter().any(|method| method.name == "Any");
        let find_method =
            if is_hidden { cs::Expr::name("global::Golib.Any").member("Method") } else { self.golib("Any", "Method") };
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
            let entry = find_method
                .clone()
                .call([itab.clone(), cs::Expr::literal(slot)])
                .cast(Ty::FunctionPointer(pointer.collect()));
            let args = [cs::Expr::new(self.golib_type("RawPtr", []), [owner.clone(), bits.clone()])]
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

    /// The fields, the property `v` that joins them, and the constructor that parts it.
    fn word_members(&mut self, name: &str) -> Vec<Member> {
        let any = self.golib_type("Any", []);
        let field =
            |(field, ty, _)| Member::new(self.pos, "readonly", generated(field), MemberKind::Field(Ty::name(ty), None));
        let fields = WORDS.map(|(field, ..)| cs::Expr::Name(generated(field)));
        let joined = MemberKind::Property(any.clone(), cs::Expr::new(any.clone(), fields.clone()));
        let parts = WORDS.map(|(.., part)| cs::Expr::name("v").member(part));
        let parting = cs::StmtKind::Expr(cs::Expr::Tuple(fields.into()).assign(cs::Expr::Tuple(parts.into())));
        let body = Body { go_name: String::new(), stmts: vec![self.at_pos(parting)] };
        let constructor =
            MemberKind::Method { result: None, type_params: vec![], params: vec![(any, "v".into())], body };
        let rest =
            [Member::new(self.pos, "public readonly", "v", joined), Member::new(self.pos, "public", name, constructor)];
        WORDS.map(field).into_iter().chain(rest).collect()
    }
}

/// Go's name, unless it has none. One with a capital could be a type parameter's.
fn param_name(text: Option<&MemberText>, index: usize) -> String {
    match text.map(|text| &*text.param_names[index]) {
        Some(name) if name.starts_with(char::is_lowercase) => identifier(name),
        _ => generated(&format!("p{index}")),
    }
}
