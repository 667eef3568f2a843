//! Builds and runs the front end. docs/frontend.md has the protocol.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::Stdio;

use serde::{Deserialize, Serialize};
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader};
use tokio::process::Command;
use tokio::sync::OnceCell;

use crate::cache::{Cache, Key};
use crate::embedded::Sources;
use crate::error::{Context, Error, Result, check_room};
use crate::load::{GoFile, Package};
use crate::toolchains::Go;

pub(super) struct Frontend {
    /// The hash of its source, and of the Go whose type checker it holds.
    pub key: Key,
    sources: Sources,
    go: Go,
    program: OnceCell<Result<PathBuf>>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Request<'a> {
    id: Key,
    path: &'a str,
    go_version: &'a str,
    files: &'a [GoFile],
    imports: BTreeMap<&'a str, Key>,
    #[serde(skip_serializing_if = "Option::is_none")]
    out: Option<PathBuf>,
}

impl<'a> Request<'a> {
    /// Without `out` the package is only an import.
    pub fn new(package: &'a Package, out: Option<PathBuf>) -> Self {
        let imports = package.imports.iter().map(|(spelling, import)| (spelling.as_str(), import.key)).collect();
        Self {
            id: package.key,
            path: &package.path,
            go_version: &package.go_version,
            files: &package.files,
            imports,
            out,
        }
    }
}

#[derive(Deserialize)]
pub(super) struct Report {
    pub id: Key,
    pub errors: Vec<String>,
}

impl Frontend {
    pub fn new(go: &Go) -> Self {
        let sources = Sources::frontend();
        let key = Key::builder().add(sources.digest()).add(&go.version).finish();
        Self { key, sources, go: go.clone(), program: OnceCell::new() }
    }

    /// Checks packages, and passes on each report as it comes. Gives the front end's last words if it crashed.
    pub async fn check(
        &self,
        cache: &Cache,
        packages: &[Request<'_>],
        mut on_report: impl FnMut(Report),
    ) -> Result<Option<String>> {
        let program = self.program.get_or_init(|| self.build(cache)).await.as_ref().map_err(Error::clone)?;
        let request = serde_json::to_vec(&BTreeMap::from([("packages", packages)])).or_user("a Go file's path")?;
        let mut command = Command::new(program);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).kill_on_drop(true);
        let mut child = command.spawn().at(program)?;
        let (mut stdin, stdout) = child.stdin.take().zip(child.stdout.take()).expect("both are piped");
        stdin.write_all(&request).await.or_internal("writing to the front end")?;
        drop(stdin);

        let reports = async {
            let mut lines = BufReader::new(stdout).lines();
            while let Some(line) = lines.next_line().await? {
                on_report(serde_json::from_str(&line)?);
            }
            Ok(())
        };
        let ((), end) =
            tokio::try_join!(reports, child.wait_with_output()).or_internal("reading from the front end")?;
        Ok((!end.status.success()).then(|| format!("{}{}", String::from_utf8_lossy(&end.stderr), end.status)))
    }

    async fn build(&self, cache: &Cache) -> Result<PathBuf> {
        let program = |folder: &Path| folder.join("frontend");
        if let Some(folder) = cache.get("frontends", self.key) {
            return Ok(program(&folder));
        }
        let scratch = cache.scratch()?;
        let mut command = Command::from(self.go.command());
        command.args(["build", "-trimpath", "-buildvcs=false", "-o"]).arg(program(scratch.path()));
        command.current_dir(self.sources.unpack(cache)?).envs([("GOFLAGS", "-mod=mod"), ("GOWORK", "off")]);
        let output = command.kill_on_drop(true).output().await.or_user("cannot run go build")?;
        if !output.status.success() {
            let errors = String::from_utf8_lossy(&output.stderr);
            check_room(&errors)?;
            return Err(errors).or_internal("the front end does not build");
        }
        Ok(program(&cache.put("frontends", self.key, scratch)?))
    }
}
