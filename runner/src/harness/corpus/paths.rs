//! The programs that paths name.

use std::path::{Path, PathBuf};

use gosharp_reports::{Case, Corpus};
use walkdir::WalkDir;

use super::tree::{entries, is_go_file, name_below, package_name};
use crate::cache::Key;
use crate::error::{Context, Error, Result};
use crate::files;
use crate::harness::Job;
use crate::harness::job::{Recipe, Work, command_line};
use crate::load::Target;

/// Each path is a file, a program's folder, or a folder of those.
pub fn programs(paths: &[PathBuf]) -> Result<Vec<Job>> {
    let mut jobs = Vec::new();
    for path in paths {
        let found = if path.metadata().at(path)?.is_dir() { search(path)? } else { vec![path.clone()] };
        if found.is_empty() {
            return Err(Error::user(format_args!("there is no Go program in {}", path.display())));
        }
        for program in found {
            let tidy: PathBuf = program.components().collect();
            let name = Some(name_below(Path::new("."), &tidy)).filter(|name| !name.is_empty()).unwrap_or(".".into());
            let rerun = command_line(["gosharp", "compare"].into_iter().chain(name.starts_with('-').then_some("--")));
            let rerun = format!("{rerun} {}", command_line([name.as_str()]));
            jobs.push(job(Case::new(Corpus::Programs, name), rerun, &program, Recipe::default())?);
        }
    }
    Ok(jobs)
}

/// The job for a file or a program's folder.
pub(super) fn job(case: Case, rerun: String, path: &Path, recipe: Recipe) -> Result<Job> {
    let target = Target::path(path)?;
    let path = std::path::absolute(path).at(path)?;
    let dir = if path.is_dir() { path.clone() } else { path.parent().unwrap_or(&path).to_owned() };
    let (source, size) = digest(&path)?.map_or((None, 0), |(key, size)| (Some(key), size));
    Ok(Job { case, rerun, target, dir, source, size, work: Work::Program(recipe) })
}

/// The `main` files of a folder are one program if just one has a `main` function, and otherwise one each.
fn search(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries = entries(folder)?;
    let (mut found, mut mains) = (Vec::new(), 0);
    for file in entries.iter().filter(|path| is_go_file(path) && !path.to_string_lossy().ends_with("_test.go")) {
        let source = files::read(file)?;
        if package_name(&source).is_none_or(|name| name == "main") {
            mains += usize::from(memchr::memmem::find(&source, b"func main(").is_some());
            found.push(file.clone());
        }
    }
    if mains == 1 && (found.len() > 1 || folder.join("go.mod").is_file()) {
        found = vec![folder.to_owned()];
    }
    for inner in entries.iter().filter(|path| path.is_dir() && !path.is_symlink() && !path.ends_with("vendor")) {
        found.extend(search(inner)?);
    }
    Ok(found)
}

/// The hash and the size of a program that holds all its own sources, and is small enough to read whole.
fn digest(path: &Path) -> Result<Option<(Key, u64)>> {
    const MAX_BYTES: u64 = 4 << 20;
    let resolved = path.canonicalize().at(path)?;
    let is_root = |folder: &Path| folder.join("go.mod").exists() || folder.join("go.work").exists();
    if resolved.ancestors().skip(1).any(is_root) {
        return Ok(None);
    }
    let (mut key, mut size) = (Key::builder(), 0);
    for entry in WalkDir::new(path).follow_links(true).sort_by_file_name() {
        let Ok(entry) = entry else { return Ok(None) };
        if entry.file_type().is_file() {
            size += entry.metadata().at(entry.path())?.len();
            let content = (size <= MAX_BYTES).then(|| std::fs::read(entry.path()).ok()).flatten();
            let points_outside = |text: &Vec<u8>| {
                entry.file_name() == "go.work"
                    || entry.file_name() == "go.mod" && memchr::memmem::find(text, b"=>").is_some()
            };
            let Some(content) = content.filter(|text| !points_outside(text)) else { return Ok(None) };
            key.add(entry.path().as_os_str().as_encoded_bytes()).add(content);
        }
    }
    Ok(Some((key.finish(), size)))
}
