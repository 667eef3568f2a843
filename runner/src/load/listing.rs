//! What `go list` says.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use serde::Deserialize;

use super::BuildFlags;
use crate::build::{BuildError, Failure};
use crate::error::Context;
use crate::toolchains::Go;

const FIELDS: &str = "-json=ImportPath,Name,Dir,ForTest,DepOnly,Standard,Module,GoFiles,Imports,TestImports,XTestImports,ImportMap,\
                      EmbedFiles,EmbedPatterns,TestEmbedPatterns,XTestEmbedPatterns,DefaultGODEBUG,SFiles,CgoFiles,Error";

#[derive(Clone, Default, Deserialize)]
#[serde(default, rename_all = "PascalCase")]
pub(super) struct Listed {
    /// Unique in a listing. A variant for a test has a suffix: `sort [sort.test]`.
    pub import_path: String,
    pub name: String,
    pub dir: PathBuf,
    pub for_test: String,
    pub dep_only: bool,
    pub standard: bool,
    pub module: Option<Module>,
    pub go_files: Vec<String>,
    pub s_files: Vec<String>,
    pub cgo_files: Vec<String>,
    pub imports: Vec<String>,
    pub test_imports: Vec<String>,
    pub x_test_imports: Vec<String>,
    pub import_map: BTreeMap<String, String>,
    pub embed_files: Vec<String>,
    pub embed_patterns: Vec<String>,
    pub test_embed_patterns: Vec<String>,
    pub x_test_embed_patterns: Vec<String>,
    #[serde(rename = "DefaultGODEBUG")]
    pub default_godebug: String,
    pub error: Option<ListedError>,
}

#[derive(Clone, Default, Deserialize)]
#[serde(default, rename_all = "PascalCase")]
pub(super) struct Module {
    pub path: String,
    pub version: String,
    pub sum: String,
    pub replace: Option<Box<Module>>,
    pub main: bool,
    pub dir: Option<PathBuf>,
    pub go_version: Option<String>,
}

#[derive(Clone, Default, Deserialize)]
#[serde(default, rename_all = "PascalCase")]
pub(super) struct ListedError {
    pos: String,
    err: String,
}

impl ListedError {
    pub fn new(err: String) -> Self {
        Self { pos: String::new(), err }
    }

    pub fn text(&self) -> String {
        if self.pos.is_empty() { self.err.clone() } else { format!("{}: {}", self.pos, self.err) }
    }
}

impl Listed {
    /// Each import's spelling in the source, and the listed package that it means.
    pub fn spelled_imports(&self) -> impl Iterator<Item = (&str, &str)> {
        let unmapped = self.imports.iter().filter(|id| !self.import_map.values().any(|mapped| mapped == *id));
        let all = self.import_map.iter().chain(unmapped.map(|id| (id, id)));
        all.map(|(spelling, id)| (spelling.as_str(), id.as_str())).filter(|(_, id)| *id != "unsafe")
    }

    /// Whether Go lists this variant only because the package under test is among its imports.
    pub fn is_recompiled(&self) -> bool {
        let path = without_variant(&self.import_path);
        !self.for_test.is_empty() && path != self.for_test && path.strip_suffix("_test") != Some(&self.for_test)
    }

    /// This package as it is outside any test.
    pub fn to_plain(&self) -> Self {
        let plain = |id: &str| without_variant(id).to_owned();
        Self {
            import_path: plain(&self.import_path),
            for_test: String::new(),
            imports: Vec::new(),
            import_map: self.spelled_imports().map(|(spelling, id)| (spelling.to_owned(), plain(id))).collect(),
            ..self.clone()
        }
    }
}

pub(super) fn without_variant(id: &str) -> &str {
    id.split_once(" [").map_or(id, |(path, _)| path)
}

/// Runs `go list` in a folder.
#[derive(Clone, Copy)]
pub(super) struct Lister<'a> {
    pub go: &'a Go,
    pub dir: &'a Path,
    pub flags: &'a BuildFlags,
    pub environment: &'a [(&'a str, &'a str)],
}

impl Lister<'_> {
    pub async fn list(&self, flags: &[&str], args: &[String]) -> Result<Vec<Listed>, BuildError> {
        self.read(tokio::process::Command::from(self.command(flags, args)).kill_on_drop(true).output().await, args)
    }

    pub fn list_blocking(&self, flags: &[&str], args: &[String]) -> Result<Vec<Listed>, BuildError> {
        self.read(self.command(flags, args).output(), args)
    }

    fn command(&self, flags: &[&str], args: &[String]) -> Command {
        let mut command = self.go.command();
        command.args(["list", "-e", "-pgo=off", FIELDS]).args(self.flags.for_go()).args(flags).arg("--").args(args);
        command.current_dir(self.dir).env("PWD", self.dir).envs(self.environment.iter().copied());
        command
    }

    fn read(&self, output: std::io::Result<Output>, args: &[String]) -> Result<Vec<Listed>, BuildError> {
        let output = output.or_user(format_args!("cannot run go list in {}", self.dir.display()))?;
        if !output.status.success() {
            return Err(Failure::load(&args.join(" "), String::from_utf8_lossy(&output.stderr).trim_end()).into());
        }
        let records = serde_json::Deserializer::from_slice(&output.stdout).into_iter();
        Ok(records.collect::<Result<_, _>>().or_internal("reading the output of go list")?)
    }
}
