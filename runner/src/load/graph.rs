//! Links the records of a listing into packages.

use std::collections::{BTreeMap, HashMap};
use std::path::Path;
use std::sync::Arc;

use super::listing::{Listed, ListedError, without_variant};
use super::{Home, Loader, Package, Target, build_info, embeds};
use crate::cache::Key;
use crate::error::{Error, Result};
use crate::toolchains::SERIES;

/// The language of a module whose `go.mod` names no version.
const UNSTATED_VERSION: &str = "1.16";

pub(super) struct Graph<'a> {
    loader: &'a Loader,
    target: &'a Target,
    listed: HashMap<String, Arc<Listed>>,
    /// None while a package's imports are being linked.
    linked: HashMap<String, Option<Arc<Package>>>,
}

impl<'a> Graph<'a> {
    pub fn new(loader: &'a Loader, target: &'a Target, listing: Vec<Listed>) -> Self {
        let plain: Vec<_> = listing.iter().filter(|listed| listed.is_recompiled()).map(Listed::to_plain).collect();
        let listed = plain.into_iter().chain(listing).map(|listed| (listed.import_path.clone(), Arc::new(listed)));
        Self { loader, target, listed: listed.collect(), linked: HashMap::new() }
    }

    pub fn package(&mut self, id: &str) -> Result<Arc<Package>> {
        if let Some(Some(package)) = self.linked.get(id) {
            return Ok(package.clone());
        }
        let listed = self.listed.get(id).cloned().ok_or_else(|| Error::internal(format_args!("{id} is not listed")))?;
        self.linked.insert(id.to_owned(), None);
        let package = Arc::new(self.link(&listed)?);
        self.linked.insert(id.to_owned(), Some(package.clone()));
        Ok(package)
    }

    fn link(&mut self, listed: &Listed) -> Result<Package> {
        let id = &listed.import_path;
        let is_program = listed.name == "main" && listed.for_test.is_empty();
        let runtime = Some(format!("runtime [{id}]")).filter(|variant| self.listed.contains_key(variant));
        let runtime = is_program.then(|| ("runtime", runtime.as_deref().unwrap_or("runtime")));

        let mut error = listed.error.as_ref().map(ListedError::text);
        let mut imports = BTreeMap::new();
        for (spelling, import) in listed.spelled_imports().chain(runtime) {
            if matches!(self.linked.get(import), Some(None)) {
                error.get_or_insert_with(|| format!("import cycle not allowed: {id} imports {import}"));
            } else if self.listed.contains_key(import) {
                imports.insert(spelling.to_owned(), self.package(import)?);
            } else {
                error.get_or_insert_with(|| format!("cannot find the package {import}"));
            }
        }

        let files = if error.is_some() { Vec::new() } else { self.loader.files(listed)? };
        let embeds = embeds::read(&listed.dir, &self.embed_patterns(listed), &listed.embed_files)?;
        let path = if is_program { "main" } else { without_variant(id) };
        let module = listed.module.as_ref();
        let version = module.map_or(SERIES, |module| module.go_version.as_deref().unwrap_or(UNSTATED_VERSION));

        let mut key = Key::builder();
        key.add(id).add(path).add(version).add_all(&error);
        key.add_all(files.iter().map(|file| &file.name)).add_all(files.iter().map(|file| file.digest));
        key.add_all(files.iter().map(|file| [u8::from(file.overlay)]));
        key.add_all(imports.keys()).add_all(imports.values().map(|import| import.key));
        let embeds_digest = embeds::digest(&embeds);
        key.add(embeds_digest);
        Ok(Package {
            key: key.finish(),
            path: path.to_owned(),
            label: id.clone(),
            go_version: format!("go{version}"),
            godebug: listed.default_godebug.clone(),
            build_info: match self.target {
                Target::Go { flags, .. } if is_program => build_info::describe(listed, &self.listed, &flags.all_tags()),
                _ => String::new(),
            },
            own: !listed.standard && module.is_none_or(|module| module.main),
            home: self.home(listed),
            plain: listed.is_recompiled().then(|| self.package(path)).transpose()?,
            files,
            imports,
            embeds,
            embeds_digest,
            error,
        })
    }

    fn home(&self, listed: &Listed) -> Option<Home> {
        if listed.standard {
            let go = &self.loader.go;
            return Some(Home { name: "go".into(), version: go.version.clone(), dir: go.root.clone() });
        }
        let module = listed.module.as_ref()?;
        // Go gives no folder for a vendored module. Its packages lie below that folder by their import paths.
        let depth = Path::new(without_variant(&listed.import_path))
            .strip_prefix(&module.path)
            .ok()
            .map(|rest| rest.iter().count());
        let dir = module.dir.as_deref().or_else(|| listed.dir.ancestors().nth(depth?))?;
        let version = module.replace.as_deref().unwrap_or(module).version.clone();
        Some(Home { name: module.path.clone(), version, dir: dir.to_owned() })
    }

    /// Go lists the patterns of test files with the plain package, and their files with the test's variants.
    fn embed_patterns(&self, listed: &Listed) -> Vec<String> {
        match self.listed.get(&listed.for_test).filter(|_| !listed.is_recompiled()) {
            None => listed.embed_patterns.clone(),
            Some(tested) if without_variant(&listed.import_path) == listed.for_test => {
                [&tested.embed_patterns[..], &tested.test_embed_patterns].concat()
            }
            Some(tested) => tested.x_test_embed_patterns.clone(),
        }
    }
}
