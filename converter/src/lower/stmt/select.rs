//! `select`.
//!
//! ```text
//! select {                 var select_ = new Select(); var case_ = select_.Recv(in); select_.Send(out, x);
//! case v := <-in: …        switch (select_.Wait()) { case 0: { var v = case_.Value; … }
//! case out <- x: … }                                 case 1: { … } }
//! ```

use super::assignment::Destination;
use super::jumps::Form;
use crate::cs;
use crate::lower::Lower;
use crate::tree::*;

/// Where a clause's received value and its `ok` go, and what they are.
type Received<'a> = (Vec<Destination<'a>>, Vec<(cs::Expr, TypeId)>);

impl<'a> Lower<'a> {
    pub(super) fn select_statement(&mut self, clauses: &'a [CommClause], label: Option<&'a str>) {
        self.scoped(|lower| {
            let select = lower.variable("select", cs::Expr::new(lower.golib_type("Select", []), []));
            let offered: Vec<Option<Received<'a>>> =
                clauses.iter().map(|clause| Some(lower.offer(&select, clause.operation.first()?))).collect();
            let has_default = offered.iter().any(Option::is_none);
            let choice = if has_default { select.method("Poll", []) } else { lower.wait_for(select, "Wait", []) };
            lower.breakable(label, Form::Switch, |lower| {
                let mut numbers = 0..;
                let section = |(clause, received): (&'a CommClause, Option<Received<'a>>)| {
                    let labels =
                        received.iter().zip(&mut numbers).map(|(_, number)| cs::Expr::literal(number)).collect();
                    lower.section(labels, cs::StmtKind::Break, |lower| {
                        let (destinations, values) = received.unwrap_or_default();
                        lower.fix_places(&destinations);
                        lower.store_all(&destinations, values);
                        lower.stmts(&clause.body);
                    })
                };
                let sections = clauses.iter().zip(offered).map(section).collect();
                lower.emit(cs::StmtKind::Switch(choice, sections));
            });
        });
    }

    fn offer(&mut self, select: &cs::Expr, operation: &'a Stmt) -> Received<'a> {
        let go = self.go;
        self.pos = operation.pos;
        let (targets, receive) = match &operation.kind {
            StmtKind::Send(channel, value) => {
                let args = self.in_order(&[], &[channel, value], |lower| {
                    [lower.raw(channel), lower.coerced(value, go.element(channel.ty))]
                });
                self.perform(select.clone().method("Send", args));
                return Received::default();
            }
            StmtKind::Assign(targets, values) => (&targets[..], &values[0]),
            StmtKind::Expr(receive) => (&[][..], receive),
            _ => unreachable!("a clause sends or receives"),
        };
        let channel = receive.operands()[0];
        let case = select.clone().method("Recv", [self.whole_raw(channel)]);
        if targets.is_empty() {
            self.perform(case);
            return Received::default();
        }
        let case = self.variable("case", case);
        let ok = go.tuple(receive.ty).map(|pair| (self.wrap(case.clone().member("Ok"), pair[1]), pair[1]));
        (
            targets.iter().map(Destination::from).collect(),
            [(case.member("Value"), go.element(channel.ty))].into_iter().chain(ok).collect(),
        )
    }
}
