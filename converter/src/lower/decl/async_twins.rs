//! The file of async twins: second forms of the functions that a goroutine may block in.
//!
//! ```text
//! func next(in chan int) int {      public static async Work<nint> next_async_(Chan<nint> @in) {
//!     return <-in                       return await @in.RecvAsync();
//! ```

use crate::cs::{self, Body, Member, MemberKind};
use crate::lower::{Frame, Lower};
use crate::names::{Locals, twin_name};
use crate::tree::*;

impl<'a> Lower<'a> {
    pub fn async_twins(&mut self) -> Vec<Member> {
        let go = self.go;
        let mut members = vec![];
        for file in &go.files {
            (self.file.is_test, self.file.shares_loop_variables) = (file.is_test(), file.shares_loop_variables);
            for declaration in &file.declarations {
                let StmtKind::Func { name, directives, function } = &declaration.kind else { continue };
                if !self.blocking.has_twin(*name) {
                    continue;
                }
                (self.pos, self.locals, self.inside) = (declaration.pos, Locals::default(), go.receiver_name(*name));
                self.evaluated.clear();
                let twin = self.async_twin(*name, directives, function);
                members.push(match self.inside.take() {
                    Some(owner) => self.type_part(owner, vec![twin]),
                    None => twin,
                });
            }
        }
        members
    }

    fn async_twin(&mut self, id: ObjectId, directives: &[String], function: &'a Function) -> Member {
        let go = self.go;
        let results = &go.signature(go[id].ty).results;
        let (names, body): (Vec<String>, Body) = match self.binding(id, directives, "Async") {
            Some(target) => {
                let names = self.parameter_names(function);
                let call = target.call(names.iter().map(cs::Expr::name)).awaited();
                (names, self.forwarding(call, results))
            }
            None => {
                self.function_body(function, Frame { go_name: self.symbol(id), is_async: true, ..Frame::default() })
            }
        };
        let (result, params) = (Some(self.work_ty(results)), self.typed_parameters(function, names));
        let kind = MemberKind::Method { result, type_params: self.tys(go[id].type_params()), params, body };
        Member::new(self.pos, "public static async", twin_name(&go[id]), kind)
    }
}
