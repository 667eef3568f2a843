//! From a target to its packages.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use super::graph::Graph;
use super::listing::{Listed, Lister, without_variant};
use super::overlay::Overlay;
use super::{BuildFlags, GoFile, Package, Target, assembly, loose};
use crate::build::{BuildError, Failure};
use crate::cache::{Cache, Key};
use crate::error::Result;
use crate::files;
use crate::toolchains::Go;

pub struct Loader {
    pub(super) go: Go,
    overlay: Overlay,
    /// The standard library's files are read once, however many targets import them.
    standard_digests: Mutex<HashMap<PathBuf, Key>>,
}

impl Loader {
    pub fn new(go: &Go, cache: &Cache) -> Result<Self> {
        Ok(Self { go: go.clone(), overlay: Overlay::prepare(go, cache)?, standard_digests: Mutex::default() })
    }

    /// The packages that a target names, without those that hold only tests.
    pub async fn packages(&self, target: &Target) -> Result<Vec<Arc<Package>>, BuildError> {
        let listing = self.list(target, &[]).await?;
        let named = listing.iter().filter(|listed| !listed.dep_only && listed.import_path != "unsafe");
        let named = named.filter(|listed| !listed.go_files.is_empty() || listed.error.is_some());
        let ids: Vec<_> = named.map(|listed| listed.import_path.clone()).collect();
        let mut graph = Graph::new(self, target, listing);
        Ok(ids.iter().map(|id| graph.package(id)).collect::<Result<_>>()?)
    }

    /// The main package that Go generates to test a target's one package. None if that has no test files.
    pub async fn test(&self, target: &Target) -> Result<Option<Arc<Package>>, BuildError> {
        let listing = self.list(target, &["-test"]).await?;
        let named: Vec<_> = listing.iter().filter(|listed| !listed.dep_only && listed.for_test.is_empty()).collect();
        let id = match named[..] {
            [tested] if tested.error.is_none() => return Ok(None),
            [broken] => broken.import_path.clone(),
            [tested, main] if main.import_path == format!("{}.test", tested.import_path) => main.import_path.clone(),
            _ => return Err(Failure::load(&target.to_string(), "a test executable is built from one package").into()),
        };
        Ok(Some(Graph::new(self, target, listing).package(&id)?))
    }

    async fn list(&self, target: &Target, flags: &[&str]) -> Result<Vec<Listed>, BuildError> {
        let overlay = self.overlay.file.to_string_lossy();
        let flags = [&["-deps", "-overlay", &overlay], flags].concat();
        let outside = Lister { go: &self.go, dir: Path::new("/"), flags: &BuildFlags::default(), environment: &[] };
        match target {
            Target::Go { dir, args, flags: build_flags } => {
                let lister = Lister { dir, flags: build_flags, ..outside };
                let mut listing = lister.list(&flags, args).await?;
                assembly::take_twins(&lister, &flags, &self.overlay, &mut listing).await?;
                Ok(listing)
            }
            Target::Loose(packages) => {
                let (described, imported) = loose::describe(&outside, packages).await?;
                let library = outside.list(&flags, &imported).await?;
                Ok(library.into_iter().map(|listed| Listed { dep_only: true, ..listed }).chain(described).collect())
            }
        }
    }

    /// A package's files, with the overlays that join them if it is a module's.
    pub(super) fn files(&self, listed: &Listed) -> Result<Vec<GoFile>> {
        let overlays = self.overlay.of_module_package(without_variant(&listed.import_path));
        let overlays = overlays.iter().filter(|_| !listed.standard).map(|(name, path)| {
            let name = listed.dir.join(name).to_string_lossy().into_owned();
            Ok(GoFile { path: path.clone(), name, overlay: true, digest: self.standard_digest(path)? })
        });
        listed.go_files.iter().map(|name| self.file(listed, name)).chain(overlays).collect()
    }

    fn file(&self, listed: &Listed, name: &str) -> Result<GoFile> {
        let listed_path = listed.dir.join(name);
        let replacement = self.overlay.replacement(&listed_path);
        let path = replacement.unwrap_or(&listed_path).clone();
        let in_goroot = listed_path.strip_prefix(&self.go.root).ok().filter(|inside| inside.starts_with("src"));
        let digest = if in_goroot.is_some() { self.standard_digest(&path)? } else { Key::of(files::read(&path)?) };
        let name = match in_goroot {
            Some(inside) => format!("$GOROOT/{}", inside.display()),
            // Go keeps a test's main file in its own cache, under a hash.
            None if !name.ends_with(".go") => "_testmain.go".to_owned(),
            None => listed_path.to_string_lossy().into_owned(),
        };
        Ok(GoFile { path, name, overlay: replacement.is_some(), digest })
    }

    fn standard_digest(&self, path: &Path) -> Result<Key> {
        let mut digests = self.standard_digests.lock().expect("no holder panics");
        if let Some(digest) = digests.get(path) {
            return Ok(*digest);
        }
        Ok(*digests.entry(path.to_owned()).or_insert(Key::of(files::read(path)?)))
    }
}
