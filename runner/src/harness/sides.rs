//! The two sides of a comparison, and the conditions that they share.

use std::path::Path;
use std::process::Command;
use std::time::Instant;

use gosharp_reports::Record;

use super::go::GoSide;
use super::job::Work;
use super::{Job, Settings, packages, programs};
use crate::build::Builder;
use crate::error::{Context, Result};
use crate::process::{Child, Limits, can_isolate};

pub struct Sides {
    pub go: GoSide,
    pub csharp: Builder,
    pub settings: Settings,
}

impl Sides {
    pub fn new(builder: Builder, settings: Settings) -> Self {
        let go = GoSide::new(builder.toolchains().go.clone(), builder.cache().clone(), &settings);
        Self { go, csharp: builder, settings }
    }

    /// Runs a case on both sides. An error means that no case can be run.
    pub(super) async fn compare(&self, job: &Job) -> Result<Record> {
        let started = Instant::now();
        let (detail, failure) = match &job.work {
            Work::Program(recipe) => programs::compare(self, job, recipe).await?,
            Work::Tests { .. } => packages::compare(self, job).await?,
        };
        let millis = started.elapsed().as_millis().try_into().unwrap_or(u64::MAX);
        Ok(Record { case: job.case.clone(), rerun: job.rerun.clone(), millis, failure, detail })
    }

    /// An executable of either side, ready to run for a job. As under `go test`, its own toolchain leads PATH.
    pub(super) fn child(&self, job: &Job, executable: &Path, limits: Limits) -> Result<Child> {
        let go = &self.csharp.toolchains().go;
        let inherited = std::env::var_os("PATH").unwrap_or_default();
        let path = std::iter::once(go.root.join("bin")).chain(std::env::split_paths(&inherited));
        let mut command = Command::new(executable);
        command.current_dir(&job.dir).envs(go.environment()).env("PATH", std::env::join_paths(path).or_user("PATH")?);
        command.env("PWD", &job.dir);
        // The debugger's sockets would be left behind by a process that is killed.
        command.env("DOTNET_EnableDiagnostics", "0");
        let is_foreign = job.case.corpus.comes_with_go() || matches!(job.work, Work::Tests { is_fetched: true });
        let name = Some(job.case.name.clone());
        Ok(Child { name, loopback_only: is_foreign && can_isolate(), ..Child::new(command, limits) })
    }
}
