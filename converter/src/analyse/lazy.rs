//! Finds the package variables whose value can be built on first use, which keeps start-up short.

use std::collections::HashMap;

use super::Variables;
use crate::tree::*;

#[derive(Default)]
pub struct LazyVariables<'a> {
    values: HashMap<ObjectId, &'a Expr>,
}

impl<'a> LazyVariables<'a> {
    pub fn of(package: &'a Package, variables: &Variables) -> Self {
        let mut this = Self::default();
        for initializer in &package.initializers {
            if let [variable] = initializer.variables[..]
                && this.is_timeless(package, variables, &initializer.value)
            {
                this.values.insert(variable, &initializer.value);
            }
        }
        this
    }

    pub fn value(&self, variable: ObjectId) -> Option<&'a Expr> {
        self.values.get(&variable).copied()
    }

    /// The variable that holds for good what a lazy one starts with, as `table` does after `var Table = table`.
    pub fn source(&self, package: &Package, variable: ObjectId) -> ObjectId {
        let copied = self.value(variable).and_then(Expr::variable);
        copied.filter(|from| package[*from].ty == package[variable].ty).unwrap_or(variable)
    }

    /// Whether the expression gives the same whenever it is evaluated, and cannot panic.
    fn is_timeless(&self, package: &Package, variables: &Variables, expr: &Expr) -> bool {
        let own = match &expr.kind {
            ExprKind::Const(..)
            | ExprKind::Nil
            | ExprKind::Func(..)
            | ExprKind::FuncLit(_)
            | ExprKind::MethodExpr(_) => true,
            ExprKind::Composite(_) => {
                !matches!(package.core(expr.ty), Type::Map(key, _) if package.basic(*key).is_none())
            }
            ExprKind::Address(operand) => matches!(operand.kind, ExprKind::Composite(_)),
            ExprKind::Convert(operand) => {
                operand.constant().is_some() || operand.is_nil() || package.is_interface(expr.ty)
            }
            ExprKind::Call { callee, .. } => {
                return match library_function(package, callee) {
                    Some(("errors", "New")) => expr.operands()[1].constant().is_some(),
                    Some(("reflect" | "internal/reflectlite", "TypeFor")) => true,
                    _ => false,
                };
            }
            ExprKind::Var(variable) => {
                let source = self.source(package, *variable);
                // Nothing can have assigned it yet if no function here does: importers come later.
                self.value(source).is_some()
                    && !variables.changes(*variable)
                    && !variables.changes(source)
                    && !package[source].is_exported()
            }
            _ => false,
        };
        own && expr.operands().into_iter().all(|operand| self.is_timeless(package, variables, operand))
    }
}

/// The import path and the name of a function that is called by name.
fn library_function<'a>(package: &'a Package, callee: &Expr) -> Option<(&'a str, &'a str)> {
    let ExprKind::Func(function, _) = callee.kind else { return None };
    Some((&package[package[function].package?].path, &package[function].name))
}
