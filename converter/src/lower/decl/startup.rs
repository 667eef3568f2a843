//! Initialises packages in Go's order, and starts a program.
//!
//! ```text
//! var start = now()        static void Variables1_() { start = now(); }
//! func init() { … }        static void init_func1_() { … }
//!                          public static void Initialise_() { Variables1_(); init_func1_(); }
//! ```

use std::collections::HashMap;

use crate::analyse::{LazyVariables, Spawning};
use crate::cs::{self, Body, Member, MemberKind, Ty, string_literal};
use crate::facts::initialisation_order;
use crate::lower::Lower;
use crate::lower::expr::{MOST_IN_A_METHOD, weight};
use crate::names::{Locals, class_name, generated, twin_name};
use crate::tree::*;

pub(super) const INITIALISE: &str = "Initialise_";
pub(super) const PROVIDE_LINKS: &str = "ProvideLinks_";
const START: &str = "Start_";

/// What a package does before `main`.
pub struct Startup {
    /// Runs of initializers from one file, as indexes.
    runs: Vec<(usize, Vec<usize>)>,
    init_functions: Vec<String>,
    /// The symbols that `//go:linkname` gives each local name.
    linknames: HashMap<String, Vec<String>>,
    /// Pairs of a symbol and the C# method that it names.
    links: Vec<String>,
    /// Whether, as a library, it initialises at the first use of an exported name.
    pub(super) is_postponed: bool,
}

impl Startup {
    pub fn of<'a>(go: &'a Package, lazy: &LazyVariables<'_>, spawning: &Spawning<'a>) -> Self {
        let mut runs: Vec<(usize, Vec<usize>)> = vec![];
        let mut run_weight = 0;
        for (index, initializer) in
            go.initializers.iter().enumerate().filter(|(_, i)| lazy.value(i.variables[0]).is_none())
        {
            run_weight += weight(&initializer.value);
            match runs.last_mut() {
                Some((file, run)) if *file == initializer.file && run_weight <= MOST_IN_A_METHOD => run.push(index),
                _ => {
                    runs.push((initializer.file, vec![index]));
                    run_weight = weight(&initializer.value);
                }
            }
        }
        let mut linknames: HashMap<String, Vec<String>> = HashMap::new();
        for (local, symbol) in go.files.iter().flat_map(|file| &file.linknames) {
            linknames.entry(local.clone()).or_default().push(symbol.clone());
        }
        let values = runs.iter().flat_map(|(_, run)| run).map(|index| &go.initializers[*index].value);
        let is_postponed = go.path() != "main" && spawning.while_initialising(values);
        Self { runs, init_functions: vec![], linknames, links: vec![], is_postponed }
    }

    pub fn initialises(&self) -> bool {
        !self.runs.is_empty() || !self.init_functions.is_empty()
    }

    pub fn provides_links(&self) -> bool {
        !self.links.is_empty()
    }

    /// Adds an `init` function, and gives its number in Go and its name in C#.
    pub(super) fn add_init(&mut self) -> (usize, String) {
        let number = self.init_functions.len();
        self.init_functions.push(generated(&format!("init_func{number}")));
        (number, self.init_functions[number].clone())
    }

    pub(super) fn symbols(&self, function: &str) -> &[String] {
        self.linknames.get(function).map_or(&[], Vec::as_slice)
    }

    /// Offers a function under each of its link names.
    pub(super) fn provide(&mut self, function: &str, method: &str) {
        let links: Vec<String> = self.symbols(function).iter().map(|symbol| format!("{symbol} {method}")).collect();
        self.links.extend(links);
    }
}

fn run_name(index: usize) -> String {
    generated(&format!("Variables{}", index + 1))
}

impl<'a> Lower<'a> {
    pub fn variable_initialisers(&mut self, file: usize, startup: &Startup) -> Vec<Member> {
        let go = self.go;
        let mut methods = vec![];
        for (index, (_, run)) in startup.runs.iter().enumerate().filter(|(_, (own, _))| *own == file) {
            self.locals = Locals::default();
            self.pos = go.initializers[run[0]].value.pos;
            let stmts = self.initialising(|lower| {
                lower.block(|lower| {
                    for initializer in run.iter().map(|index| &go.initializers[*index]) {
                        lower.pos = initializer.value.pos;
                        lower.initialise(&initializer.variables, &initializer.value);
                    }
                })
            });
            methods.push(self.procedure(
                "static",
                &run_name(index),
                Body { go_name: self.frame.go_name.clone(), stmts },
            ));
        }
        methods
    }

    pub fn startup_members(&mut self, startup: &Startup) -> Vec<Member> {
        self.pos = Pos::default();
        let mut members = self.string_pools();
        if startup.initialises() {
            let steps = (0..startup.runs.len()).map(run_name).chain(startup.init_functions.iter().cloned());
            members.push(self.calling(
                "public static",
                INITIALISE,
                steps.map(|name| cs::Expr::Name(name).call([])).collect(),
            ));
        }
        if startup.provides_links() {
            let class = cs::Expr::TypeOf(Ty::name(&class_name(self.go.path())));
            let provide = self.golib("Linker", "Provide").call([class, string_literal(&startup.links.join(" "))]);
            members.push(self.calling("public static", PROVIDE_LINKS, vec![provide]));
        }
        if self.go.path() == "main" {
            members.extend(self.entry_point(startup));
        } else {
            members.extend(self.library_members(startup));
        }
        members
    }

    fn entry_point(&mut self, startup: &Startup) -> [Member; 2] {
        let below = initialisation_order(self.imports)
            .into_iter()
            .map(|facts| (&*facts.path, facts.provides_links, facts.initialises));
        let packages: Vec<_> =
            below.chain([(self.go.path(), startup.provides_links(), startup.initialises())]).collect();
        let call = |path: &str, method| cs::Expr::Name(class_name(path)).method(method, []);
        let links = packages.iter().filter(|package| package.1).map(|package| call(package.0, PROVIDE_LINKS));
        let initialisers = packages.iter().filter(|package| package.2).map(|package| call(package.0, INITIALISE));
        let start = self.calling("static", START, links.chain(initialisers).collect());

        if !self.names.is_global("main") {
            self.unsupported("a program without a main function");
        }
        let main = self.blocking.main.map_or("main".into(), |main| twin_name(&self.go[main]));
        let run =
            cs::StmtKind::Return(Some(self.golib("Runtime", "Run").call(["args", START, &main].map(cs::Expr::name))));
        let body = Body { go_name: String::new(), stmts: vec![self.at_pos(run)] };
        let params = vec![(Ty::name("string[]"), "args".into())];
        let main = MemberKind::Method { result: Some(Ty::name("int")), type_params: vec![], params, body };
        [start, Member::new(self.pos, "static", "Main", main)]
    }

    pub fn calling(&mut self, modifiers: &'static str, name: &str, calls: Vec<cs::Expr>) -> Member {
        let stmts = self.block(|lower| calls.into_iter().for_each(|call| lower.perform(call)));
        self.procedure(modifiers, name, Body { go_name: String::new(), stmts })
    }

    fn procedure(&self, modifiers: &'static str, name: &str, body: Body) -> Member {
        let result = Some(Ty::results(vec![]));
        Member::new(self.pos, modifiers, name, MemberKind::Method { result, type_params: vec![], params: vec![], body })
    }
}
