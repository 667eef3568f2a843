//! Lets a package initialise itself when C# first uses it. A solution calls `Load_` as the assembly's module initialiser.
//! That would hold back the goroutines of a package that starts some, so there the exported names wait for the initialiser.
//!
//! ```text
//! func init() { go fill(); <-done }     internal static void Load_() => pending_ = Library.Postpone(…, Initialise_);
//! func Get() int { … }                  public static nint Get() { Library.Await(pending_); … }
//! ```

use super::Startup;
use super::startup::{INITIALISE, PROVIDE_LINKS};
use crate::cs::{self, Member, MemberKind, Ty, string_literal};
use crate::facts::initialisation_order;
use crate::lower::Lower;
use crate::names::{class_name, generated, global_name};
use crate::tree::*;

const LOAD: &str = "Load_";
const PENDING: &str = "pending_";

impl Lower<'_> {
    pub(super) fn library_members(&mut self, startup: &Startup) -> Vec<Member> {
        let path = self.go.path();
        let below = initialisation_order(self.imports).into_iter();
        let below = below.filter(|facts| facts.path != "runtime" && (facts.initialises || facts.provides_links));
        // Any package can panic, and a panic's value is of package runtime.
        let runtime = Some("runtime").filter(|_| path != "runtime");
        let below: Vec<&str> = runtime.into_iter().chain(below.map(|facts| &*facts.path)).collect();
        let step = |exists, name| if exists { cs::Expr::name(name) } else { cs::Expr::literal("null") };
        let args = [
            cs::Expr::TypeOf(Ty::name(&class_name(path))),
            string_literal(&below.join(" ")),
            step(startup.provides_links(), PROVIDE_LINKS),
            step(startup.initialises(), INITIALISE),
        ];
        if !startup.is_postponed {
            return vec![self.calling("internal static", LOAD, vec![self.golib("Library", "Load").call(args)])];
        }
        let postpone = cs::Expr::name(PENDING).assign(self.golib("Library", "Postpone").call(args));
        let field = MemberKind::Field(self.golib_type("PendingPackage", []), None);
        vec![Member::new(self.pos, "static", PENDING, field), self.calling("internal static", LOAD, vec![postpone])]
    }

    /// Makes what a declaration exports wait for the package's initialiser.
    pub(super) fn await_initialiser(&mut self, declaration: &Stmt, members: &mut Vec<Member>) {
        let go = self.go;
        match &declaration.kind {
            StmtKind::Func { name, .. } if go[*name].is_exported() => {
                self.inside = go.receiver_name(*name);
                let call = self.golib("Library", "Await").call([cs::Expr::name(PENDING)]);
                self.inside = None;
                if let Some(Member { pos, kind: MemberKind::Method { body, .. }, .. }) = members.first_mut() {
                    body.stmts.insert(0, cs::Stmt { pos: *pos, kind: cs::StmtKind::Expr(call) });
                }
            }
            StmtKind::Global { variables, .. } => {
                for variable in variables.iter().map(|id| &go[*id]).filter(|variable| variable.is_exported()) {
                    self.await_variable(variable, members);
                }
            }
            _ => {}
        }
    }

    fn await_variable(&self, variable: &Object, members: &mut Vec<Member>) {
        let name = global_name(variable);
        let Some(index) = members.iter().position(|member| member.name == name) else { return };
        let awaited = |value| self.golib("Library", "Awaited").call([cs::Expr::name(PENDING), value]);
        let member = &mut members[index];
        match &mut member.kind {
            MemberKind::Property(Ty::Ref(_), place) => *place = awaited(place.clone()).by_ref(),
            MemberKind::Property(_, value) => *value = awaited(value.clone()),
            MemberKind::Field(ty, _) => {
                let stored = generated(&format!("{}_stored", variable.name));
                let place = awaited(cs::Expr::name(&stored).by_ref()).by_ref();
                let kind = MemberKind::Property(Ty::Ref(ty.clone().into()), place);
                (member.name, member.modifiers) = (stored, "static");
                members.insert(index, Member::new(self.pos, "public static", name, kind));
            }
            _ => {}
        }
    }
}
