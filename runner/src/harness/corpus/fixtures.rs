//! The checkout's fixtures: `TOPIC/NAME.go`, or a module `TOPIC/NAME/`. The golden of each is `TOPIC/NAME.cs`.

use std::collections::BTreeMap;

use gosharp_reports::{Case, Corpus};
use walkdir::WalkDir;

use super::paths::job;
use super::tree::{entries, is_go_file, name_below};
use crate::cache::Key;
use crate::error::{Context, Error, Result};
use crate::files;
use crate::harness::job::{Recipe, command_line};
use crate::harness::{Checkout, Job};

pub fn fixtures(checkout: &Checkout) -> Result<Vec<Job>> {
    let root = checkout.fixtures();
    let mut jobs = BTreeMap::new();
    for topic in entries(&root)?.iter().filter(|path| path.is_dir()) {
        for path in entries(topic)?.iter().filter(|path| path.is_dir() || is_go_file(path)) {
            let file = name_below(&root, path);
            let name = file.strip_suffix(".go").unwrap_or(&file);
            let rerun = command_line(["gosharp", "gate", "--filter", &glob::Pattern::escape(name)]);
            let recipe = Recipe { golden: Some(checkout.goldens().join(format!("{name}.cs"))), ..Recipe::default() };
            if jobs.insert(name.to_owned(), job(Case::new(Corpus::Fixtures, name), rerun, path, recipe)?).is_some() {
                return Err(Error::user(format_args!("the fixture {name} is both a file and a folder")));
            }
        }
    }
    Ok(jobs.into_values().collect())
}

/// The hash of each golden on disk, by the name of its fixture.
pub fn goldens(checkout: &Checkout) -> Result<BTreeMap<String, Key>> {
    let root = checkout.goldens();
    let mut goldens = BTreeMap::new();
    for entry in WalkDir::new(&root).min_depth(2).max_depth(2).into_iter().filter(|_| root.exists()) {
        let path = entry.at(&root)?.into_path();
        if let Some(name) = name_below(&root, &path).strip_suffix(".cs") {
            goldens.insert(name.to_owned(), Key::of(files::read(&path)?));
        }
    }
    Ok(goldens)
}
