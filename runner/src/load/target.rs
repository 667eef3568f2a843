//! What to build.

use std::fmt;
use std::path::{Path, PathBuf};

use super::BuildFlags;
use crate::error::{Context, Error, Result};

#[derive(Debug, Clone)]
pub enum Target {
    /// What `go build ARGS` would take in the folder `dir`: package patterns, or the `.go` files of one package.
    Go { dir: PathBuf, args: Vec<String>, flags: BuildFlags },
    /// Packages outside any module, each after those that it imports. They may also import the standard library.
    Loose(Vec<LoosePackage>),
}

/// A package given by its files, as in the `.dir` folders of Go's `test` folder.
#[derive(Debug, Clone)]
pub struct LoosePackage {
    /// The import path, as in `test/a`; `main` for the program. Importers spell it in full, or as `./a` or `a`.
    pub path: String,
    /// Absolute paths, in one folder.
    pub files: Vec<PathBuf>,
}

impl Target {
    /// Package patterns or `.go` files, as typed in the working folder.
    pub fn patterns(args: impl IntoIterator<Item = impl Into<String>>) -> Result<Self> {
        let dir = std::env::current_dir().or_user("the working folder")?;
        Ok(Self::Go { dir, args: args.into_iter().map(Into::into).collect(), flags: BuildFlags::default() })
    }

    /// A `.go` file, or a program's folder. A folder outside any module stands for the `.go` files in it.
    pub fn path(path: &Path) -> Result<Self> {
        let path = std::path::absolute(path).at(path)?;
        let (dir, args) = if path.metadata().at(&path)?.is_file() {
            (path.parent().unwrap_or(&path).to_owned(), vec![as_argument(&path)?])
        } else if path.canonicalize().at(&path)?.ancestors().any(|folder| folder.join("go.mod").is_file()) {
            (path, vec![".".to_owned()])
        } else {
            let files = program_files(&path)?;
            (path, files)
        };
        Ok(Self::Go { dir, args, flags: BuildFlags::default() })
    }

    pub fn with_flags(self, flags: &BuildFlags) -> Self {
        match self {
            Self::Go { dir, args, .. } => Self::Go { dir, args, flags: flags.clone() },
            loose => loose,
        }
    }
}

impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Go { args, .. } => f.write_str(&args.join(" ")),
            Self::Loose(packages) => f.write_str(packages.last().map_or("", |package| &package.path)),
        }
    }
}

fn program_files(folder: &Path) -> Result<Vec<String>> {
    let mut files = Vec::new();
    for entry in folder.read_dir().at(folder)? {
        let path = entry.at(folder)?.path();
        if path.extension().is_some_and(|extension| extension == "go") {
            files.push(as_argument(&path)?);
        }
    }
    files.retain(|file| !file.ends_with("_test.go"));
    files.sort();
    if files.is_empty() {
        return Err(Error::user(format_args!("no Go files in {}", folder.display())));
    }
    Ok(files)
}

/// The name of a file, as `go` takes it in the file's folder.
fn as_argument(file: &Path) -> Result<String> {
    let name = file.file_name().and_then(|name| name.to_str()).filter(|name| name.ends_with(".go"));
    name.map(|name| format!("./{name}")).ok_or_else(|| Error::user(format_args!("{} is no Go file", file.display())))
}
