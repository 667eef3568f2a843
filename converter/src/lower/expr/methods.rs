//! Selects methods, to call or as values.
//!
//! ```text
//! f := buf.Len        var t_ = buf.Ptr; Func<nint> f = () => { return Buffer.Len(t_); };
//! (*Buffer).Len       (p_) => { return Buffer.Len(p_); }
//! x.String()          String_method_<T>.Call<Str>(x)        x is of a type parameter
//! ```

use std::collections::BTreeSet;

use super::calls::Callee;
use super::places::Place;
use crate::cs::{self, Attribute, Member, MemberKind, Ty, string_literal};
use crate::lower::Lower;
use crate::names::{class_name, generated, member_name, method_name};
use crate::tree::*;

/// A method that is called on type parameters.
pub struct ParamMethod {
    method: ObjectId,
    /// Of each call: the number of arguments, and whether there is a result.
    shapes: BTreeSet<(usize, bool)>,
}

impl<'a> Lower<'a> {
    /// `signature` is the method's type, with or without a receiver before its parameters.
    pub(super) fn method(&mut self, place: Place, ty: TypeId, selection: &Selection, signature: TypeId) -> Callee {
        let go = self.go;
        let method = &go[selection.method];
        let (place, ty) = self.select(place, ty, &selection.path);
        if go.is_param(ty) {
            return Callee::Static(self.param_method(ty, selection.method, signature), Some(place.read()));
        }
        let owner = go.without_pointer(ty);
        let callee = if go.is_interface(owner) {
            let package = method.package.filter(|_| !method.is_exported());
            Callee::Interface(self.through_pointer(place, ty).0.read(), method_name(go, owner, &method.name, package))
        } else {
            let receiver = match (go.has_pointer_receiver(selection.method), owner != ty) {
                (true, true) => self.unwrap(place.read(), ty),
                (true, false) => self.address_of(place, ty),
                (false, _) => self.through_pointer(place, ty).0.read(),
            };
            Callee::Static(cs::Expr::Type(self.ty(owner)).member(member_name(go, owner, &method.name)), Some(receiver))
        };
        match go[owner] {
            Type::Named { name, .. } => self.recasting(callee, name, selection.method, signature),
            _ => callee,
        }
    }

    pub(super) fn method_value(&mut self, base: &'a Expr, selection: &Selection, ty: TypeId) -> cs::Expr {
        let place = self.place(base);
        let callee = self.method(place, base.ty, selection, ty);
        let callee = self.bind(callee);
        let method = &self.go[selection.method];
        let symbol = method.receiver().and_then(|receiver| self.method_symbol(receiver, &method.name));
        self.method_wrapper(selection, ty, symbol.map(|symbol| symbol + "-fm"), |_, args| callee.call(args))
    }

    pub(super) fn method_expression(&mut self, selection: &Selection, ty: TypeId) -> cs::Expr {
        let symbol = self.method_symbol(self.go.signature(ty).params[0], &self.go[selection.method].name);
        self.method_wrapper(selection, ty, symbol, |lower, mut args| {
            let receiver = Place::value(args.remove(0));
            lower.method(receiver, lower.go.signature(ty).params[0], selection, ty).call(args)
        })
    }

    fn method_wrapper(
        &mut self,
        selection: &Selection,
        ty: TypeId,
        symbol: Option<String>,
        call: impl FnOnce(&mut Self, Vec<cs::Expr>) -> cs::Expr,
    ) -> cs::Expr {
        let signature = self.go.signature(ty);
        let params: Vec<String> = signature.params.iter().map(|_| self.fresh("p")).collect();
        let call = call(self, params.iter().map(cs::Expr::name).collect());
        let attributes =
            Vec::from_iter(self.functions.may_recover(selection.method).then_some(Attribute("Recovers", vec![])));
        let go_name = symbol.map(|symbol| format!("~{symbol}")).unwrap_or_default();
        let body = cs::Body { go_name, ..self.forwarding(call, &signature.results) };
        cs::Lambda::plain(attributes, params, body).typed(self.ty(ty))
    }

    fn param_method(&mut self, param: TypeId, method: ObjectId, signature: TypeId) -> cs::Expr {
        let go = self.go;
        let owner = self.qualifier(method).map(class_name).unwrap_or_default();
        let finder = generated(&format!("{}_{owner}method", go[method].name));
        let Signature { params, results, .. } = go.signature(signature);
        let params = &params[params.len() - go.signature(go[method].ty).params.len()..];
        let known = self.param_methods.entry(finder.clone()).or_insert(ParamMethod { method, shapes: BTreeSet::new() });
        known.shapes.insert((params.len(), !results.is_empty()));
        let mut types = self.tys(params);
        types.extend((!results.is_empty()).then(|| Ty::results(self.tys(results))));
        cs::Expr::Type(Ty::generic(&finder, [self.ty(param)])).member("Call").of(types)
    }

    /// The import path that an unexported method's name belongs to.
    fn qualifier(&self, method: ObjectId) -> Option<&'a str> {
        let go = self.go;
        go[method].package.filter(|_| !go[method].is_exported()).map(|package| &*go[package].path)
    }

    /// The classes that look a method up once for each type argument.
    pub fn param_method_finders(&self) -> Vec<Member> {
        let finder = |(name, ParamMethod { method, shapes }): (&String, &ParamMethod)| {
            let package = self.qualifier(*method).map_or(cs::Expr::literal("null"), string_literal);
            let param = Ty::name(&generated("T"));
            let find = self.golib("Generic", "Method").of([param.clone()]);
            let find = find.call([string_literal(&self.go[*method].name), package]);
            let address =
                Member::new(self.pos, "static readonly", "Address", MemberKind::Field(Ty::name("nint"), Some(find)));
            let calls = shapes.iter().map(|&(count, has_result)| self.param_method_call(&param, count, has_result));
            let members = [address].into_iter().chain(calls).collect();
            Member::new(self.pos, "static unsafe class", name, MemberKind::Type { type_params: vec![param], members })
        };
        self.param_methods.iter().map(finder).collect()
    }

    /// A function pointer needs unsafe code, in which nothing can be awaited, so the call is kept in here.
    fn param_method_call(&self, receiver: &Ty, count: usize, has_result: bool) -> Member {
        let mut type_params: Vec<Ty> = (1..=count).map(|i| Ty::name(&generated(&format!("A{i}")))).collect();
        let types = [receiver].into_iter().chain(&type_params).cloned();
        let params: Vec<(Ty, String)> = types.enumerate().map(|(i, ty)| (ty, format!("p{i}"))).collect();
        let result = Ty::results(Vec::from_iter(has_result.then(|| Ty::name(&generated("R")))));
        type_params.extend(has_result.then(|| result.clone()));
        let pointer = Ty::FunctionPointer(params.iter().map(|param| param.0.clone()).chain([result.clone()]).collect());
        let call = cs::Expr::name("Address").cast(pointer).call(params.iter().map(|param| cs::Expr::name(&param.1)));
        let kind = if has_result { cs::StmtKind::Return(Some(call)) } else { cs::StmtKind::Expr(call) };
        let body = cs::Body { go_name: String::new(), stmts: vec![self.at_pos(kind)] };
        Member::new(
            self.pos,
            "public static",
            "Call",
            MemberKind::Method { result: Some(result), type_params, params, body },
        )
    }
}
