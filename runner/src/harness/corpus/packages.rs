//! The packages with tests that patterns name, in the standard library or in a module.

use std::path::{Path, PathBuf};

use gosharp_reports::{Case, Corpus};
use serde::Deserialize;

use super::modules;
use crate::cache::Key;
use crate::error::{Error, Result};
use crate::harness::job::{Work, command_line};
use crate::harness::{Job, Settings, Sides};
use crate::load::Target;

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "PascalCase")]
struct Listed {
    import_path: String,
    dir: PathBuf,
    standard: bool,
    test_go_files: Vec<String>,
    x_test_go_files: Vec<String>,
    error: Option<Problem>,
}

#[derive(Deserialize)]
#[serde(rename_all = "PascalCase")]
struct Problem {
    err: String,
}

/// The patterns are read as `go test` would in the folder `dir`. One that ends in `@VERSION` is of a module to fetch.
pub async fn packages(sides: &Sides, dir: &Path, patterns: &[String]) -> Result<Vec<Job>> {
    let (mut jobs, mut local) = (Vec::new(), Vec::new());
    for pattern in patterns {
        match pattern.split_once('@').filter(|_| !pattern.starts_with(['.', '/'])) {
            Some((packages, version)) => jobs.extend(modules::fetched(sides, packages, version, None).await?),
            None => local.push(pattern.clone()),
        }
    }
    if !local.is_empty() {
        jobs.extend(listed(sides, dir, &local, None).await?);
    }
    Ok(jobs)
}

/// `version` is that of the module in `dir`, if it was fetched.
pub(super) async fn listed(sides: &Sides, dir: &Path, patterns: &[String], version: Option<&str>) -> Result<Vec<Job>> {
    if let Some(file) = patterns.iter().find(|pattern| pattern.ends_with(".go") && dir.join(pattern).is_file()) {
        return Err(Error::user(format_args!("{file} is a file: name its package, as in . or ./...")));
    }
    let Settings { build, tests, .. } = &sides.settings;
    let flags = [build.for_gosharp(), tests.for_rerun()].concat();
    let fields = "-json=ImportPath,Dir,Standard,TestGoFiles,XTestGoFiles,Error";
    let mut command = sides.go.command(dir, "list", ["-e", "-find", fields]);
    command.arg("--").args(patterns);
    let mut jobs = Vec::new();
    for listed in sides.go.read::<Listed>(command).await? {
        let tests: Vec<_> = listed.test_go_files.iter().chain(&listed.x_test_go_files).collect();
        if tests.is_empty() {
            match listed.error {
                Some(problem) => return Err(Error::user(problem.err)),
                None => continue,
            }
        }
        let size = tests.iter().filter_map(|file| listed.dir.join(file).metadata().ok()).map(|file| file.len()).sum();
        let Listed { import_path: name, standard, .. } = &listed;
        let pattern = version.map_or(name.clone(), |version| format!("{name}@{version}"));
        jobs.push(Job {
            case: Case::new(if *standard { Corpus::Std } else { Corpus::Modules }, name),
            rerun: command_line(["gosharp", "test", &pattern].into_iter().chain(flags.iter().map(String::as_str))),
            target: Target::Go { dir: dir.to_owned(), args: vec![name.clone()], flags: build.clone() },
            // A module's tests may read any file, so only the toolchain's own results can be kept.
            source: standard.then(|| Key::of(name)),
            dir: listed.dir.clone(),
            size,
            work: Work::Tests { is_fetched: version.is_some() },
        });
    }
    Ok(jobs)
}
