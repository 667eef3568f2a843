//! Functions, methods and function literals.
//!
//! ```text
//! func div(a, b int) (q int, err error) {     public static (nint, Error) div(nint a, nint b) {
//!     …                                           nint q = default; Error err = default; …
//! ```

use super::Startup;
use crate::analyse::calls_recover;
use crate::cs::{self, Attribute, Body, Member, MemberKind, Ty, ends_in_jump, string_literal};
use crate::lower::stmt::Jumps;
use crate::lower::{Frame, Lower};
use crate::names::{global_name, member_name, metadata_name};
use crate::tree::*;

impl<'a> Lower<'a> {
    pub(super) fn function_declaration(
        &mut self,
        id: ObjectId,
        directives: &[String],
        function: &'a Function,
        startup: &mut Startup,
    ) -> Vec<Member> {
        let go = self.go;
        let object = &go[id];
        self.inside = go.receiver_name(id);
        let mut attributes = vec![];
        let (name, symbol) = match self.inside {
            Some(owner) => {
                let name = member_name(go, go[owner].ty, &object.name);
                attributes.extend(self.method_attribute(&name, &object.name, None, object.ty));
                (name, self.symbol(id))
            }
            None if object.name == "init" => {
                let (number, name) = startup.add_init();
                (name, format!("{}.init.{number}", self.symbol_prefix()))
            }
            None => (global_name(object), self.symbol(id)),
        };

        let mut members = vec![];
        let (names, body) = if function.body.is_some() {
            if self.inside.is_none() {
                startup.provide(&object.name, metadata_name(&name));
            }
            attributes
                .extend(self.frame_attributes(function, directives.iter().any(|directive| directive == "go:noinline")));
            self.function_body(function, Frame { go_name: symbol, ..Frame::default() })
        } else {
            let link = match startup.symbols(&object.name).first() {
                Some(other) if *other != symbol => ("Find", other.as_str()),
                _ => ("FindOffered", symbol.as_str()),
            };
            self.bodiless(id, directives, function, link, &mut members)
        };
        let params = self.typed_parameters(function, names);
        let result = Some(Ty::results(self.tys(&go.signature(object.ty).results)));
        let kind = MemberKind::Method { result, type_params: self.tys(object.type_params()), params, body };
        // A linked function has a field for its address, and calls through that.
        let modifiers = if members.is_empty() { "public static" } else { "public static unsafe" };
        members.insert(0, Member::new(self.pos, modifiers, name, kind).marked(attributes));
        self.inside = None;
        members
    }

    pub fn function_literal(&mut self, function: &'a Function) -> cs::Expr {
        let is_async = self.blocking.is_async(function);
        // Async code is in a state machine, which is never inlined.
        let attributes = if is_async { vec![] } else { self.frame_attributes(function, false) };
        let (params, body) = self.literal_body(function);
        cs::Expr::Lambda(cs::Lambda { is_async, attributes, params, body }.into())
    }

    pub fn literal_body(&mut self, function: &'a Function) -> (Vec<String>, Body) {
        self.frame.closures += 1;
        let Frame { go_name, closures, is_literal, .. } = &self.frame;
        let go_name = format!("{go_name}.{}{closures}", if *is_literal { "" } else { "func" });
        let is_async = self.blocking.is_async(function);
        self.function_body(function, Frame { go_name, is_literal: true, is_async, ..Frame::default() })
    }

    pub(super) fn typed_parameters(&mut self, function: &Function, names: Vec<String>) -> Vec<(Ty, String)> {
        function.receiver.iter().chain(&function.params).map(|param| self.ty(self.go[*param].ty)).zip(names).collect()
    }

    pub(super) fn symbol_prefix(&self) -> String {
        package_symbol(self.go.path())
    }

    /// A function's name in Go's stack traces.
    pub(super) fn symbol(&self, function: ObjectId) -> String {
        let object = &self.go[function];
        let method = object.receiver().and_then(|receiver| self.method_symbol(receiver, &object.name));
        method.unwrap_or_else(|| format!("{}.{}{}", self.symbol_prefix(), object.name, brackets(object.type_params())))
    }

    /// The name of a method of a declared type, or of a pointer to one.
    pub fn method_symbol(&self, receiver: TypeId, method: &str) -> Option<String> {
        let go = self.go;
        let owner = go.without_pointer(receiver);
        let Type::Named { name, args, .. } = &go[owner] else { return None };
        let prefix = go[*name].package.map_or("go:builtin".to_owned(), |package| package_symbol(&go[package].path));
        let ty = go[*name].name.clone() + brackets(args);
        Some(if owner == receiver { format!("{prefix}.{ty}.{method}") } else { format!("{prefix}.(*{ty}).{method}") })
    }

    /// What golib cannot tell from a method's C# declaration.
    pub(super) fn method_attribute(
        &self,
        name: &str,
        go_name: &str,
        owner: Option<PackageId>,
        ty: TypeId,
    ) -> Option<Attribute> {
        let mut args = vec![string_literal(go_name)];
        args.extend(self.foreign_package(owner));
        if self.go.signature(ty).variadic {
            args.push(cs::Expr::name("Variadic").assign(cs::Expr::literal(true)));
        }
        (args.len() > 1 || metadata_name(name) != go_name).then_some(Attribute("Method", args))
    }

    /// The attribute argument for an unexported name of another package.
    pub(super) fn foreign_package(&self, owner: Option<PackageId>) -> Option<cs::Expr> {
        let path = &self.go[owner.filter(|owner| *owner != PackageId::OWN)?].path;
        Some(cs::Expr::name("Package").assign(string_literal(path)))
    }

    pub fn frame_attributes(&self, function: &Function, never_inline: bool) -> Vec<Attribute> {
        let mut attributes = vec![];
        if calls_recover(function) {
            attributes.push(Attribute("Recovers", vec![]));
        }
        // A method that is not inlined makes no tail call either.
        let keeps_frame = never_inline || self.functions.keeps_frame(function);
        // The JIT's first tier keeps every variable alive until the method returns.
        let options = [(keeps_frame, "NoInlining"), (self.functions.collects(function), "AggressiveOptimization")];
        let options: Vec<&str> =
            options.into_iter().filter(|(applies, _)| *applies).map(|(_, option)| option).collect();
        attributes.extend((!options.is_empty()).then(|| self.method_options(&options)));
        attributes
    }

    pub fn method_options(&self, options: &[&str]) -> Attribute {
        let options = options.iter().map(|option| self.compiler_service("MethodImplOptions", option));
        Attribute("MethodImpl", options.reduce(|a, b| a.binary("|", b)).into_iter().collect())
    }

    /// The names of the parameters, and the code.
    pub(super) fn function_body(&mut self, function: &'a Function, frame: Frame<'a>) -> (Vec<String>, Body) {
        let go = self.go;
        let body = function.body.as_deref().unwrap_or_default();
        let (mut defers, mut loops_over_function) = (false, false);
        walk_body(body, |node| match node {
            Node::Stmt(Stmt { kind: StmtKind::Defer(_), .. }) => defers = true,
            Node::Stmt(Stmt { kind: StmtKind::Range(range), .. }) => {
                loops_over_function |= matches!(go.core(range.subject.ty), Type::Func(_))
            }
            _ => {}
        });
        let has_result_variables =
            defers || loops_over_function || function.results.iter().any(|result| !go[*result].name.is_empty());
        let frame = Frame { results: &function.results, has_result_variables, jumps: Jumps::within(body), ..frame };
        let outer = (std::mem::replace(&mut self.frame, frame), std::mem::take(&mut self.hoisting));

        let (stmts, params) = self.collect(|lower| {
            if calls_recover(function) {
                let claim = lower.fresh("panic");
                lower.emit(cs::StmtKind::local(claim.clone(), lower.builtin("Claim").call([])));
                lower.frame.claim = Some(claim);
            }
            let params =
                function.receiver.iter().chain(&function.params).map(|param| lower.parameter(*param)).collect();
            function.results.iter().filter(|_| has_result_variables).for_each(|result| lower.declare(*result, None));
            if defers {
                lower.body_with_defers(body, function.end)
            } else {
                lower.stmts(body)
            }
            if !function.results.is_empty() && !ends_in_jump(&lower.out) {
                lower.pos = function.end;
                lower.emit(cs::StmtKind::Throw(lower.builtin("Unreachable").call([])));
            }
            params
        });
        let go_name = std::mem::replace(&mut self.frame, outer.0).go_name;
        self.hoisting = outer.1;
        (params, Body { go_name, stmts })
    }

    /// Names a parameter. If it needs a box, the box gets its name.
    fn parameter(&mut self, param: ObjectId) -> String {
        if !self.is_boxed(param) {
            return self.name_of(param);
        }
        let name = self.fresh(&self.go[param].name);
        self.declare(param, Some(cs::Expr::name(&name)));
        name
    }
}

/// How Go's symbols spell a package: a dot in its last element is escaped.
fn package_symbol(path: &str) -> String {
    let (folder, last) = path.split_at(path.rfind('/').map_or(0, |slash| slash + 1));
    format!("{folder}{}", last.replace('.', "%2e"))
}

fn brackets(types: &[TypeId]) -> &'static str {
    if types.is_empty() { "" } else { "[...]" }
}
