//! Lists where the pointers of one function go, for `escapes.rs`.

use std::collections::HashMap;

use super::Variables;
use super::escapes::Leak;
use crate::tree::*;

/// The most bytes that one variable or allocation takes from the stack.
const LARGEST: u64 = 16 << 10;
/// The same for a variable that holds references, which its function clears on every entry.
const LARGEST_WITH_REFERENCES: u64 = 256;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Source {
    /// The pointers that a variable holds.
    Value(ObjectId),
    Address(ObjectId),
    Allocation(*const Expr),
}

#[derive(Clone, Copy)]
pub enum Sink {
    Nowhere,
    /// A local, and its depth in loops.
    Variable(ObjectId, i32),
    /// The variables that take several results, until they are known.
    Parts,
    /// A reference is stored through them.
    Written,
    Result,
    Heap,
}

/// Memory that could be on the stack.
pub struct Candidate {
    pub source: Source,
    pub depth: i32,
    pub holds_references: bool,
}

pub struct Flows<'a> {
    package: &'a Package,
    variables: &'a Variables,
    leaks: &'a HashMap<ObjectId, Vec<Leak>>,
    /// The depth of each local that can hold a pointer to the stack.
    holders: HashMap<ObjectId, i32>,
    depth: i32,
    /// A `goto` makes loops that depth does not show.
    has_goto: bool,
    pub edges: Vec<(Source, Sink)>,
    pub candidates: Vec<Candidate>,
    pub callees: Vec<ObjectId>,
}

impl<'a> Flows<'a> {
    pub fn within(
        package: &'a Package,
        variables: &'a Variables,
        leaks: &'a HashMap<ObjectId, Vec<Leak>>,
        function: &Function,
    ) -> Self {
        let (edges, candidates, callees) = Default::default();
        let mut this = Self {
            package,
            variables,
            leaks,
            holders: HashMap::new(),
            depth: 0,
            has_goto: false,
            edges,
            candidates,
            callees,
        };
        this.function(function);
        if this.has_goto {
            this.candidates
                .retain(|candidate| function.params.iter().any(|param| candidate.source == Source::Address(*param)));
        }
        this
    }

    fn function(&mut self, function: &Function) {
        function
            .receiver
            .iter()
            .chain(&function.params)
            .chain(&function.results)
            .for_each(|variable| self.declare(*variable));
        self.edges.extend(function.results.iter().map(|result| (Source::Value(*result), Sink::Result)));
        function.body.iter().flatten().for_each(|stmt| self.stmt(stmt));
    }

    fn declare(&mut self, variable: ObjectId) {
        if !self.variables.escapes(variable) {
            self.holders.insert(variable, self.depth);
            return;
        }
        self.edges.push((Source::Value(variable), Sink::Heap));
        if !self.variables.is_captured(variable) {
            self.candidate(Source::Address(variable), self.package[variable].ty, 1);
        }
    }

    fn candidate(&mut self, source: Source, ty: TypeId, count: u64) {
        let size = self.package.plain_size(ty);
        let fits = match size {
            Some(size) => (1..=LARGEST).contains(&size.saturating_mul(count)),
            None => {
                matches!(source, Source::Address(_))
                    && !self.package.is_zero_size(ty)
                    && self.package.rough_size(ty) <= LARGEST_WITH_REFERENCES
            }
        };
        if fits {
            self.candidates.push(Candidate { source, depth: self.depth, holds_references: size.is_none() });
        }
    }

    fn allocation(&mut self, expr: &Expr, ty: TypeId, count: u64, sink: Sink) {
        self.candidate(Source::Allocation(expr), ty, count);
        self.edges.push((Source::Allocation(expr), sink));
    }

    fn holder(&self, variable: ObjectId) -> Sink {
        self.holders.get(&variable).map_or(Sink::Heap, |depth| Sink::Variable(variable, *depth))
    }

    fn assigned(&mut self, target: &Target) -> Sink {
        target.declared().into_iter().for_each(|variable| self.declare(variable));
        self.place(&target.place)
    }

    fn place(&mut self, place: &Expr) -> Sink {
        if matches!(place.kind, ExprKind::Blank) {
            return Sink::Nowhere;
        }
        let holder = self.package.holder(place);
        if holder.is_none() && self.package.plain_size(place.ty).is_none() {
            self.address(place, Sink::Written);
        } else {
            self.value(place, Sink::Nowhere);
        }
        holder.map_or(Sink::Heap, |variable| self.holder(variable))
    }

    fn assign(&mut self, sinks: &[Sink], values: &[Expr]) {
        let ([tuple], [_, _, ..]) = (values, sinks) else {
            return values.iter().zip(sinks).for_each(|(value, sink)| self.value(value, *sink));
        };
        let first = self.edges.len();
        self.value(tuple, Sink::Parts);
        let returned: Vec<Source> =
            self.edges.extract_if(first.., |edge| matches!(edge.1, Sink::Parts)).map(|edge| edge.0).collect();
        let receivers = sinks
            .iter()
            .zip(self.package.tuple(tuple.ty).unwrap_or_default())
            .filter(|(_, ty)| self.package.plain_size(**ty).is_none());
        self.edges.extend(receivers.flat_map(|(sink, _)| returned.iter().map(|source| (*source, *sink))));
    }

    fn in_loop(&mut self, walk: impl FnOnce(&mut Self)) {
        self.depth += 1;
        walk(self);
        self.depth -= 1;
    }

    fn node(&mut self, node: Node<'_>, sink: Sink) {
        match node {
            Node::Expr(expr) => self.value(expr, sink),
            Node::Stmt(stmt) => self.stmt(stmt),
        }
    }

    fn stmt(&mut self, stmt: &Stmt) {
        let sink = match &stmt.kind {
            StmtKind::Var(variables, values) => {
                variables.iter().for_each(|variable| self.declare(*variable));
                return self
                    .assign(&variables.iter().map(|variable| self.holder(*variable)).collect::<Vec<_>>(), values);
            }
            StmtKind::Assign(targets, values) => {
                let sinks: Vec<Sink> = targets.iter().map(|target| self.assigned(target)).collect();
                return self.assign(&sinks, values);
            }
            StmtKind::Update(_, place, value) => {
                let sink = self.place(place);
                return value.iter().for_each(|value| self.value(value, sink));
            }
            StmtKind::For(for_loop) => {
                // Each round copies the loop's own variables, so they are not on the stack.
                let candidates = self.candidates.len();
                for_loop.init.iter().for_each(|stmt| self.stmt(stmt));
                self.candidates.truncate(candidates);
                let rounds = Node::Stmt(stmt).children().into_iter().skip(for_loop.init.len());
                return self.in_loop(|this| rounds.for_each(|node| this.node(node, Sink::Nowhere)));
            }
            StmtKind::Range(range) => {
                let copies_elements = matches!(self.package.core(range.subject.ty), Type::Array(..));
                self.value(&range.subject, if copies_elements { Sink::Heap } else { Sink::Nowhere });
                return self.in_loop(|this| {
                    let candidates = this.candidates.len();
                    range.targets.iter().for_each(|target| _ = this.assigned(target));
                    this.candidates.truncate(candidates);
                    range.body.iter().for_each(|stmt| this.stmt(stmt));
                });
            }
            StmtKind::Go(call) | StmtKind::Defer(call) => {
                return call.operands().into_iter().for_each(|x| self.value(x, Sink::Heap));
            }
            StmtKind::Branch(Branch::Goto, _) => return self.has_goto = true,
            StmtKind::Return(_) => Sink::Result,
            StmtKind::Send(..) | StmtKind::TypeSwitch { .. } => Sink::Heap,
            _ => Sink::Nowhere,
        };
        Node::Stmt(stmt).children().into_iter().for_each(|node| self.node(node, sink));
    }

    /// The pointers in the value go to the sink.
    fn value(&mut self, expr: &Expr, sink: Sink) {
        let package = self.package;
        let sink = if package.plain_size(expr.ty).is_some() { Sink::Nowhere } else { sink };
        let is_array = |ty| matches!(package.core(ty), Type::Array(..));
        let operands = match &expr.kind {
            ExprKind::Var(variable) => return self.edges.push((Source::Value(*variable), sink)),
            ExprKind::FuncLit(function) => return self.function(function),
            ExprKind::Address(literal) if matches!(literal.kind, ExprKind::Composite(_)) => {
                self.allocation(expr, literal.ty, 1, sink);
                Sink::Heap
            }
            ExprKind::Address(place) => return self.address(place, sink),
            ExprKind::Slice { base, .. } if is_array(base.ty) => {
                self.address(base, sink);
                return expr.operands().into_iter().skip(1).for_each(|bound| self.value(bound, Sink::Nowhere));
            }
            ExprKind::Method(base, selection) => return self.receiver(base, selection, Sink::Heap),
            ExprKind::Call { callee, args, spread } => return self.call(callee, args, *spread, sink),
            ExprKind::Builtin { name, args, .. } => return self.builtin(expr, name, args, sink),
            ExprKind::Composite(elements) => match *package.core(expr.ty) {
                Type::Struct(_) | Type::Array(..) => sink,
                Type::Slice(element) => {
                    self.allocation(expr, element, Element::length(elements) as u64, sink);
                    Sink::Heap
                }
                _ => Sink::Heap,
            },
            ExprKind::Field(base, _) if package.pointee(base.ty).is_some() => Sink::Nowhere,
            ExprKind::Index(base, _) => match package.core(base.ty) {
                Type::Map(..) | Type::Param { .. } => Sink::Heap,
                _ if is_array(base.ty) => sink,
                _ => Sink::Nowhere,
            },
            ExprKind::Deref(_) => Sink::Nowhere,
            ExprKind::Convert(operand) => match (package.core(operand.ty), package.core(expr.ty)) {
                (&Type::Slice(element), Type::Basic(_)) | (Type::Basic(Basic::String), &Type::Slice(element)) => {
                    if matches!(package[element], Type::Basic(Basic::Uint8)) {
                        self.allocation(expr, element, 1, sink);
                    }
                    Sink::Nowhere
                }
                // An address in an integer cannot be followed.
                (_, Type::Basic(Basic::Uintptr)) => Sink::Heap,
                // golib finds its way among references by their owner's type.
                (&Type::Pointer(target), Type::Basic(Basic::UnsafePointer)) if package.plain_size(target).is_none() => {
                    Sink::Heap
                }
                _ => sink,
            },
            _ => sink,
        };
        expr.operands().into_iter().for_each(|operand| self.value(operand, operands));
    }

    /// A pointer to the place goes to the sink.
    fn address(&mut self, place: &Expr, sink: Sink) {
        self.value(place, Sink::Nowhere);
        let mut root = place;
        while let ExprKind::Field(base, _) | ExprKind::Index(base, _) | ExprKind::Deref(base) = &root.kind {
            root = base;
            if !matches!(self.package.core(base.ty), Type::Struct(_) | Type::Array(..)) {
                return self.value(base, sink);
            }
        }
        match root.variable() {
            // An embedded pointer may be on the way.
            Some(variable) => self.edges.extend([(Source::Address(variable), sink), (Source::Value(variable), sink)]),
            None => self.value(root, sink),
        }
    }

    fn receiver(&mut self, base: &Expr, selection: &Selection, sink: Sink) {
        let takes_address =
            self.package.has_pointer_receiver(selection.method) && self.package.pointee(base.ty).is_none();
        if takes_address { self.address(base, sink) } else { self.value(base, sink) }
    }

    fn call(&mut self, callee: &Expr, args: &[Expr], spread: bool, result: Sink) {
        let package = self.package;
        let function = callee.function().filter(|_| !matches!(callee.kind, ExprKind::MethodExpr(_)));
        self.callees.extend(function);
        let mut leaks = function.and_then(|function| self.leaks.get(&function)).map_or(&[][..], Vec::as_slice).iter();
        if package.signature(callee.ty).variadic && !spread {
            leaks.next_back();
        }
        let mut next = || match leaks.next() {
            Some(Leak::Nothing) => Sink::Nowhere,
            Some(Leak::Returns) => result,
            Some(Leak::Writes) => Sink::Written,
            Some(Leak::Keeps) | None => Sink::Heap,
        };
        match &callee.kind {
            ExprKind::Method(base, selection) => self.receiver(base, selection, next()),
            _ => self.value(callee, Sink::Nowhere),
        }
        args.iter().for_each(|arg| self.value(arg, if package.tuple(arg.ty).is_some() { Sink::Heap } else { next() }));
    }

    fn builtin(&mut self, expr: &Expr, name: &str, args: &[Expr], sink: Sink) {
        let package = self.package;
        let spreads = matches!(expr.kind, ExprKind::Builtin { spread: true, .. });
        match (name, package.core(expr.ty)) {
            ("make", &Type::Slice(element))
                if let Some(Some(capacity)) = args.iter().map(Expr::integer).reduce(Option::and) =>
            {
                self.allocation(expr, element, capacity as u64, sink);
            }
            ("new", &Type::Pointer(target)) => self.allocation(expr, target, 1, sink),
            _ => {}
        }
        let holds_references = |arg: &Expr| match *package.core(arg.ty) {
            Type::Slice(element) => package.plain_size(element).is_none(),
            _ => true,
        };
        for (index, arg) in args.iter().enumerate() {
            self.value(
                arg,
                match name {
                    _ if package.tuple(arg.ty).is_some() => Sink::Heap,
                    "append" | "copy" | "clear" if index == 0 && holds_references(arg) => Sink::Heap,
                    "append" if index == 0 => sink,
                    "append" if spreads => Sink::Nowhere,
                    "len" | "cap" | "copy" | "clear" => Sink::Nowhere,
                    _ => Sink::Heap,
                },
            );
        }
    }
}
