//! Finds the code that gets an async twin, so that a goroutine can block in it without a thread.
//!
//! A function qualifies if it may block by itself or in a callee that is known, and if a goroutine may reach it through such
//! calls: from a `go` statement, from `main`, or from another package. Leaving one out costs only a thread.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use super::calls_recover;
use crate::facts::{Facts, Imports};
use crate::tree::*;

/// The most parameters of an async delegate, and of one that also serves as a plain function value.
const MOST_PARAMS: usize = 16;
const MOST_RESUMABLE_PARAMS: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Code {
    Declared(ObjectId),
    Literal(*const Function),
    /// Whatever is in a local that a new goroutine calls.
    Variable(ObjectId),
}

#[derive(Default)]
pub struct Blocking {
    twinned: HashSet<Code>,
    /// `main`, if the program starts with its twin.
    pub main: Option<ObjectId>,
    /// This package's functions that have a twin, by key.
    pub twins: BTreeSet<String>,
    /// For this package's functions, the parameters that they call in a new goroutine.
    pub starts: BTreeMap<String, Vec<usize>>,
}

impl Blocking {
    pub fn of(package: &Package, imports: &Imports<'_>) -> Self {
        let mut graph = Graph::new(package, imports);
        graph.find_started();
        graph.add_declarations();
        graph.add_literals();
        let blocking = graph.blocking();
        let main =
            graph.main.filter(|main| graph.repeats_a_wait(Code::Declared(*main), &blocking, &mut HashSet::new()));
        let mut unseen = graph.roots;
        unseen.extend(main.map(Code::Declared));
        let mut twinned = graph.foreign;
        while let Some(code) = unseen.pop() {
            if blocking.contains(&code) && twinned.insert(code) {
                unseen.extend(graph.callees.get(&code).into_iter().flatten().map(|call| call.0));
            }
        }
        let own = |code: &Code| match code {
            Code::Declared(function) if package[*function].is_own() => Some(package.function_key(*function)),
            _ => None,
        };
        Self { twins: twinned.iter().filter_map(own).collect(), twinned, main, starts: graph.starts }
    }

    pub fn has_twin(&self, function: ObjectId) -> bool {
        self.twinned.contains(&Code::Declared(function))
    }

    pub fn is_async(&self, literal: &Function) -> bool {
        self.twinned.contains(&Code::Literal(literal))
    }

    /// Whether a twin awaits a call of it.
    pub fn is_awaited(&self, callee: &Expr) -> bool {
        called(callee).is_some_and(|code| self.twinned.contains(&code))
    }
}

fn called(callee: &Expr) -> Option<Code> {
    match &callee.kind {
        ExprKind::Var(variable) => Some(Code::Variable(*variable)),
        ExprKind::MethodExpr(_) => None,
        _ => callee.function().map(Code::Declared),
    }
}

struct Graph<'a> {
    package: &'a Package,
    imports: &'a Imports<'a>,
    /// What each calls, and whether it does so in a loop.
    callees: HashMap<Code, Vec<(Code, bool)>>,
    /// What blocks by itself, and whether it does so in a loop.
    waits: HashMap<Code, bool>,
    foreign: HashSet<Code>,
    roots: Vec<Code>,
    main: Option<ObjectId>,
    started: HashSet<ObjectId>,
    starts: BTreeMap<String, Vec<usize>>,
}

impl<'a> Graph<'a> {
    fn new(package: &'a Package, imports: &'a Imports<'a>) -> Self {
        let (callees, waits, roots, started, starts) = Default::default();
        let mut this =
            Self { package, imports, callees, waits, foreign: HashSet::new(), roots, main: None, started, starts };
        let functions =
            (0..).map(ObjectId).zip(&package.objects).filter(|(_, o)| matches!(o.kind, ObjectKind::Func { .. }));
        let has_twin =
            |id: &ObjectId| this.facts_of(*id).is_some_and(|facts| facts.twins.contains(&package.function_key(*id)));
        this.foreign = functions.map(|(id, _)| id).filter(has_twin).map(Code::Declared).collect();
        this
    }

    fn facts_of(&self, function: ObjectId) -> Option<&'a Facts> {
        let owner = self.package[function].package.filter(|owner| *owner != PackageId::OWN)?;
        self.imports.get(&*self.package[owner].path).copied()
    }

    fn find_started(&mut self) {
        let package = self.package;
        let mut start = |callee: &Expr| {
            let Signature { params, results, variadic } = package.signature(callee.ty);
            let most_params = [MOST_RESUMABLE_PARAMS, 0].get(results.len());
            let fits = !variadic && most_params.is_some_and(|most| params.len() <= *most);
            self.started.extend(callee.variable().filter(|variable| fits && package[*variable].scope.is_some()));
        };
        package.walk(|node| {
            let Node::Stmt(Stmt { kind: StmtKind::Go(Expr { kind: ExprKind::Call { callee, .. }, .. }), .. }) = node
            else {
                return;
            };
            start(callee);
            if let ExprKind::FuncLit(function) = &callee.kind {
                walk_body(function.body.as_deref().unwrap_or_default(), |node| {
                    if let Node::Expr(Expr { kind: ExprKind::Call { callee, .. }, .. }) = node {
                        start(callee);
                    }
                });
            }
        });
    }

    fn add_declarations(&mut self) {
        let package = self.package;
        for (file, declaration) in
            package.files.iter().flat_map(|file| file.declarations.iter().map(move |d| (file, d)))
        {
            let StmtKind::Func { name, directives, function } = &declaration.kind else { continue };
            let code = Code::Declared(*name);
            if directives.iter().any(|directive| directive == "gosharp:suspends") {
                self.waits.insert(code, false);
            }
            self.add(code, function);
            let key = package.function_key(*name);
            for (index, param) in function.params.iter().enumerate().filter(|(_, param)| self.started.contains(param)) {
                self.starts.entry(key.clone()).or_default().push(index);
                self.waits.insert(Code::Variable(*param), false);
            }
            if package.path() == "main" {
                self.main = self.main.or((key == "main").then_some(*name));
            } else if package[*name].is_exported() && !file.is_test() {
                self.roots.push(code);
            }
        }
    }

    /// The literals that `go` calls: at once, through a local, or through a parameter of another function.
    fn add_literals(&mut self) {
        let package = self.package;
        package.walk(|node| match node {
            Node::Stmt(Stmt { kind: StmtKind::Go(Expr { kind: ExprKind::Call { callee, .. }, .. }), .. }) => {
                let fits = package.signature(callee.ty).params.len() <= MOST_PARAMS;
                let code = called(callee).or_else(|| self.add_literal(callee).filter(|_| fits));
                self.roots.extend(code);
            }
            Node::Stmt(Stmt { kind: StmtKind::Assign(targets, values), .. }) => {
                targets.iter().zip(values).for_each(|(target, value)| self.add_value(target.place.variable(), value));
            }
            Node::Stmt(Stmt { kind: StmtKind::Var(variables, values), .. }) => {
                variables.iter().zip(values).for_each(|(variable, value)| self.add_value(Some(*variable), value));
            }
            Node::Expr(Expr { kind: ExprKind::Call { callee, args, .. }, .. }) => {
                let Some(Code::Declared(function)) = called(callee) else { return };
                let starts = self.facts_of(function).map_or(&self.starts, |facts| &facts.starts);
                let indexes = (!starts.is_empty()).then(|| starts.get(&package.function_key(function)).cloned());
                for arg in indexes.into_iter().flatten().flatten().filter_map(|index| args.get(index)) {
                    let literal = self.add_literal(arg);
                    self.roots.extend(literal);
                }
            }
            _ => {}
        });
    }

    fn add_value(&mut self, variable: Option<ObjectId>, value: &Expr) {
        if let Some(variable) = variable.filter(|variable| self.started.contains(variable))
            && let Some(literal) = self.add_literal(value)
        {
            self.callees.entry(Code::Variable(variable)).or_default().push((literal, false));
        }
    }

    fn add_literal(&mut self, value: &Expr) -> Option<Code> {
        let ExprKind::FuncLit(function) = &value.kind else { return None };
        // golib knows a function that may recover by a mark, which a wrapper would hide.
        if calls_recover(function) {
            return None;
        }
        let code = Code::Literal(&**function);
        self.add(code, function);
        Some(code)
    }

    fn add(&mut self, code: Code, function: &Function) {
        function.body.iter().flatten().for_each(|stmt| self.scan(code, Node::Stmt(stmt), false));
    }

    /// Looks at what runs in the function's own C# body.
    fn scan(&mut self, code: Code, node: Node<'_>, mut in_loop: bool) {
        let mut children = node.children();
        let mut waits = false;
        match node {
            Node::Expr(expr) => match &expr.kind {
                ExprKind::FuncLit(_) => return,
                ExprKind::Receive(_) => waits = true,
                ExprKind::Call { callee, .. } => {
                    self.callees.entry(code).or_default().extend(called(callee).map(|callee| (callee, in_loop)))
                }
                _ => {}
            },
            Node::Stmt(stmt) => match &stmt.kind {
                StmtKind::Go(call) | StmtKind::Defer(call) => children = Node::Expr(call).children(),
                StmtKind::Send(..) => waits = true,
                StmtKind::Select(clauses) => {
                    waits = clauses.iter().all(|clause| !clause.operation.is_empty());
                    children = clauses.iter().flat_map(|clause| &clause.body).map(Node::Stmt).collect();
                }
                StmtKind::For(_) => in_loop = true,
                StmtKind::Range(range) => match self.package.core(range.subject.ty) {
                    Type::Func(_) => children = vec![Node::Expr(&range.subject)],
                    subject => (waits, in_loop) = (matches!(subject, Type::Chan(..)), true),
                },
                _ => {}
            },
        }
        if waits {
            *self.waits.entry(code).or_default() |= in_loop;
        }
        children.into_iter().for_each(|child| self.scan(code, child, in_loop));
    }

    fn blocking(&self) -> HashSet<Code> {
        let mut callers: HashMap<Code, Vec<Code>> = HashMap::new();
        for (caller, callees) in &self.callees {
            callees.iter().for_each(|(callee, _)| callers.entry(*callee).or_default().push(*caller));
        }
        let mut unseen: Vec<Code> = self.waits.keys().chain(&self.foreign).copied().collect();
        let mut blocking = HashSet::new();
        while let Some(code) = unseen.pop() {
            if blocking.insert(code) {
                unseen.extend(callers.get(&code).into_iter().flatten());
            }
        }
        blocking
    }

    /// `main` has a thread anyway, and a twin pays only by quick hand-offs.
    fn repeats_a_wait(&self, code: Code, blocking: &HashSet<Code>, seen: &mut HashSet<Code>) -> bool {
        let mut callees = self.callees.get(&code).into_iter().flatten().filter(|call| blocking.contains(&call.0));
        seen.insert(code)
            && (self.waits.get(&code) == Some(&true)
                || callees.any(|&(callee, in_loop)| in_loop || self.repeats_a_wait(callee, blocking, seen)))
    }
}
