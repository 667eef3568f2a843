//! Calls of functions and methods.
//!
//! ```text
//! buf.Write(p)          bytes.Buffer.Write(buf.Ptr, p)
//! w.Write(p)            w.Write(p)                          w is an interface
//! fmt.Println(a, 1)     fmt.Println(SliceOf(new Any[] { ToAny<Str>(a), ToAny<nint>(1) }))
//! ```

use crate::cs::{self, Body, Ty};
use crate::lower::Lower;
use crate::tree::*;

/// What a call invokes.
pub enum Callee {
    /// A declared function, or a static method and its receiver.
    Static(cs::Expr, Option<cs::Expr>),
    Delegate(cs::Expr),
    /// An interface, and the name of its method.
    Interface(cs::Expr, String),
    /// One whose package spells types otherwise, and the casts of its arguments and of its results.
    Recasting(Box<Callee>, Vec<cs::Expr>, Option<cs::Expr>),
}

impl Callee {
    pub fn call(self, args: impl IntoIterator<Item = cs::Expr>) -> cs::Expr {
        let args = args.into_iter().map(cs::Expr::loose);
        match self {
            Self::Static(function, receiver) => function.call(receiver.map(cs::Expr::loose).into_iter().chain(args)),
            Self::Delegate(delegate) => delegate.call(args),
            Self::Interface(interface, method) => interface.method(&method, args),
            Self::Recasting(callee, casts, result) => {
                let args: Vec<_> = casts.into_iter().zip(args).map(|(cast, arg)| cast.call([arg])).collect();
                result.into_iter().fold(callee.call(args), |call, cast| cast.call([call]))
            }
        }
    }
}

impl<'a> Lower<'a> {
    pub(super) fn call(&mut self, callee: &'a Expr, args: &'a [Expr], spread: bool) -> cs::Expr {
        let build = |lower: &mut Self| lower.callee(callee).call(lower.arguments(callee.ty, args, spread));
        if self.pins_arguments(callee, args) {
            self.with_pins(args, &self.go.signature(callee.ty).results, build)
        } else {
            build(self)
        }
    }

    pub fn callee(&mut self, callee: &'a Expr) -> Callee {
        match &callee.kind {
            ExprKind::Func(function, args) => {
                let target = Callee::Static(self.function_name(*function, args), None);
                self.recasting(target, *function, *function, callee.ty)
            }
            ExprKind::Method(base, selection) => {
                let place = self.place(base);
                self.method(place, base.ty, selection, callee.ty)
            }
            _ => Callee::Delegate(self.raw(callee)),
        }
    }

    /// Evaluates what the callee depends on, for a call later.
    pub fn bind(&mut self, callee: Callee) -> Callee {
        match callee {
            Callee::Static(function, receiver) => {
                Callee::Static(function, receiver.map(|receiver| self.temp(receiver)))
            }
            Callee::Delegate(delegate) => Callee::Delegate(self.temp(delegate)),
            Callee::Recasting(callee, casts, result) => Callee::Recasting(self.bind(*callee).into(), casts, result),
            Callee::Interface(interface, method) => {
                let interface = self.temp(interface);
                self.perform(interface.clone().unwrapped().method("RequireValue", []));
                Callee::Interface(interface, method)
            }
        }
    }

    pub(super) fn function_name(&mut self, function: ObjectId, type_args: &[TypeId]) -> cs::Expr {
        cs::Expr::Name(self.name_of(function)).of(self.tys(type_args))
    }

    pub fn arguments(&mut self, callee: TypeId, args: &'a [Expr], spread: bool) -> Vec<cs::Expr> {
        let Signature { params, variadic, .. } = self.go.signature(callee);
        let listed = params.last().filter(|_| *variadic && !spread);
        let fixed = params.len() - usize::from(listed.is_some());
        let types =
            params[..fixed].iter().copied().chain(listed.map(|slice| self.go.element(*slice)).into_iter().cycle());
        let mut values: Vec<cs::Expr> =
            self.values(args).into_iter().zip(types).map(|((value, from), to)| self.coerce(value, from, to)).collect();
        if let Some(&slice) = listed {
            let rest: Vec<cs::Expr> = values.drain(fixed..).map(cs::Expr::loose).collect();
            let element = self.ty(self.go.element(slice));
            values.push(if rest.is_empty() { cs::Expr::Default(self.ty(slice)) } else { self.slice_of(element, rest) });
        }
        values
    }

    /// The function at an address.
    pub fn function_at(&mut self, address: cs::Expr, mut params: Vec<Ty>, results: &[TypeId]) -> cs::Expr {
        params.push(Ty::results(self.tys(results)));
        address.cast(Ty::FunctionPointer(params.into()))
    }

    /// The body of a wrapper that only makes the call.
    pub fn forwarding(&self, call: cs::Expr, results: &[TypeId]) -> Body {
        let kind = if results.is_empty() { cs::StmtKind::Expr(call) } else { cs::StmtKind::Return(Some(call)) };
        Body { go_name: String::new(), stmts: vec![self.at_pos(kind)] }
    }
}
