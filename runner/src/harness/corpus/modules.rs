//! Published modules. Each is tested as a main module, with its own `go.mod`, in a copy that its tests may write to.

use std::path::{Path, PathBuf};

use glob::Pattern;
use serde::Deserialize;
use walkdir::WalkDir;

use super::packages::listed;
use crate::cache::Key;
use crate::error::{Context, Error, Result};
use crate::files;
use crate::harness::{Checkout, Job, Sides};

/// A line of `reports/modules.txt`.
pub struct Pin {
    path: String,
    version: String,
    sum: String,
}

/// What `go mod download -json` says.
#[derive(Deserialize)]
#[serde(rename_all = "PascalCase")]
struct Download {
    path: String,
    version: String,
    dir: PathBuf,
    go_mod: PathBuf,
    sum: String,
}

/// What `go mod edit -json` says.
#[derive(Deserialize)]
#[serde(rename_all = "PascalCase")]
struct GoMod {
    replace: Option<Vec<Replacement>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "PascalCase")]
struct Replacement {
    old: Versioned,
    new: Versioned,
}

#[derive(Deserialize)]
#[serde(rename_all = "PascalCase")]
struct Versioned {
    path: String,
    version: Option<String>,
}

impl Pin {
    pub fn holds(&self, package: &str) -> bool {
        Path::new(package).starts_with(&self.path)
    }

    /// Whether a filter can match one of its packages, going by the text before the filter's first wildcard.
    fn may_match(&self, filter: &Pattern) -> bool {
        let start = filter.as_str().split(['*', '?', '[']).next().unwrap_or_default();
        start.starts_with(&self.path) || self.path.starts_with(start)
    }
}

/// The checkout's pinned modules, or those that this gosharp was built with.
pub fn pins(checkout: Option<&Checkout>) -> Result<Vec<Pin>> {
    let pin = |line: String| match line.split_whitespace().collect::<Vec<_>>()[..] {
        [path, version, sum] => Ok(Pin { path: path.into(), version: version.into(), sum: sum.into() }),
        _ => Err(Error::user(format_args!("a pinned module is a path, a version and a checksum, and not: {line}"))),
    };
    Checkout::pinned_modules(checkout)?.into_iter().map(pin).collect()
}

/// The packages of the pinned modules. A module that the filters rule out is not fetched.
pub async fn modules(sides: &Sides, pins: &[Pin], filters: &[Pattern]) -> Result<Vec<Job>> {
    let mut jobs = Vec::new();
    for pin in pins.iter().filter(|pin| filters.is_empty() || filters.iter().any(|filter| pin.may_match(filter))) {
        jobs.extend(fetched(sides, &format!("{}/...", pin.path), &pin.version, Some(&pin.sum)).await?);
    }
    Ok(jobs)
}

/// The packages that a pattern names in a version of their module, which must have the checksum if one is given.
pub(super) async fn fetched(sides: &Sides, pattern: &str, version: &str, sum: Option<&str>) -> Result<Vec<Job>> {
    let module = download(sides, pattern, version).await?;
    if let Some(sum) = sum.filter(|sum| *sum != module.sum) {
        let path = &module.path;
        return Err(Error::user(format_args!("{path}@{version} has the checksum {}, but {sum} is pinned", module.sum)));
    }
    let dir = working_copy(sides, &module).await?;
    // By its import path, the pattern would also take in other modules that lie below this one.
    let inside = format!(".{}", pattern.strip_prefix(&module.path).unwrap_or_default());
    listed(sides, &dir, &[inside], Some(&module.version)).await
}

/// As for Go, a package's module is the one with the longest path.
async fn download(sides: &Sides, pattern: &str, version: &str) -> Result<Download> {
    let mut first_error = None;
    let paths = Path::new(pattern).ancestors().filter_map(Path::to_str);
    for path in paths.filter(|path| !path.is_empty() && !path.contains("...")) {
        let mut command = sides.go.toolchain.command();
        command.current_dir("/").env("GOWORK", "off").args(["mod", "download", "-json", "--"]);
        command.arg(format!("{path}@{version}"));
        match sides.go.run(command).await? {
            Ok(json) => return serde_json::from_slice(&json).or_internal("reading the output of go mod download"),
            Err(said) => {
                let json = serde_json::Deserializer::from_str(&said).into_iter::<serde_json::Value>().next();
                let error = json.and_then(|json| Some(json.ok()?["Error"].as_str()?.to_owned()));
                first_error.get_or_insert(error.unwrap_or(said));
            }
        }
    }
    let why = first_error.unwrap_or("it names no module".to_owned());
    Err(Error::user(format_args!("cannot fetch {pattern}@{version}: {why}")))
}

async fn working_copy(sides: &Sides, module: &Download) -> Result<PathBuf> {
    const KIND: &str = "modules";
    let cache = sides.csharp.cache();
    let key = Key::builder().add(&module.path).add(&module.version).add(&module.sum).finish();
    // Tests may expect the folder's name that a clone would have.
    let name = module.path.rsplit('/').next().unwrap_or_default();
    if let Some(entry) = cache.get(KIND, key) {
        return Ok(entry.join(name));
    }
    let scratch = cache.scratch()?;
    let copy = scratch.path().join(name);
    // A published module lacks the other modules of its workspace, and its vendored packages.
    let is_whole = |entry: &walkdir::DirEntry| {
        entry.depth() != 1 || !["go.work", "vendor"].iter().any(|name| entry.file_name() == *name)
    };
    for entry in WalkDir::new(&module.dir).into_iter().filter_entry(is_whole) {
        let path = entry.at(&module.dir)?.into_path();
        if path.is_file() {
            files::write(&copy.join(path.strip_prefix(&module.dir).at(&path)?), files::read(&path)?)?;
        }
    }
    files::write(&copy.join("go.mod"), files::read(&module.go_mod)?)?;
    complete(sides, &copy).await?;
    Ok(cache.put(KIND, key, scratch)?.join(name))
}

/// Drops the replacements by folders that were not published, and lets Go add what `go.mod` and `go.sum` then lack.
async fn complete(sides: &Sides, copy: &Path) -> Result<()> {
    let go = |words: &[&str]| {
        let mut command = sides.go.toolchain.command();
        command.current_dir(copy).env("GOWORK", "off").args(words);
        command
    };
    let described = sides.go.read::<GoMod>(go(&["mod", "edit", "-json"])).await?;
    for Replacement { old, new } in described.into_iter().filter_map(|go_mod| go_mod.replace).flatten() {
        if new.version.is_none() && !copy.join(&new.path).join("go.mod").is_file() {
            let old = old.version.map_or(old.path.clone(), |version| format!("{}@{version}", old.path));
            sides.go.run(go(&["mod", "edit", "-dropreplace", &old])).await?.map_err(Error::user)?;
        }
    }
    let list = go(&["list", "-mod=mod", "-buildvcs=false", "-e", "-deps", "-test", "./..."]);
    sides.go.run(list).await?.map(drop).map_err(Error::user)
}
