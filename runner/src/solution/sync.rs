//! Brings a folder up to date, and leaves alone what gosharp did not write there.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Component, Path};

use serde::{Deserialize, Serialize};

use super::Files;
use crate::cache::Key;
use crate::error::{Context, Error, Result};
use crate::files;

const MANIFEST: &str = ".gosharp-files.json";
const VERSION: u32 = 1;

/// What gosharp last wrote.
#[derive(Serialize, Deserialize)]
struct Manifest {
    version: u32,
    files: BTreeMap<String, Key>,
}

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Changes {
    pub written: usize,
    pub removed: usize,
    pub unchanged: usize,
}

/// Nothing is touched if a foreign or edited file would be lost, unless `force` is set.
pub fn sync(folder: &Path, wanted: &Files, force: bool) -> Result<Changes> {
    let before = read_manifest(&folder.join(MANIFEST))?;
    let after: BTreeMap<_, _> = wanted.iter().map(|(name, content)| (name.clone(), Key::of(content))).collect();
    let (mut changes, mut outdated, mut at_risk) = (Changes::default(), Vec::new(), Vec::new());
    for name in before.keys().chain(after.keys()).collect::<BTreeSet<_>>() {
        let path = folder.join(name);
        let found = path.exists().then(|| files::read(&path).map(Key::of)).transpose()?;
        if found.as_ref() == after.get(name) {
            changes.unchanged += usize::from(found.is_some());
            continue;
        }
        if found.is_some() && found.as_ref() != before.get(name) {
            at_risk.push(format!("\n\t{}", path.display()));
        }
        outdated.push((name, path));
    }
    if !at_risk.is_empty() && !force {
        let why = "gosharp did not write these files, or they were edited since; --force replaces them";
        return Err(Error::user(format_args!("{why}{}", at_risk.concat())));
    }

    for (name, path) in outdated {
        if let Some(content) = wanted.get(name) {
            files::write(&path, content)?;
            changes.written += 1;
        } else {
            fs::remove_file(&path).at(&path)?;
            // Only an empty folder can be removed, and the first that is not ends the climb.
            let mut parents = path.ancestors().skip(1).take_while(|parent| *parent != folder);
            parents.all(|parent| fs::remove_dir(parent).is_ok());
            changes.removed += 1;
        }
    }
    if before != after {
        let manifest = serde_json::to_string_pretty(&Manifest { version: VERSION, files: after });
        files::write(&folder.join(MANIFEST), manifest.or_internal("writing the list of files")? + "\n")?;
    }
    Ok(changes)
}

fn read_manifest(path: &Path) -> Result<BTreeMap<String, Key>> {
    if !path.exists() {
        return Ok(BTreeMap::new());
    }
    let Manifest { version, files } = files::read_json(path)?;
    if version != VERSION {
        return Err(format!("it has format {version}, and this gosharp reads format {VERSION}")).at(path);
    }
    match files.keys().find(|name| !Path::new(name).components().all(|part| matches!(part, Component::Normal(_)))) {
        Some(name) => Err(format!("{name} is outside its folder")).at(path),
        None => Ok(files),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn set(entries: &[(&str, &str)]) -> Files {
        entries.iter().map(|&(name, text)| (name.into(), text.into())).collect()
    }

    #[test]
    fn only_what_changed_is_touched() {
        let folder = tempfile::tempdir().unwrap();
        let folder = folder.path();
        sync(folder, &set(&[("a/same", "1"), ("a/new", "1"), ("b/gone", "1")]), false).unwrap();
        fs::write(folder.join("a/mine"), "").unwrap();
        let changes = sync(folder, &set(&[("a/same", "1"), ("a/new", "2")]), false).unwrap();
        assert_eq!(changes, Changes { written: 1, removed: 1, unchanged: 1 });
        assert!(folder.join("a/mine").exists() && !folder.join("b").exists());
    }

    #[test]
    fn edited_and_foreign_files_stop_everything_unless_forced() {
        let folder = tempfile::tempdir().unwrap();
        let folder = folder.path();
        sync(folder, &set(&[("edited", "1"), ("stale", "1")]), false).unwrap();
        for name in ["edited", "stale", "foreign"] {
            fs::write(folder.join(name), "mine").unwrap();
        }
        let wanted = set(&[("added", "2"), ("edited", "2"), ("foreign", "2")]);
        assert_eq!(sync(folder, &wanted, false).unwrap_err().to_string().lines().count(), 4);
        assert!(!folder.join("added").exists());
        assert_eq!(sync(folder, &wanted, true).unwrap(), Changes { written: 3, removed: 1, unchanged: 0 });
    }

    #[test]
    fn a_manifest_cannot_name_files_elsewhere() {
        let folder = tempfile::tempdir().unwrap();
        let manifest = Manifest { version: VERSION, files: [("../x".into(), Key::of(""))].into() };
        files::write_json(&folder.path().join("out").join(MANIFEST), &manifest).unwrap();
        let error = sync(&folder.path().join("out"), &Files::new(), true).unwrap_err();
        assert!(error.to_string().ends_with("../x is outside its folder"));
    }
}
