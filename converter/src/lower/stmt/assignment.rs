//! Assignments. Go first evaluates the operands on the left and the values on the right, and then assigns in order.
//!
//! ```text
//! n, err := w.Write(p)        var (n, err) = w.Write(p);
//! s[i], s[j] = s[j], s[i]     var t_ = s[j]; var t2_ = s[i]; s[i] = t_; s[j] = t2_;
//! m[k] += 2                   m.Slot(k) += 2;
//! ```

use crate::cs;
use crate::lower::Lower;
use crate::lower::expr::has_call;
use crate::tree::*;

#[derive(Clone, Copy)]
pub enum Destination<'a> {
    Blank,
    New(ObjectId),
    Variable(ObjectId),
    Place(&'a Expr),
}

impl<'a> From<&'a Target> for Destination<'a> {
    fn from(target: &'a Target) -> Self {
        match target.place.kind {
            ExprKind::Blank => Self::Blank,
            ExprKind::Var(variable) if target.declares => Self::New(variable),
            ExprKind::Var(variable) => Self::Variable(variable),
            _ => Self::Place(&target.place),
        }
    }
}

impl<'a> Destination<'a> {
    fn place(&self) -> Option<&'a Expr> {
        if let Self::Place(place) = self { Some(place) } else { None }
    }

    fn ty(&self, go: &Package) -> Option<TypeId> {
        match *self {
            Self::Blank => None,
            Self::New(variable) | Self::Variable(variable) => Some(go[variable].ty),
            Self::Place(place) => Some(place.ty),
        }
    }
}

impl<'a> Lower<'a> {
    pub(super) fn assignment(&mut self, targets: &'a [Target], values: &'a [Expr]) {
        self.assign_all(&targets.iter().map(Destination::from).collect::<Vec<_>>(), values);
    }

    pub(super) fn assign_all(&mut self, destinations: &[Destination<'a>], values: &'a [Expr]) {
        let go = self.go;
        match (destinations, values) {
            ([Destination::Blank], [value]) => self.in_order(&[], &[value], |lower| lower.effect(value)),
            ([Destination::Place(place)], [value]) => self.in_order(&[place], &[value], |lower| {
                lower.store_in(place, |lower| lower.coerced(value, place.ty));
            }),
            ([destination], [value]) => {
                let value = self.whole(value, destination.ty(go).unwrap_or(value.ty));
                let value = self.ahead_of_globals(destinations, value);
                self.store(*destination, value);
            }
            (_, [source]) if self.can_deconstruct(destinations, source) => {
                let tuple = self.whole(source, source.ty);
                let tuple = self.ahead_of_globals(destinations, tuple);
                self.deconstruct(destinations, tuple);
            }
            _ if destinations.iter().all(|d| matches!(d, Destination::New(_))) && values.len() > 1 => {
                self.in_order(&[], &Vec::from_iter(values), |lower| {
                    let lowered = lower.values(values);
                    lower.store_all(destinations, lowered);
                });
            }
            _ => {
                let places: Vec<&Expr> = destinations.iter().filter_map(Destination::place).collect();
                self.in_order(&places, &Vec::from_iter(values), |lower| {
                    places.iter().copied().chain(values).for_each(|operand| lower.make_calls_now(operand));
                    lower.fix_places(destinations);
                    if values.len() > 1 {
                        values.iter().for_each(|value| lower.evaluate_now(value));
                    }
                    let lowered = lower.values(values);
                    lower.store_all(destinations, lowered);
                });
            }
        }
    }

    /// A package variable may be a `ref`, which cannot wait for a value that is awaited.
    fn ahead_of_globals(&mut self, destinations: &[Destination<'a>], value: cs::Expr) -> cs::Expr {
        let is_global = |d: &Destination<'a>| matches!(d, Destination::Variable(v) if self.go[*v].scope.is_none());
        if self.may_await() && destinations.iter().any(is_global) { self.temp(value) } else { value }
    }

    /// Whether the results go straight to variables of their own types.
    fn can_deconstruct(&self, destinations: &[Destination<'a>], source: &Expr) -> bool {
        let go = self.go;
        let types = go.tuple(source.ty).unwrap_or_default();
        let is_plain = |(destination, ty): (&Destination<'a>, &TypeId)| match *destination {
            Destination::Blank => true,
            Destination::New(variable) if self.is_boxed(variable) => false,
            Destination::New(variable) | Destination::Variable(variable) => go[variable].ty == *ty,
            Destination::Place(_) => false,
        };
        let is_typed_as_go = matches!(source.kind, ExprKind::Call { .. }) || matches!(go[types[1]], Type::Basic(_));
        is_typed_as_go && destinations.iter().zip(types).all(is_plain)
    }

    fn deconstruct(&mut self, destinations: &[Destination<'a>], tuple: cs::Expr) {
        let all_new = !destinations.iter().any(|destination| matches!(destination, Destination::Variable(_)));
        let part = |destination: &Destination<'a>| match *destination {
            Destination::New(variable) if all_new => cs::Expr::Name(self.name_of(variable)),
            Destination::New(variable) => cs::Expr::Name(self.name_of(variable)).prefix("var "),
            Destination::Variable(variable) => self.variable_value(variable),
            _ => cs::Expr::name("_"),
        };
        let pattern = cs::Expr::Tuple(destinations.iter().map(part).collect());
        self.perform(if all_new { pattern.prefix("var ") } else { pattern }.binary("=", tuple));
    }

    /// Evaluates the operands of places, so that assigning one destination does not move the next.
    pub(super) fn fix_places(&mut self, destinations: &[Destination<'a>]) {
        let assigned: Vec<ObjectId> = destinations
            .iter()
            .filter_map(|d| if let Destination::Variable(v) = d { Some(*v) } else { None })
            .collect();
        for operand in destinations
            .iter()
            .filter_map(Destination::place)
            .flat_map(|place| self.place_operands(place))
            .collect::<Vec<_>>()
        {
            let is_stable =
                operand.variable().is_some_and(|v| !assigned.contains(&v) && !self.variables.is_shared(self.go, v));
            if !is_stable {
                self.evaluate_now(operand);
            }
        }
    }

    /// The pointers, slices, maps and indexes that say where a place is.
    fn place_operands(&self, place: &'a Expr) -> Vec<&'a Expr> {
        let within = |base: &'a Expr| match self.go.core(base.ty) {
            Type::Struct(_) | Type::Array(..) | Type::Param { .. } => self.place_operands(base),
            _ => vec![base],
        };
        match &place.kind {
            ExprKind::Deref(pointer) => vec![pointer],
            ExprKind::Field(base, _) => within(base),
            ExprKind::Index(base, index) => [within(base), vec![index]].concat(),
            ExprKind::Var(_) => vec![],
            _ => vec![place],
        }
    }

    /// Assigns values that no assignment among them can change.
    pub(super) fn store_all(&mut self, destinations: &[Destination<'a>], values: Vec<(cs::Expr, TypeId)>) {
        for (destination, (value, from)) in destinations.iter().zip(values) {
            if let Some(to) = destination.ty(self.go) {
                let value = self.coerce(value, from, to);
                self.store(*destination, value);
            }
        }
    }

    fn store(&mut self, destination: Destination<'a>, value: cs::Expr) {
        match destination {
            Destination::Blank => {}
            Destination::New(variable) => self.declare(variable, Some(value)),
            Destination::Variable(variable) => {
                let assignment = self.variable_value(variable).assign(value);
                self.perform(assignment);
            }
            Destination::Place(place) => self.store_in(place, |_| value),
        }
    }

    fn store_in(&mut self, place: &'a Expr, value: impl FnOnce(&mut Self) -> cs::Expr) {
        let assignment = match self.map_entry(place) {
            Some((map, key)) => map.method("Set", [key, value(self)]),
            None if let Some((write, pointer)) = self.words_writer(place) => write.call([pointer, value(self)]),
            None => {
                let (target, value) = (self.place(place).read(), value(self));
                self.changed_in_place(place, &target, &value).unwrap_or_else(|| target.assign(value))
            }
        };
        self.perform(assignment);
    }

    fn map_entry(&mut self, place: &'a Expr) -> Option<(cs::Expr, cs::Expr)> {
        let ExprKind::Index(map, key) = &place.kind else { return None };
        let (key_type, _) = self.map_types(map.ty)?;
        Some((self.raw(map), self.coerced(key, key_type)))
    }

    pub(super) fn update(&mut self, operator: Operator, place: &'a Expr, value: Option<&'a Expr>) {
        self.in_order(&[], &[place].into_iter().chain(value).collect::<Vec<_>>(), |lower| {
            if has_call(place) {
                lower.make_calls_now(place);
            }
            if lower.hoisting {
                value.into_iter().for_each(|value| lower.make_calls_now(value));
            }
            if lower.go.basic(place.ty) == Some(Basic::UnsafePointer) {
                return lower.store_in(place, |lower| lower.moved_header_data(operator, place, value));
            }
            // `Slot` adds the key at once, so nothing after it may look at the map or panic.
            let is_harmless = value.is_none_or(|v| {
                v.constant().is_some() || v.variable().is_some() && !matches!(operator, Operator::Div | Operator::Rem)
            });
            let target = match lower.map_entry(place) {
                Some((map, key)) => is_harmless.then(|| map.method("Slot", [key])),
                None => Some(lower.place(place).read()),
            };
            match target.and_then(|target| lower.compound(operator, target, value, place.ty)) {
                Some(update) => lower.emit(cs::StmtKind::Expr(update)),
                None => lower.store_in(place, |lower| {
                    let old = lower.expr(place);
                    match value {
                        Some(value) => lower.arithmetic(operator, old, value, place.ty),
                        None => lower.step(operator, old, place.ty),
                    }
                }),
            }
        });
    }
}
