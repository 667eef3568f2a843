//! One program: constants, types, variables, functions, and `run`.

use std::cell::Cell;

use crate::dice::Dice;
use crate::scope::{Program, Scope};

/// The statements of one function, about.
const FUNCTION_SIZE: u32 = 6;

pub fn program(seed: u64, size: u32, suffix: String) -> String {
    let dice = Dice::new(seed);
    let [names, fuel, cost] = [1, 0, 0].map(Cell::new);
    let program = Program { suffix, has_goroutines: dice.one_in(4), names, fuel, cost };
    let mut scope = Scope::new(&dice, &program);

    let mut declarations = vec![scope.constant_group()];
    declarations.extend(scope.choose_types());
    declarations.extend(scope.globals());
    if dice.one_in(2) {
        declarations.push(scope.pure_function());
    }
    let functions = dice.between(size / FUNCTION_SIZE / 4..=size / FUNCTION_SIZE / 2);
    for _ in 0..functions {
        program.fuel.set(FUNCTION_SIZE);
        declarations.push(scope.declared_function());
    }

    program.fuel.set(size - functions * FUNCTION_SIZE);
    let mut run = Scope { results: None, ..scope.function(&[]) };
    let mut body = run.declaration();
    while program.fuel.get() > 0 {
        body += &run.statement();
    }
    body.extend(run.variables.iter().map(|variable| run.show(variable)));
    declarations.push(format!("func run{}() {{\n{body}}}\n", program.suffix));
    dice.shuffled(declarations).into_iter().map(|text| text + "\n").collect()
}
