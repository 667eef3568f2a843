//! Declares local variables.
//!
//! ```text
//! var n int          nint n = default;
//! b := 1; f(&b)      var b = new Box<nint>(1); f(b.Ptr);
//! ```

use super::assignment::Destination;
use crate::cs;
use crate::lower::Lower;
use crate::tree::*;

impl<'a> Lower<'a> {
    /// Declares a variable with a value of its type, or with its zero.
    pub fn declare(&mut self, variable: ObjectId, value: Option<cs::Expr>) {
        let value = if self.is_boxed(variable) {
            self.boxed(value, self.go[variable].ty)
        } else {
            value.unwrap_or_else(|| cs::Expr::Default(self.ty(self.go[variable].ty)))
        };
        let name = self.name_of(variable);
        self.emit(cs::StmtKind::local(name, value));
    }

    pub(super) fn var_declaration(&mut self, variables: &[ObjectId], values: &'a [Expr]) {
        let go = self.go;
        if values.is_empty() {
            return variables
                .iter()
                .filter(|variable| !go[**variable].is_blank())
                .for_each(|variable| self.declare(*variable, None));
        }
        let destination = |variable: &ObjectId| {
            if go[*variable].is_blank() { Destination::Blank } else { Destination::New(*variable) }
        };
        self.assign_all(&variables.iter().map(destination).collect::<Vec<_>>(), values);
    }

    /// Gives package variables their first value.
    pub fn initialise(&mut self, variables: &[ObjectId], value: &'a Expr) {
        let go = self.go;
        let destination = |variable: &ObjectId| {
            if go[*variable].is_blank() { Destination::Blank } else { Destination::Variable(*variable) }
        };
        self.assign_all(&variables.iter().map(destination).collect::<Vec<_>>(), std::slice::from_ref(value));
    }

    pub(super) fn declared_by(stmt: &Stmt) -> Vec<ObjectId> {
        match &stmt.kind {
            StmtKind::Var(variables, _) => variables.clone(),
            StmtKind::Assign(targets, _) => targets.iter().filter_map(Target::declared).collect(),
            _ => vec![],
        }
    }

    pub(super) fn declares_captured(&self, stmt: &Stmt) -> bool {
        Self::declared_by(stmt).into_iter().any(|variable| self.variables.is_captured(variable))
    }
}
