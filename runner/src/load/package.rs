//! A loaded package, linked to its imports.

use std::collections::{BTreeMap, HashSet};
use std::path::PathBuf;
use std::sync::Arc;

use serde::Serialize;

use super::embeds::Embeds;
use crate::cache::Key;

#[derive(Debug)]
pub struct Package {
    /// The hash of the package's sources and of all that it imports.
    pub key: Key,
    /// The import path: `main` for a program, `sort_test` for an external test.
    pub path: String,
    /// What Go's messages call it, as in `sort [sort.test]`.
    pub label: String,
    /// The version of the language, as in `go1.26`.
    pub go_version: String,
    /// The GODEBUG settings that a program takes from its go.mod and its `//go:debug` lines.
    pub godebug: String,
    /// What `debug.ReadBuildInfo` reads in a program.
    pub build_info: String,
    pub files: Vec<GoFile>,
    /// By their spelling in the source. A program also has `runtime`.
    pub imports: BTreeMap<String, Arc<Package>>,
    pub embeds: Embeds,
    pub embeds_digest: Key,
    /// Whether it is the user's own, and not of the standard library or another module.
    pub own: bool,
    pub home: Option<Home>,
    /// Set where Go recompiles a package only because a test changes one of its imports. Importers are
    /// type-checked against this package, but use the conversion and the assembly of the plain one.
    pub plain: Option<Arc<Package>>,
    /// Why Go could not load it.
    pub error: Option<String>,
}

/// The root of a module or of Go, where its licence is.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Home {
    pub name: String,
    /// Empty for a module that is a folder of the user's.
    pub version: String,
    pub dir: PathBuf,
}

/// A source file, as the front end takes it.
#[derive(Debug, Serialize)]
pub struct GoFile {
    pub path: PathBuf,
    /// What positions call it.
    pub name: String,
    pub overlay: bool,
    #[serde(skip)]
    pub digest: Key,
}

impl Package {
    pub fn is_program(&self) -> bool {
        self.path == "main"
    }

    /// The package whose conversion and assembly serve for this one.
    pub fn built(self: &Arc<Self>) -> &Arc<Self> {
        self.plain.as_ref().unwrap_or(self)
    }

    /// The packages whose facts and assemblies this one needs, imports first.
    pub fn below(&self) -> Vec<&Arc<Self>> {
        closure(self.imports.values()).into_iter().map(Self::built).collect()
    }
}

/// Some packages and all that they import, each once, imports first.
pub fn closure<'a>(roots: impl IntoIterator<Item = &'a Arc<Package>>) -> Vec<&'a Arc<Package>> {
    fn visit<'a>(package: &'a Arc<Package>, seen: &mut HashSet<Key>, order: &mut Vec<&'a Arc<Package>>) {
        if seen.insert(package.key) {
            package.imports.values().for_each(|import| visit(import, seen, order));
            order.push(package);
        }
    }
    let (mut seen, mut order) = (HashSet::new(), Vec::new());
    roots.into_iter().for_each(|root| visit(root, &mut seen, &mut order));
    order
}
