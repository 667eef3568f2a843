//! The sources that the binary carries. A debug build reads them from the checkout instead.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use rust_embed::Embed;

use crate::cache::{Cache, Key};
use crate::error::Result;
use crate::files;

#[derive(Embed)]
#[folder = "../converter/frontend"]
#[allow_missing = true]
struct Frontend;

#[derive(Embed)]
#[folder = "../golib/src"]
#[allow_missing = true]
struct Golib;

#[derive(Embed)]
#[folder = "../golib/hosting"]
#[allow_missing = true]
struct Hosting;

#[derive(Embed)]
#[folder = "../golib/overlay"]
#[allow_missing = true]
struct Overlay;

/// Files by their slash-separated names.
pub struct Sources(pub BTreeMap<String, Cow<'static, [u8]>>);

impl Sources {
    pub fn frontend() -> Self {
        Self::of::<Frontend>(&[".go", "go.mod"])
    }

    pub fn golib() -> Self {
        Self::of::<Golib>(&[".cs"])
    }

    /// What a solution adds to standard packages for C# callers: `io.cs` to `io`.
    pub fn hosting() -> Self {
        Self::of::<Hosting>(&[".cs"])
    }

    pub fn overlay() -> Self {
        Self::of::<Overlay>(&[".go", "/keep.txt"])
    }

    fn of<Folder: Embed>(endings: &[&str]) -> Self {
        let names = Folder::iter().filter(|name| endings.iter().any(|ending| name.ends_with(ending)));
        Self(names.filter_map(|name| Some((name.to_string(), Folder::get(&name)?.data))).collect())
    }

    pub fn digest(&self) -> Key {
        Key::builder().add_all(self.0.keys()).add_all(self.0.values()).finish()
    }

    /// A folder in the cache that holds the files.
    pub fn unpack(&self, cache: &Cache) -> Result<PathBuf> {
        cache.get_or_fill("sources", self.digest(), |folder| self.write(folder))
    }

    fn write(&self, folder: &Path) -> Result<()> {
        self.0.iter().try_for_each(|(name, content)| files::write(&folder.join(name), content))
    }
}
