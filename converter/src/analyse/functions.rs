//! What callers need to know of functions: which recover, which take real addresses, and which look at the stack.

use std::collections::{BTreeMap, BTreeSet};

use crate::facts::{Facts, Imports};
use crate::tree::*;

/// The furthest that a frame can be from a look at the stack and still be counted on, as `log` and `testing` do.
const COUNTED_FRAMES: u8 = 5;
/// How many helpers may stand between a function and the `runtime.GC` that it relies on.
const COLLECTING_HELPERS: u8 = 3;
const STACK_READERS: [&str; 3] = ["Caller", "Callers", "Stack"];
const SYSTEM_CALL_PACKAGES: [&str; 3] = ["syscall", "internal/syscall/unix", "internal/runtime/syscall/linux"];

pub struct Functions<'a> {
    package: &'a Package,
    imports: &'a Imports<'a>,
    /// This package's facts, as far as they are about functions.
    pub own: Facts,
    /// This package's functions that lead to `runtime.GC`.
    collectors: BTreeSet<String>,
}

impl<'a> Functions<'a> {
    pub fn of(package: &'a Package, imports: &'a Imports<'a>) -> Self {
        let mut this = Self { package, imports, own: Facts::default(), collectors: BTreeSet::new() };
        let (mut callees, mut forwarders) = (BTreeMap::new(), vec![]);
        for declaration in package.declarations() {
            let StmtKind::Func { name, directives, function } = &declaration.kind else { continue };
            let key = package.function_key(*name);
            if calls_recover(function) {
                this.own.recovers.insert(key.clone());
            }
            let takes_uintptr =
                || package.parts(package[*name].ty).iter().any(|ty| package.basic(*ty) == Some(Basic::Uintptr));
            if directives.iter().any(|d| d == "go:uintptrkeepalive" || d == "go:uintptrescapes")
                || (function.body.is_none() || SYSTEM_CALL_PACKAGES.contains(&package.path())) && takes_uintptr()
            {
                this.own.pins.insert(key.clone());
            } else if takes_uintptr() {
                forwarders.push((key.clone(), address_takers(package, function)));
            }
            if package.path() == "runtime" && STACK_READERS.contains(&&*key) {
                this.own.stack_distance.insert(key, 0);
            } else {
                callees.insert(key, static_callees(function));
            }
        }
        while let Some(index) = forwarders.iter().position(|(_, takers)| takers.iter().any(|taker| this.pins(*taker))) {
            this.own.pins.insert(forwarders.swap_remove(index).0);
        }
        for _ in 0..COLLECTING_HELPERS {
            let collectors = callees.iter().filter(|(_, callees)| this.any_collects(callees));
            this.collectors = collectors.map(|(key, _)| key.clone()).collect();
        }
        for _ in 0..COUNTED_FRAMES {
            for (key, callees) in &callees {
                if let Some(distance) = this.distance_through(callees) {
                    this.own.stack_distance.insert(key.clone(), distance);
                }
            }
        }
        this
    }

    fn facts_of(&self, function: ObjectId) -> Option<&Facts> {
        match self.package[function].package? {
            PackageId::OWN => Some(&self.own),
            other => self.imports.get(&*self.package[other].path).copied(),
        }
    }

    /// Whether it may call `recover` itself. A method of an interface may.
    pub fn may_recover(&self, function: ObjectId) -> bool {
        self.package[function].receiver().is_some_and(|receiver| self.package.is_interface(receiver))
            || self
                .facts_of(function)
                .is_some_and(|facts| facts.recovers.contains(&self.package.function_key(function)))
    }

    pub fn pins(&self, function: ObjectId) -> bool {
        self.facts_of(function).is_some_and(|facts| facts.pins.contains(&self.package.function_key(function)))
    }

    /// Whether the function's frame must stay on the stack, for a callee to count it.
    pub fn keeps_frame(&self, function: &Function) -> bool {
        self.distance_through(&static_callees(function)).is_some() || calls_receiver(function)
    }

    /// Whether the function, or one near below it, may ask where it was called.
    pub fn sees_caller(&self, function: ObjectId) -> bool {
        self.distance_through(&[function]).is_some()
    }

    /// Whether it asks for a collection, itself or through helpers, and so expects its dead variables to hold nothing.
    pub fn collects(&self, function: &Function) -> bool {
        self.any_collects(&static_callees(function))
    }

    fn any_collects(&self, callees: &[ObjectId]) -> bool {
        callees.iter().copied().any(|callee| {
            self.is_collection(callee)
                || self.package[callee].is_own() && self.collectors.contains(&self.package.function_key(callee))
        })
    }

    fn is_collection(&self, function: ObjectId) -> bool {
        let object = &self.package[function];
        &*object.name == "GC" && object.package.is_some_and(|package| &*self.package[package].path == "runtime")
    }

    fn distance_through(&self, callees: &[ObjectId]) -> Option<u8> {
        let distance = |callee: &ObjectId| {
            let known = Some(&self.facts_of(*callee)?.stack_distance).filter(|known| !known.is_empty())?;
            known.get(&self.package.function_key(*callee)).copied()
        };
        callees.iter().filter_map(distance).min().map(|nearest| nearest + 1).filter(|own| *own <= COUNTED_FRAMES)
    }
}

fn static_callees(function: &Function) -> Vec<ObjectId> {
    let mut callees = vec![];
    walk_body(function.body.as_deref().unwrap_or_default(), |node| {
        if let Node::Expr(Expr { kind: ExprKind::Call { callee, .. }, .. }) = node {
            callees.extend(callee.function());
        }
    });
    callees
}

/// The functions to which it, or a closure in it, hands on a `uintptr` parameter as it is.
fn address_takers(package: &Package, function: &Function) -> Vec<ObjectId> {
    let is_address = |arg: &Expr| {
        package.basic(arg.ty) == Some(Basic::Uintptr) && arg.variable().is_some_and(|v| function.params.contains(&v))
    };
    let mut takers = vec![];
    for stmt in function.body.iter().flatten() {
        Node::Stmt(stmt).walk(&mut |node| {
            if let Node::Expr(Expr { kind: ExprKind::Call { callee, args, .. }, .. }) = node {
                takers.extend(callee.function().filter(|_| args.iter().any(is_address)));
            }
            true
        });
    }
    takers
}

/// Whether it is a method like `http.HandlerFunc.ServeHTTP`, which any function at all may look back at.
fn calls_receiver(function: &Function) -> bool {
    let Some(receiver) = function.receiver else { return false };
    let mut found = false;
    walk_body(function.body.as_deref().unwrap_or_default(), |node| {
        if let Node::Expr(Expr { kind: ExprKind::Call { callee, .. }, .. }) = node {
            found |= matches!(callee.kind, ExprKind::Var(variable) if variable == receiver);
        }
    });
    found
}

pub fn calls_recover(function: &Function) -> bool {
    let mut found = false;
    walk_body(function.body.as_deref().unwrap_or_default(), |node| {
        found |= matches!(node, Node::Expr(Expr { kind: ExprKind::Builtin { name, .. }, .. }) if name == "recover");
    });
    found
}
