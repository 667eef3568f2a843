//! The state of a lowering, and how statements are collected.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::expr::Data;
use super::expr::ParamMethod;
use super::stmt::Jumps;
use crate::analyse::{Blocking, Escapes, Functions, LazyVariables, LocalTypes, Variables};
use crate::facts::{Imports, reachable};
use crate::names::{Locals, Names};
use crate::tree::*;
use crate::{Error, cs};

pub struct Lower<'a> {
    pub go: &'a Package,
    pub imports: &'a Imports<'a>,
    /// Those that are below the package without its tests.
    pub plain_imports: Imports<'a>,
    pub embeds: &'a BTreeMap<String, BTreeMap<String, Vec<u8>>>,
    pub names: Names,
    pub variables: Variables,
    pub escapes: Escapes,
    pub functions: Functions<'a>,
    pub blocking: Blocking,
    pub lazy: LazyVariables<'a>,
    pub local_types: LocalTypes,

    /// The unnamed types that this package must declare, by C# name.
    pub shapes: BTreeMap<String, TypeId>,
    /// The methods that are called on type parameters, by the name of the class that finds each.
    pub param_methods: BTreeMap<String, ParamMethod>,
    /// The first construct that could not be lowered.
    pub error: Option<Error>,
    /// How many function literals the package's variables have so far.
    pub initializer_closures: u32,
    pub data: RefCell<Data>,

    pub file: FileState,
    /// The type whose declaration the code is in.
    pub inside: Option<ObjectId>,
    pub locals: Locals,
    pub frame: Frame<'a>,

    /// The statements of the block being built.
    pub out: Vec<cs::Stmt>,
    pub pos: Pos,
    /// Whether calls go to statements of their own: see `expr/order.rs`.
    pub hoisting: bool,
    /// Expressions that have been evaluated ahead of their place.
    pub evaluated: HashMap<*const Expr, cs::Expr>,
}

#[derive(Default)]
pub struct FileState {
    pub is_test: bool,
    pub shares_loop_variables: bool,
    /// The other packages that the code reaches by a short name.
    pub aliases: BTreeSet<PackageId>,
    /// Local types, on their way to the class.
    pub moved_types: Vec<cs::Member>,
}

/// One function or function literal.
#[derive(Default)]
pub struct Frame<'a> {
    pub go_name: String,
    pub is_literal: bool,
    pub is_async: bool,
    pub closures: u32,
    pub range_bodies: u32,
    pub results: &'a [ObjectId],
    /// Whether the results are declared as variables.
    pub has_result_variables: bool,
    /// The variable that holds the deferred calls.
    pub defers: Option<cs::Expr>,
    /// The label at which those run that have been deferred so far.
    pub done: Option<String>,
    /// The variable that holds the panic which `recover` may stop.
    pub claim: Option<String>,
    pub jumps: Jumps<'a>,
}

impl<'a> Lower<'a> {
    pub fn new(
        go: &'a Package,
        imports: &'a Imports<'a>,
        embeds: &'a BTreeMap<String, BTreeMap<String, Vec<u8>>>,
    ) -> Self {
        let plain_files = go.files.iter().filter(|file| !file.is_test());
        let variables = Variables::of(go);
        let functions = Functions::of(go, imports);
        let escapes = Escapes::of(go, imports, &variables, &functions);
        let variables = variables.with_stack(escapes.variables_on_stack());
        Self {
            go,
            imports,
            plain_imports: reachable(imports, plain_files.flat_map(|file| &file.imports).map(String::as_str)),
            embeds,
            names: Names::of(go),
            lazy: LazyVariables::of(go, &variables),
            variables,
            escapes,
            functions,
            blocking: Blocking::of(go, imports),
            local_types: LocalTypes::of(go),
            shapes: BTreeMap::new(),
            param_methods: BTreeMap::new(),
            error: None,
            initializer_closures: 0,
            data: RefCell::default(),
            file: FileState::default(),
            inside: None,
            locals: Locals::default(),
            frame: Frame::default(),
            out: vec![],
            pos: Pos::default(),
            hoisting: false,
            evaluated: HashMap::new(),
        }
    }

    pub fn at_pos(&self, kind: cs::StmtKind) -> cs::Stmt {
        cs::Stmt { pos: self.pos, kind }
    }

    pub fn emit(&mut self, kind: cs::StmtKind) {
        self.out.push(self.at_pos(kind));
    }

    /// Evaluates an expression for its effects.
    pub fn perform(&mut self, expr: cs::Expr) {
        self.emit(cs::StmtKind::Expr(if expr.is_statement() { expr } else { cs::Expr::name("_").binary("=", expr) }));
    }

    /// Collects what `build` emits apart from the current block.
    pub fn collect<T>(&mut self, build: impl FnOnce(&mut Self) -> T) -> (Vec<cs::Stmt>, T) {
        let (outer, pos) = (std::mem::take(&mut self.out), self.pos);
        let result = build(self);
        self.pos = pos;
        (std::mem::replace(&mut self.out, outer), result)
    }

    pub fn block(&mut self, build: impl FnOnce(&mut Self)) -> Vec<cs::Stmt> {
        self.collect(build).0
    }

    /// Emits what `build` does, in braces if that is more than one statement.
    pub fn scoped(&mut self, build: impl FnOnce(&mut Self)) {
        let stmts = self.block(build);
        if stmts.len() > 1 { self.emit(cs::StmtKind::Block(stmts)) } else { self.out.extend(stmts) }
    }

    pub fn when(&mut self, condition: cs::Expr, then: impl FnOnce(&mut Self)) {
        let then = self.block(then);
        self.emit(cs::StmtKind::If(condition, then, vec![]));
    }

    pub fn fresh(&mut self, hint: &str) -> String {
        self.locals.fresh(&self.names, hint)
    }

    /// Declares a new variable with the value.
    pub fn variable(&mut self, hint: &str, value: cs::Expr) -> cs::Expr {
        let name = self.fresh(hint);
        self.emit(cs::StmtKind::local(name.clone(), value));
        cs::Expr::Name(name)
    }

    /// Evaluates the value now, for use later.
    pub fn temp(&mut self, value: cs::Expr) -> cs::Expr {
        if value.is_constant() { value } else { self.variable("t", value) }
    }

    /// Two uses of one evaluation, inside one expression.
    pub fn twice(&mut self, value: cs::Expr) -> (cs::Expr, cs::Expr) {
        if matches!(value, cs::Expr::Name(_)) {
            return (value.clone(), value);
        }
        let name = cs::Expr::Name(self.fresh("t"));
        (self.builtin("Keep").call([value, name.clone().prefix("out var ")]), name)
    }

    /// Fails the conversion. The expression only keeps the lowering going.
    pub fn unsupported(&mut self, construct: &str) -> cs::Expr {
        self.error.get_or_insert_with(|| Error::Unsupported {
            position: self.go.position(self.pos),
            construct: construct.into(),
        });
        cs::Expr::literal("default")
    }
}
