//! The cheap check of a candidate: Go's compiler alone, and then `gofmt`.

use std::path::{Path, PathBuf};
use std::process::Command;

use crate::error::{Context, Error, Result};
use crate::files;
use crate::harness::go::GoSide;

pub struct Validity {
    /// Where each candidate is written.
    pub file: PathBuf,
    folder: PathBuf,
}

impl Validity {
    /// For the program in `file`, which is alone in a scratch folder. Its imports are those that `dir` can see.
    pub async fn new(go: &GoSide, dir: &Path, file: PathBuf) -> Result<Self> {
        let format = "-f={{if .Export}}packagefile {{.ImportPath}}={{.Export}}{{end}}";
        let mut list = go.command(dir, "list", ["-export", "-deps", format]);
        list.arg(&file);
        let archives = go.run(list).await?.map_err(Error::user)?;
        let folder = file.parent().unwrap_or(&file).to_owned();
        files::write(&folder.join("importcfg"), archives)?;
        Ok(Self { file, folder })
    }

    /// The formatted source, or the errors in it.
    pub async fn check(&self, go: &GoSide, source: &str) -> Result<Result<String, String>> {
        const NAME: &str = "_check.go";
        files::write(&self.folder.join(NAME), source)?;
        let tool = |path: &str, flags: &[&str]| {
            let mut command = Command::new(go.toolchain.root.join(path));
            command.current_dir(&self.folder).envs(go.toolchain.environment()).args(flags).arg(NAME);
            command
        };
        let flags = ["-p=main", "-e", "-N", "-l", "-dwarf=false", "-importcfg=importcfg", "-o=check.a"];
        if let Err(errors) = go.run(tool("pkg/tool/linux_amd64/compile", &flags)).await? {
            return Ok(Err(errors));
        }
        match go.run(tool("bin/gofmt", &[])).await? {
            Ok(formatted) => String::from_utf8(formatted).map(Ok).or_internal("reading the output of gofmt"),
            Err(errors) => Ok(Err(errors)),
        }
    }
}
