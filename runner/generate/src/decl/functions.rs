//! `func fn1[T Integer](a2 T, a3 []T) (r4 T) { … }`, and the same as a literal.

use crate::layout::list;
use crate::scope::{Function, Scope};
use crate::types::{Type, int};

impl Scope<'_> {
    /// A function that only returns an expression.
    pub fn pure_function(&mut self) -> String {
        let name = self.global_name("fn");
        let (scope, param) = self.maybe_generic();
        let result = param.clone().unwrap_or_else(|| self.some_type());
        let mut scope = Scope { is_static: true, ..scope.function(&[]) };
        let (parameters, declared) = scope.parameters(&param);
        let head = format!("func {name}{}({declared}) {result}", constraint(&param));
        let text = format!("{head} {{\nreturn {}\n}}\n", scope.value(&result, 3));
        self.functions.push(Function { name, param, parameters, results: vec![result], is_pure: true, cost: 1 }.into());
        text
    }

    pub fn declared_function(&mut self) -> String {
        let name = self.global_name("fn");
        let (scope, param) = self.maybe_generic();
        let head = format!("func {name}{}", constraint(&param));
        let (function, rest) = scope.signature_and_body(name, param, 4);
        self.functions.push(function.into());
        format!("{head}{rest}\n")
    }

    /// A function, and its text from the parameters on.
    pub fn signature_and_body(&self, name: String, param: Option<Type>, statements: u32) -> (Function, String) {
        let results: Vec<_> = (0..self.dice.below(3)).map(|_| self.some_type()).collect();
        let mut scope = Scope { repeats: 1, is_guarded: false, ..self.function(&results) };
        let (parameters, declared) = scope.parameters(&param);
        let outer_cost = self.program.cost.replace(0);

        // A named result is given a value at once, so that a recovered panic returns no nil.
        let mut start = String::new();
        let has_names = !results.is_empty() && self.dice.one_in(2);
        let returned = if has_names {
            let names = results.iter().map(|ty| {
                let value = (!ty.is_plain()).then(|| scope.value(ty, 0));
                let name = scope.fresh("r", ty, true);
                start.extend(value.map(|value| format!("{name} = {value}\n")));
                format!("{name} {ty}")
            });
            let names = list(names);
            start += &scope.recovery();
            names
        } else {
            list(&results)
        };
        let body = scope.statements(statements);
        let is_bare = results.is_empty() || has_names && self.dice.one_in(3);
        let end = scope.return_statement().filter(|_| !is_bare).unwrap_or_else(|| "return\n".into());
        let cost = self.program.cost.replace(outer_cost) + 1;
        let text = format!("({declared}) ({returned}) {{\n{start}{body}{end}}}");
        (Function { name, param, parameters, results, is_pure: false, cost }, text)
    }

    fn parameters(&mut self, param: &Option<Type>) -> (Vec<Type>, String) {
        let others: Vec<_> = (0..self.dice.between(1..=2)).map(|_| self.some_type()).collect();
        let types: Vec<_> = param.iter().cloned().chain(others).collect();
        let declared = list(types.iter().map(|ty| format!("{} {ty}", self.fresh("a", ty, true))));
        (types, declared)
    }

    fn maybe_generic(&self) -> (Self, Option<Type>) {
        let mut scope = self.clone();
        let shared = if self.dice.one_in(4) { Type::Float(32) } else { int("T", 7, false) };
        let param = self.dice.one_in(2).then(|| Type::Param(shared.into()));
        if let Some(param) = &param {
            let holder = self.dice.of(&[Type::Slice, Type::Pointer, Type::Cell])(param.clone().into());
            scope.types.extend([param.clone(), param.clone(), param.clone(), holder]);
        }
        (scope, param)
    }
}

fn constraint(param: &Option<Type>) -> &'static str {
    param.as_ref().map_or("", |param| if param.is_float() { "[T Float]" } else { "[T Integer]" })
}
