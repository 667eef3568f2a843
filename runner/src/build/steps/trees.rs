//! Typed trees. Each is stored under its own hash, so an edit below a package that leaves its tree the same
//! costs neither room nor a conversion.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use tokio::sync::oneshot;

use super::frontend::{Frontend, Request};
use crate::build::Failure;
use crate::build::memo::{Memo, Pending, Stop};
use crate::cache::{Cache, Key};
use crate::error::{Context, Error, Result};
use crate::files;
use crate::load::{Package, closure};
use crate::toolchains::Go;

const TREE: &str = "tree.json";
const DIGEST: &str = "digest.json";

pub struct Tree {
    pub file: PathBuf,
    pub digest: Key,
}

pub struct Trees {
    store: Arc<Store>,
    memo: Memo<Tree>,
}

struct Store {
    frontend: Frontend,
    cache: Cache,
}

/// The packages whose trees one run of the front end owes, by their keys.
type Owed = HashMap<Key, (Arc<Package>, oneshot::Sender<Result<Tree, Stop>>)>;

impl Trees {
    pub fn new(go: &Go, cache: &Cache) -> Self {
        Self { store: Arc::new(Store { frontend: Frontend::new(go), cache: cache.clone() }), memo: Memo::default() }
    }

    /// Starts on the trees of many packages, in one run of the front end for all that are not cached or under way.
    pub fn request(&self, packages: &[&Arc<Package>]) -> Vec<Pending<Tree>> {
        let mut owed = Owed::new();
        let trees = packages.iter().map(|&package| {
            self.memo.get(package.key, || {
                let (sender, receiver) = oneshot::channel();
                match self.store.get(package) {
                    Some(tree) => drop(sender.send(Ok(tree))),
                    None => drop(owed.insert(package.key, (package.clone(), sender))),
                }
                async { receiver.await.or_internal("waiting for a typed tree")? }
            })
        });
        let trees = trees.collect();
        if !owed.is_empty() {
            tokio::spawn(self.store.clone().settle(owed));
        }
        trees
    }

    pub fn get(&self, package: &Arc<Package>) -> Pending<Tree> {
        self.request(&[package]).remove(0)
    }
}

impl Store {
    async fn settle(self: Arc<Self>, mut owed: Owed) {
        let end = self.check(&mut owed).await;
        for (package, sender) in owed.into_values() {
            let stop = match &end {
                Ok(last_words) => {
                    let last_words = last_words.as_deref().unwrap_or("it gave no report");
                    Failure::load(&package.path, &format!("the front end failed: {last_words}")).into()
                }
                Err(error) => error.clone().into(),
            };
            drop(sender.send(Err(stop)));
        }
    }

    async fn check(&self, owed: &mut Owed) -> Result<Option<String>> {
        let scratch = self.cache.scratch()?;
        let out = |key: Key| scratch.path().join(key.to_string());
        let mut wanted: Vec<_> = owed.values().map(|(package, _)| package.clone()).collect();
        wanted.sort_by(|a, b| a.label.cmp(&b.label));
        let request = |package| Request::new(package, owed.contains_key(&package.key).then(|| out(package.key)));
        let requests: Vec<_> = closure(&wanted).into_iter().map(Arc::as_ref).map(request).collect();
        let run = self.frontend.check(&self.cache, &requests, |report| {
            if let Some((package, sender)) = owed.remove(&report.id) {
                drop(sender.send(match &report.errors[..] {
                    [] => self.put(&package, &out(report.id)).map_err(Stop::from),
                    errors => Err(Failure::load(&package.path, &errors.join("\n")).into()),
                }));
            }
        });
        run.await
    }

    fn key(&self, package: &Package) -> Key {
        Key::builder().add(self.frontend.key).add(package.key).finish()
    }

    fn get(&self, package: &Package) -> Option<Tree> {
        let digest = files::read_json(&self.cache.get("checks", self.key(package))?.join(DIGEST)).ok()?;
        Some(Tree { file: self.cache.get("trees", digest)?.join(TREE), digest })
    }

    fn put(&self, package: &Package, written: &Path) -> Result<Tree> {
        // The tree of an edited file must not be stored under the hash of the old text.
        for file in &package.files {
            if Key::of(files::read(&file.path)?) != file.digest {
                return Err(Error::user(format_args!("{} changed during the build", file.path.display())));
            }
        }
        let digest = Key::of(files::read(written)?);
        let folder = self
            .cache
            .get_or_fill("trees", digest, |folder| std::fs::rename(written, folder.join(TREE)).at(written))?;
        self.cache
            .get_or_fill("checks", self.key(package), |folder| files::write_json(&folder.join(DIGEST), &digest))?;
        Ok(Tree { file: folder.join(TREE), digest })
    }
}
