//! `range` loops over numbers, sequences, maps and channels.
//!
//! ```text
//! for i, v := range s { … }      for (nint i = 0; i < s.Len; i++) { var v = s.Unchecked(i); … }
//! for k, v := range m { … }      foreach (var (k, v) in m.Range()) { … }
//! for v := range ch { … }        while (true) { var (t_, ok_) = ch.RecvOk(); if (!ok_) { break; } var v = t_; … }
//! ```

use super::assignment::Destination;
use super::jumps::Form;
use crate::cs;
use crate::lower::Lower;
use crate::lower::expr::has_call;
use crate::tree::*;

/// A loop and where its values go.
pub(super) struct Range<'a> {
    pub destinations: Vec<Destination<'a>>,
    pub subject: &'a Expr,
    pub body: &'a [Stmt],
}

impl<'a> Lower<'a> {
    pub(super) fn range_loop(&mut self, source: &'a RangeLoop, label: Option<&'a str>) {
        let go = self.go;
        self.scoped(|lower| {
            let destinations = source.targets.iter().map(|target| lower.range_destination(target)).collect();
            let range = Range { destinations, subject: &source.subject, body: &source.body };
            let core = go.core(range.subject.ty);
            if let Type::Func(_) = core {
                return lower.range_over_function(&range, label);
            }
            lower.breakable(label, Form::Loop, |lower| match *core {
                Type::Basic(Basic::String) => {
                    lower.range_each(&range, "Runes", [Basic::Int, Basic::Int32].map(|basic| go.basic_type(basic)))
                }
                Type::Map(key, value) => lower.range_each(&range, "Range", [key, value]),
                Type::Chan(_, element) => lower.range_over_channel(&range, element),
                Type::Basic(basic) => lower.range_over_integer(&range, basic),
                _ => lower.range_over_sequence(&range),
            });
        });
    }

    fn range_destination(&mut self, target: &'a Target) -> Destination<'a> {
        match target.declared() {
            Some(variable) if self.file.shares_loop_variables && self.variables.escapes(variable) => {
                self.declare(variable, None);
                Destination::Variable(variable)
            }
            _ => target.into(),
        }
    }

    /// A name for the value at a place in the pair. It is the Go variable's own, if that only ever holds this value.
    pub(super) fn round_variable(&mut self, range: &Range<'a>, place: usize, may_capture: bool) -> String {
        match range.destinations.get(place) {
            Some(&Destination::New(v))
                if !self.variables.changes(v) && (may_capture || !self.variables.is_captured(v)) =>
            {
                self.name_of(v)
            }
            _ => self.fresh(if place == 0 { "i" } else { "v" }),
        }
    }

    /// Emits one round: the assignment of the values, then the body.
    pub(super) fn round(&mut self, range: &Range<'a>, values: Vec<(cs::Expr, TypeId)>) {
        let mut pairs: Vec<_> = range.destinations.iter().copied().zip(values).collect();
        pairs.retain(|(destination, (value, _))| !matches!((destination, value), (Destination::New(v), cs::Expr::Name(name)) if *name == self.name_of(*v)));
        let (destinations, mut values): (Vec<_>, Vec<_>) = pairs.into_iter().unzip();
        if destinations.len() > 1 && destinations.iter().any(|destination| matches!(destination, Destination::Place(_)))
        {
            self.fix_places(&destinations);
            values = values.into_iter().map(|(value, ty)| (self.temp(value), ty)).collect();
        }
        self.store_all(&destinations, values);
        self.loop_body(range.body);
    }

    /// The subject, evaluated once.
    fn subject(&mut self, subject: &'a Expr) -> cs::Expr {
        let raw = self.whole_raw(subject);
        let is_fixed = subject.variable().is_some_and(|v| !self.variables.changes(v) && self.go[v].scope.is_some());
        if is_fixed { raw } else { self.temp(raw) }
    }

    fn counting(
        &mut self,
        range: &Range<'a>,
        ty: cs::Ty,
        limit: cs::Expr,
        values: impl FnOnce(&mut Self, cs::Expr) -> Vec<(cs::Expr, TypeId)>,
    ) {
        let is_raw = matches!(range.destinations.first(), Some(Destination::New(v)) if self.ty(self.go[*v].ty) == ty);
        let name = if is_raw { self.round_variable(range, 0, false) } else { self.fresh("i") };
        let counter = cs::Expr::name(&name);
        let body = self.block(|lower| {
            let values = values(lower, counter.clone());
            lower.round(range, values);
        });
        self.emit(cs::StmtKind::For {
            init: Some(self.at_pos(cs::StmtKind::Local(Some(ty), name, cs::Expr::literal(0))).into()),
            condition: Some(counter.clone().binary("<", limit.loose())),
            post: vec![cs::Expr::Postfix("++", counter.into())],
            body,
        });
    }

    fn range_over_integer(&mut self, range: &Range<'a>, basic: Basic) {
        let (limit, ty) = (self.subject(range.subject), range.subject.ty);
        self.counting(range, self.raw_ty(basic), limit, |lower, counter| vec![(lower.wrap(counter, ty), ty)]);
    }

    fn range_over_sequence(&mut self, range: &Range<'a>) {
        let (go, subject) = (self.go, range.subject);
        let reads_elements = !matches!(range.destinations.get(1), None | Some(Destination::Blank));
        let array = go.without_pointer(subject.ty);
        let (limit, sequence) = match *go.core(array) {
            Type::Array(length, _) => {
                (self.length(length), (reads_elements || has_call(subject)).then(|| self.subject(subject)))
            }
            _ => {
                let slice = self.subject(subject);
                (slice.clone().member("Len"), Some(slice))
            }
        };
        self.counting(range, self.raw_ty(Basic::Int), limit, |lower, counter| {
            let element = sequence.filter(|_| reads_elements).map(|sequence| match go.core(subject.ty) {
                Type::Slice(_) => sequence.method("Unchecked", [counter.clone()]),
                Type::Pointer(_) => lower.unwrap(sequence.member("V"), array).method("At", [counter.clone()]),
                _ => sequence.method("At", [counter.clone()]),
            });
            [(counter, go.basic_type(Basic::Int))]
                .into_iter()
                .chain(element.map(|element| (element, go.element(subject.ty))))
                .collect()
        });
    }

    fn range_each(&mut self, range: &Range<'a>, enumerator: &str, types: [TypeId; 2]) {
        let sequence = self.whole_raw(range.subject).method(enumerator, []);
        let names = [0, 1].map(|place| match range.destinations.get(place) {
            None | Some(Destination::Blank) => cs::Expr::name("_"),
            Some(_) => cs::Expr::Name(self.round_variable(range, place, true)),
        });
        let body = self.block(|lower| lower.round(range, names.iter().cloned().zip(types).collect()));
        self.emit(cs::StmtKind::Foreach(cs::Expr::Tuple(names.into()), sequence, body));
    }

    fn range_over_channel(&mut self, range: &Range<'a>, element: TypeId) {
        let channel = self.subject(range.subject);
        self.forever(|lower| {
            let [value, ok] = [lower.round_variable(range, 0, true), lower.fresh("ok")].map(cs::Expr::Name);
            let received = lower.wait_for(channel, "RecvOk", []);
            lower.perform(cs::Expr::Tuple(vec![value.clone(), ok.clone()]).prefix("var ").assign(received));
            lower.break_unless(ok);
            lower.round(range, vec![(value, element)]);
        });
    }
}
