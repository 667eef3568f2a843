//! The programs in the toolchain's `test` folder.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use gosharp_reports::{Case, Corpus};
use serde::Deserialize;
use walkdir::WalkDir;

use super::recipe::{Directions, directions};
use super::tree::{entries, is_go_file, name_below, package_name};
use crate::cache::Key;
use crate::error::{Context, Error, Result};
use crate::files;
use crate::harness::job::{Action, Work, command_line};
use crate::harness::{Job, Sides};
use crate::load::{BuildFlags, LoosePackage, Target};
use crate::toolchains::BUILD_TAGS;

pub async fn language(sides: &Sides) -> Result<Vec<Job>> {
    let root = sides.go.toolchain.root.join("test");
    if !root.is_dir() {
        return Err(Error::user(format_args!("this Go toolchain comes without {}", root.display())));
    }
    let mut folders = Vec::new();
    let holds_tests = |path: &Path| path.is_dir() && path.extension().is_none();
    for entry in WalkDir::new(&root).into_iter().filter_entry(|entry| holds_tests(entry.path())) {
        folders.push(entry.at(&root)?.into_path());
    }
    let excluded = excluded(sides, &root, &folders).await?;
    let mut jobs = Vec::new();
    for folder in &folders {
        for file in entries(folder)?.iter().filter(|path| is_go_file(path) && !excluded.contains(*path)) {
            let source = files::read(file)?;
            if let Some(directions) = directions(&String::from_utf8_lossy(&source)) {
                jobs.push(job(&root, file, directions, source.len() as u64)?);
            }
        }
    }
    Ok(jobs)
}

/// The files whose build constraints rule this platform out. Go is asked, since it knows all its tags.
async fn excluded(sides: &Sides, root: &Path, folders: &[PathBuf]) -> Result<HashSet<PathBuf>> {
    #[derive(Default, Deserialize)]
    #[serde(default, rename_all = "PascalCase")]
    struct Listed {
        dir: PathBuf,
        ignored_go_files: Vec<String>,
    }
    let mut command = sides.go.command(root, "list", ["-e", "-find", "-json=Dir,IgnoredGoFiles"]);
    command.env("GO111MODULE", "off").arg(format!("-tags={BUILD_TAGS},test_run"));
    command.args(folders.iter().map(|folder| format!("./{}", name_below(root, folder))));
    let listing = sides.go.read::<Listed>(command).await?;
    Ok(listing.iter().flat_map(|listed| listed.ignored_go_files.iter().map(|file| listed.dir.join(file))).collect())
}

fn job(root: &Path, file: &Path, directions: Directions, size: u64) -> Result<Job> {
    let name = name_below(root, file);
    let Directions { recipe, in_folder, package_per_file, files } = directions;
    let files =
        std::iter::once(file.to_owned()).chain(files.iter().map(|other| root.join(other).components().collect()));
    let single = |path: &str, files| Target::Loose(vec![LoosePackage { path: path.to_owned(), files }]);
    let target = match recipe.action {
        _ if in_folder => Target::Loose(packages_in(&file.with_extension("dir"), package_per_file, recipe.action)?),
        Action::Compile => single("p", files.collect()),
        _ if recipe.build_flags.is_empty() && recipe.environment.is_empty() => single("main", files.collect()),
        // These flags are for the `go` command, and may change how the standard library is built.
        _ => {
            let args = files.map(|file| name_below(root, &file)).collect();
            Target::Go { dir: root.to_owned(), args, flags: BuildFlags::default() }
        }
    };
    Ok(Job {
        rerun: command_line(["gosharp", "sweep", "language", "--filter", &name]),
        source: Some(Key::of(&name)),
        case: Case::new(Corpus::Language, name),
        dir: root.to_owned(),
        work: Work::Program(recipe),
        target,
        size,
    })
}

/// A folder's files by package, in the order of their names. A package's path is `test/` and its first file's name.
fn packages_in(folder: &Path, package_per_file: bool, action: Action) -> Result<Vec<LoosePackage>> {
    let mut packages: Vec<(String, LoosePackage)> = Vec::new();
    for file in entries(folder)?.into_iter().filter(|path| is_go_file(path)) {
        let name = package_name(&files::read(&file)?).unwrap_or_default();
        match packages.iter_mut().find(|(known, _)| *known == name && !package_per_file) {
            Some((_, package)) => package.files.push(file),
            None => {
                let stem = file.file_stem().unwrap_or_default().to_string_lossy();
                let path =
                    if name == "main" && action != Action::Compile { name.clone() } else { format!("test/{stem}") };
                packages.push((name, LoosePackage { path, files: vec![file] }));
            }
        }
    }
    Ok(packages.into_iter().map(|(_, package)| package).collect())
}
