//! `return`. Where deferred calls or closures can see the results, they go to their variables first.
//!
//! ```text
//! return n, nil        return (n, default);
//! return n, nil        (count, err) = (n, default); goto done_;        in a function with defer
//! ```

use super::jumps::Exit;
use crate::cs;
use crate::lower::Lower;
use crate::tree::*;

impl<'a> Lower<'a> {
    pub(super) fn return_statement(&mut self, values: &'a [Expr]) {
        let in_lambda = self.frame.jumps.yield_body().is_some();
        let mut results = (!values.is_empty()).then(|| self.results(values));
        let is_observed =
            self.frame.done.is_some() || self.frame.results.iter().any(|result| self.variables.escapes(*result));
        if (in_lambda || is_observed)
            && let Some((variables, results)) = self.result_variables().zip(results.take())
        {
            self.perform(variables.assign(results));
        }
        match &self.frame.done {
            _ if in_lambda => self.leave_yield_body(Some(Exit::Return)),
            Some(done) => self.emit(cs::StmtKind::Goto(done.clone())),
            None => {
                let results = results.map(cs::Expr::loose).or_else(|| self.result_variables());
                self.emit(cs::StmtKind::Return(results));
            }
        }
    }

    pub(super) fn result_variables(&mut self) -> Option<cs::Expr> {
        let results = self.frame.results;
        (self.frame.has_result_variables && !results.is_empty())
            .then(|| cs::Expr::tuple(results.iter().map(|result| self.variable_value(*result)).collect()))
    }

    fn results(&mut self, values: &'a [Expr]) -> cs::Expr {
        let go = self.go;
        let types: Vec<TypeId> = self.frame.results.iter().map(|result| go[*result].ty).collect();
        match (values, &types[..]) {
            ([value], [ty]) => self.whole(value, *ty),
            ([call], _) if go.tuple(call.ty) == Some(&types) => self.whole(call, call.ty),
            _ => self.in_order(&[], &Vec::from_iter(values), |lower| {
                let lowered = lower.values(values).into_iter().zip(types);
                cs::Expr::Tuple(lowered.map(|((value, from), to)| lower.coerce(value, from, to)).collect())
            }),
        }
    }
}
