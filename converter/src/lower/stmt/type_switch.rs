//! Type switches.
//!
//! ```text
//! switch v := x.(type) {      if (x.Is<nint>()) { var v = x.Assert<nint, Any>(); … }
//! case int: …                 else if (x.IsNil) { … }
//! case nil: … }
//! ```

use super::chains::Link;
use super::jumps::Form;
use crate::lower::Lower;
use crate::tree::*;

impl<'a> Lower<'a> {
    pub(super) fn type_switch(&mut self, subject: &'a Expr, clauses: &'a [TypeClause], label: Option<&'a str>) {
        self.scoped(|lower| {
            let value = lower.whole(subject, subject.ty);
            // No code runs between the tests and the clause's variable.
            let value = if subject.variable().is_some() { value } else { lower.temp(value) };
            let any = lower.unwrap(value.clone(), subject.ty);
            lower.breakable(label, Form::IfChain, |lower| {
                let (mut links, mut default) = (vec![], vec![]);
                for clause in clauses {
                    let test = |case: &Option<TypeId>| match case {
                        Some(ty) => any.clone().member("Is").of([lower.ty(*ty)]).call([]),
                        None => any.clone().member("IsNil"),
                    };
                    let test = clause.cases.iter().map(test).reduce(|a, b| a.binary("||", b));
                    let body = lower.block(|lower| {
                        if let Some(variable) = clause.variable.filter(|variable| lower.variables.is_used(*variable)) {
                            let ty = lower.go[variable].ty;
                            let value = if ty == subject.ty {
                                value.clone()
                            } else {
                                lower.assertion(any.clone(), subject.ty, ty)
                            };
                            lower.declare(variable, Some(value));
                        }
                        lower.stmts(&clause.body);
                    });
                    match test {
                        Some(test) => links.push(Link(vec![], test, body)),
                        None => default = body,
                    }
                }
                lower.chain(links, default);
            });
        });
    }
}
