//! Functions without a body: bound to golib, or linked by name at their first call.
//!
//! ```text
//! //gosharp:bind Clock.Now
//! func nanotime() int64        public static long nanotime() { return Clock.Now(); }
//! func runtime_args() []string … { return ((delegate*<Slice<Str>>)(runtime_args_link_ != 0 ? … : Linker.Find("os.runtime_args")))(); }
//! ```

use crate::cs::{self, Body, Member, MemberKind, Ty, string_literal};
use crate::lower::Lower;
use crate::names::generated;
use crate::tree::*;

impl Lower<'_> {
    /// The names of the parameters, and the code. What else it needs goes to `members`.
    pub(super) fn bodiless(
        &mut self,
        id: ObjectId,
        directives: &[String],
        function: &Function,
        (finder, symbol): (&str, &str),
        members: &mut Vec<Member>,
    ) -> (Vec<String>, Body) {
        let go = self.go;
        let params: Vec<ObjectId> = function.receiver.iter().chain(&function.params).copied().collect();
        let names = self.parameter_names(function);
        let results = &go.signature(go[id].ty).results;
        let callee = match self.binding(id, directives, "") {
            Some(target) => target,
            None => {
                let address = generated(&format!("{}_link", go[id].name));
                members.push(Member::new(self.pos, "static", &address, MemberKind::Field(Ty::name("nint"), None)));
                let address = cs::Expr::Name(address);
                let find = address.clone().assign(self.golib("Linker", finder).call([string_literal(symbol)]));
                let params = params.iter().map(|param| self.ty(go[*param].ty)).collect();
                let is_linked = address.clone().binary("!=", cs::Expr::literal(0));
                self.function_at(cs::Expr::Conditional([is_linked, address, find].into()), params, results)
            }
        };
        let body = self.forwarding(callee.call(names.iter().map(cs::Expr::name)), results);
        (names, body)
    }

    pub(super) fn parameter_names(&mut self, function: &Function) -> Vec<String> {
        function.receiver.iter().chain(&function.params).map(|param| self.name_of(*param)).collect()
    }

    /// The method of golib that a function is bound to, with a suffix to its name.
    pub(super) fn binding(&mut self, id: ObjectId, directives: &[String], suffix: &str) -> Option<cs::Expr> {
        let target = directives.iter().find_map(|directive| directive.strip_prefix("gosharp:bind "))?;
        Some(match target.trim().split_once('.') {
            Some((class, method)) => {
                self.golib(class, &format!("{method}{suffix}")).of(self.tys(self.go[id].type_params()))
            }
            None => self.unsupported("a //gosharp:bind that is not Class.Method"),
        })
    }
}
