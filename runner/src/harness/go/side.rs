//! Go's tools.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use gosharp_reports::Exit;
use serde::de::DeserializeOwned;
use tokio::sync::OnceCell;

use super::Kept;
use crate::cache::{Cache, Key};
use crate::error::{Context, Error, Result, check_room};
use crate::files;
use crate::harness::Settings;
use crate::load::BuildFlags;
use crate::process::{Child, Limits};
use crate::toolchains::{BUILD_TAGS, Go};

const TOOL_LIMITS: Limits = Limits { time: Duration::from_secs(30 * 60), output: 1 << 30, memory: 16 << 30 };

pub struct GoSide {
    pub toolchain: Go,
    pub(super) cache: Cache,
    flags: BuildFlags,
    fresh: bool,
    test2json: OnceCell<PathBuf>,
    archives: OnceCell<String>,
}

impl GoSide {
    pub fn new(toolchain: Go, cache: Cache, settings: &Settings) -> Self {
        let (flags, fresh) = (settings.build.clone(), settings.fresh);
        Self { toolchain, cache, flags, fresh, test2json: OnceCell::new(), archives: OnceCell::new() }
    }

    /// The place of Go's result for some sources, run in the way that `how` describes.
    pub fn kept(&self, source: Option<Key>, how: &str) -> Result<Kept<'_>> {
        let how = format!("{how}{}", self.flags.for_gosharp().concat());
        let key = source.map(|source| Key::builder().add(self.key()).add(source).add(how).finish());
        let kept = Kept { cache: &self.cache, key };
        if self.fresh {
            kept.forget()?;
        }
        Ok(kept)
    }

    /// A `go` command that takes build flags, with the tags of both sides.
    pub fn command(&self, dir: &Path, verb: &str, flags: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Command {
        let mut command = self.toolchain.command();
        command.current_dir(dir).env("PWD", dir).arg(verb).args(flags).args(self.flags.for_go());
        command
    }

    /// Runs a tool, and gives its stdout. The inner error is what it said on failing.
    pub async fn run(&self, command: Command) -> Result<Result<Vec<u8>, String>> {
        let output = Child { own_temp: true, ..Child::new(command, TOOL_LIMITS) }.output().await?;
        Ok(match output.exit {
            Exit::Code(0) => Ok(output.stdout.0),
            Exit::Code(_) => {
                let complaint = format!("{}{}", output.stdout, output.stderr).trim_end().to_owned();
                check_room(&complaint)?;
                Err(complaint)
            }
            exit => Err(exit.to_string()),
        })
    }

    /// Runs a tool that prints JSON values.
    pub async fn read<T: DeserializeOwned>(&self, command: Command) -> Result<Vec<T>> {
        let json = self.run(command).await?.map_err(Error::user)?;
        let values = serde_json::Deserializer::from_slice(&json).into_iter();
        values.collect::<Result<_, _>>().or_internal("reading the output of a Go tool")
    }

    /// The events that `test2json` makes of a test executable's output.
    pub async fn test_events<T: DeserializeOwned>(&self, output: Vec<u8>) -> Result<Vec<T>> {
        let tool = self.test2json.get_or_try_init(|| self.build_test2json()).await?;
        let convert = duct::cmd!(tool).stdin_bytes(output).stdout_capture();
        let converted = tokio::task::spawn_blocking(move || convert.run()).await.or_internal("test2json")?.at(tool)?;
        let events = serde_json::Deserializer::from_slice(&converted.stdout).into_iter();
        events.collect::<Result<_, _>>().or_internal("reading the output of test2json")
    }

    /// The lines of an `importcfg` file for the whole standard library.
    pub(super) async fn standard_archives(&self) -> Result<&str> {
        let list = || async {
            let format = "-f={{if .Export}}packagefile {{.ImportPath}}={{.Export}}{{end}}";
            let mut command = self.command(Path::new("/"), "list", ["-export", format]);
            command.arg("std");
            String::from_utf8(self.run(command).await?.map_err(Error::user)?).or_user("the path of Go's cache")
        };
        Ok(self.archives.get_or_try_init(list).await?)
    }

    /// A file in the cache, for a program that another one printed.
    pub fn generated_source(&self, text: &[u8]) -> Result<PathBuf> {
        let folder =
            self.cache.get_or_fill("generated", Key::of(text), |folder| files::write(&folder.join("main.go"), text))?;
        Ok(folder.join("main.go"))
    }

    async fn build_test2json(&self) -> Result<PathBuf> {
        const NAME: &str = "test2json";
        if let Some(folder) = self.cache.get(NAME, self.key()) {
            return Ok(folder.join(NAME));
        }
        let scratch = self.cache.scratch()?;
        let mut command = self.command(Path::new("/"), "build", ["-o".as_ref(), scratch.path().join(NAME).as_os_str()]);
        command.arg("cmd/test2json");
        self.run(command).await?.or_user("cannot build Go's test2json")?;
        Ok(self.cache.put(NAME, self.key(), scratch)?.join(NAME))
    }

    fn key(&self) -> Key {
        let Go { root, version } = &self.toolchain;
        Key::builder().add(version).add(root.as_os_str().as_encoded_bytes()).add(BUILD_TAGS).finish()
    }
}
