//! Lowers a whole package: one C# file for each Go file, then one for the machinery.
//!
//! ```text
//! package rand          [Package("math/rand", "rand")]
//!                       public static partial class math_rand_ { … }
//! ```

use std::collections::{BTreeMap, BTreeSet, HashSet};

use super::Lower;
use super::context::FileState;
use super::decl::Startup;
use super::lines::line_table;
use crate::analyse::Spawning;
use crate::cs::{self, Attribute, Member, MemberKind, string_literal};
use crate::facts::Imports;
use crate::names::{class_name, file_name, shape_name};
use crate::tree::*;
use crate::{Error, Facts, Input, Output, SourceFile};

pub const NAMESPACE: &str = "Go";

/// Go ignores files whose names begin with `_`, so no converted file has these names.
const TWINS_FILE: &str = "_async.cs";
const MACHINERY_FILE: &str = "_package.cs";
const USINGS: [&str; 5] =
    ["System", "System.Diagnostics.CodeAnalysis", "System.Runtime.CompilerServices", "Golib", "static Golib.Builtin"];

pub fn package(go: &Package, input: Input<'_>) -> Result<Output, Error> {
    let imports: Imports<'_> = input.imports.iter().map(|facts| (&*facts.path, *facts)).collect();
    let mut lower = Lower::new(go, &imports, input.embeds);
    let spawning = Spawning::of(go, &imports);
    let mut startup = Startup::of(go, &lower.lazy, &spawning);
    let mut attributes =
        vec![Attribute("Package", vec![string_literal(go.path()), string_literal(&go[PackageId::OWN].name)])];
    // Every local is given a value, so none needs clearing first.
    attributes.push(Attribute("SkipLocalsInit", vec![]));
    let mut printed = vec![];
    for (index, file) in go.files.iter().enumerate() {
        lower.file = FileState {
            is_test: file.is_test(),
            shares_loop_variables: file.shares_loop_variables,
            ..FileState::default()
        };
        let mut members = lower.declarations(file, &mut startup);
        members.extend(lower.variable_initialisers(index, &startup));
        members.append(&mut lower.file.moved_types);
        printed.push(lower.print(file_name(&file.name), Some(file), members, vec![]));
    }

    lower.file = FileState::default();
    let twins = lower.async_twins();
    if !twins.is_empty() {
        printed.push(lower.print(TWINS_FILE.into(), None, twins, vec![]));
    }
    let (mut files, tables): (Vec<SourceFile>, Vec<String>) = printed.into_iter().unzip();
    let lines = files
        .iter()
        .zip(&tables)
        .map(|(file, table)| Attribute("Lines", vec![string_literal(&file.name), string_literal(table)]));

    lower.file = FileState::default();
    let mut members = lower.startup_members(&startup);
    members.push(lower.calling("static", "Lines_", vec![]).marked(lines));
    members.extend(lower.param_method_finders());
    members.extend(lower.shape_declarations());
    files.push(lower.print(MACHINERY_FILE.into(), None, members, attributes).0);

    let facts = Facts {
        path: go.path().into(),
        imports: go.files.iter().flat_map(|file| file.imports.clone()).collect(),
        initialises: startup.initialises(),
        provides_links: startup.provides_links(),
        shape_homes: lower.reachable_shapes(),
        leaks: lower.escapes.leaks,
        twins: lower.blocking.twins,
        spawns: spawning.exported(),
        starts: lower.blocking.starts,
        ..lower.functions.own
    };
    lower.error.map_or(Ok(Output { files, facts }), Err)
}

impl Lower<'_> {
    /// The machinery and the twins have no `source`.
    fn print(
        &self,
        name: String,
        source: Option<&File>,
        members: Vec<Member>,
        attributes: Vec<Attribute>,
    ) -> (SourceFile, String) {
        let go = self.go;
        let alias = |id: &PackageId| {
            Some(format!("{} = {NAMESPACE}.{}", self.names.alias(None, *id)?, class_name(&go[*id].path)))
        };
        let aliases: BTreeSet<String> = self.file.aliases.iter().filter_map(alias).collect();
        let kind = MemberKind::Type { type_params: vec![], members };
        let class =
            Member::new(Pos::default(), "public static partial class", class_name(go.path()), kind).marked(attributes);
        let (header, doc) = source.map(|file| (file.header.clone(), file.doc.clone())).unwrap_or_default();
        let global_usings: &[_] = if name == MACHINERY_FILE { &USINGS } else { &[] };
        let usings = aliases.into_iter().collect();
        let (text, origins) = cs::print(&cs::Unit { header, doc, global_usings, usings, namespace: NAMESPACE, class });
        let table = line_table(go, &origins);
        let origins = origins.iter().map(|origin| (origin.line, go.position(origin.pos))).collect();
        (SourceFile { name, text, origins }, table)
    }

    /// The shapes that the types of top-level declarations are spelled with, and the package of each.
    fn reachable_shapes(&mut self) -> BTreeMap<String, String> {
        let go = self.go;
        let mut unseen: Vec<TypeId> =
            go.objects.iter().filter(|o| o.is_own() && o.scope.is_none()).map(|o| o.ty).collect();
        let (mut seen, mut shapes) = (HashSet::new(), BTreeSet::new());
        while let Some(ty) = unseen.pop() {
            if !seen.insert(ty) {
                continue;
            }
            unseen.extend(go.parts(ty));
            match (&go[ty], go.core(ty)) {
                (Type::Struct(_) | Type::Interface(_), _) => shapes.extend([shape_name(go, ty)]),
                (Type::Named { name, .. }, _) if !go[*name].is_own() => {}
                (_, Type::Struct(_) | Type::Interface(_)) => unseen.extend(go.parts(go.core_id(ty))),
                _ => unseen.push(go.core_id(ty)),
            }
        }
        // What is not declared here may be that of a test's import.
        self.file.is_test = true;
        let home = |name: &str| match self.shapes.get(name) {
            Some(_) => Some(go.path().to_owned()),
            None => self.shape_home(name).cloned(),
        };
        shapes.into_iter().filter_map(|name| home(&name).map(|home| (name, home))).collect()
    }
}
