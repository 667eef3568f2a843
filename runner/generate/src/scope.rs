//! What the code at one point of a program may use. An inner scope is a changed copy of the outer one.

use std::cell::Cell;
use std::rc::Rc;

use crate::dice::Dice;
use crate::types::{INTEGERS, Type};

/// What all the scopes of one program share.
pub struct Program {
    /// Ends every package-level name.
    pub suffix: String,
    pub has_goroutines: bool,
    pub names: Cell<u32>,
    /// The statements that are still to be written.
    pub fuel: Cell<u32>,
    /// A bound on how many statements the function that is being written runs.
    pub cost: Cell<u32>,
}

#[derive(Clone)]
pub struct Scope<'a> {
    pub dice: &'a Dice,
    pub program: &'a Program,
    /// The few types that the program mostly uses, so that its values meet.
    pub types: Vec<Type>,
    pub constants: Vec<(String, i128)>,
    pub variables: Vec<Variable>,
    pub functions: Vec<Rc<Function>>,
    pub targets: Vec<Target>,
    /// The results of the enclosing function, unless it must run to its end.
    pub results: Option<Vec<Type>>,
    /// How often the loops of the enclosing function run this code, at most.
    pub repeats: u32,
    pub nesting: u32,
    /// Whether expressions must print nothing.
    pub is_quiet: bool,
    /// Whether expressions must call no function value or interface method.
    pub is_static: bool,
    /// Whether a panic is recovered nearby, so that little of the program is lost to it.
    pub is_guarded: bool,
}

#[derive(Clone)]
pub struct Variable {
    pub name: Rc<str>,
    pub ty: Type,
    pub is_writable: bool,
    pub nesting: u32,
}

pub struct Function {
    pub name: String,
    /// Its type parameter.
    pub param: Option<Type>,
    pub parameters: Vec<Type>,
    pub results: Vec<Type>,
    /// Whether an expression may call it.
    pub is_pure: bool,
    pub cost: u32,
}

/// A label that a jump may name. It is written only if one does.
#[derive(Clone)]
pub struct Target {
    pub label: String,
    /// The keywords that reach it.
    pub jumps: &'static [&'static str],
    pub is_used: Rc<Cell<bool>>,
}

impl<'a> Scope<'a> {
    pub fn new(dice: &'a Dice, program: &'a Program) -> Self {
        Self {
            dice,
            program,
            types: Vec::new(),
            constants: Vec::new(),
            variables: Vec::new(),
            functions: Vec::new(),
            targets: Vec::new(),
            results: None,
            repeats: 1,
            nesting: 0,
            is_quiet: false,
            is_static: false,
            is_guarded: false,
        }
    }

    pub fn number(&self) -> u32 {
        self.program.names.replace(self.program.names.get() + 1)
    }

    pub fn name(&self, stem: &str) -> String {
        format!("{stem}{}", self.number())
    }

    pub fn global_name(&self, stem: &str) -> String {
        self.name(stem) + &self.program.suffix
    }

    pub fn declare(&mut self, name: &str, ty: &Type, is_writable: bool) {
        self.variables.retain(|variable| *variable.name != *name);
        self.variables.push(Variable { name: name.into(), ty: ty.clone(), is_writable, nesting: self.nesting });
    }

    /// Declares a new variable, and gives its name.
    pub fn fresh(&mut self, stem: &str, ty: &Type, is_writable: bool) -> String {
        let name = self.name(stem);
        self.declare(&name, ty, is_writable);
        name
    }

    pub fn inner(&self) -> Self {
        Self { nesting: self.nesting + 1, ..self.clone() }
    }

    /// The scope of a function's body.
    pub fn function(&self, results: &[Type]) -> Self {
        Self { targets: Vec::new(), results: Some(results.to_vec()), ..self.inner() }
    }

    pub fn quiet(&self) -> Self {
        Self { is_quiet: true, ..self.clone() }
    }

    pub fn some_type(&self) -> Type {
        self.dice.of(&self.types)
    }

    pub fn type_that(&self, is_fit: impl Fn(&Type) -> bool) -> Option<Type> {
        self.dice.among(self.types.iter().filter(|ty| is_fit(ty))).cloned()
    }

    pub fn integer_type(&self) -> Type {
        self.type_that(Type::is_integer).filter(|_| !self.dice.one_in(4)).unwrap_or_else(|| self.dice.of(&INTEGERS))
    }

    pub fn float_type(&self) -> Type {
        self.type_that(Type::is_float).unwrap_or_else(|| Type::Float(self.dice.of(&[32, 64])))
    }
}
