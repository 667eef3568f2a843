//! The executables that are timed against each other.

use std::path::{Path, PathBuf};

use gosharp_reports::Timing;

use crate::error::{Error, Result};
use crate::harness::go::Executable;
use crate::harness::job::Work;
use crate::harness::{Job, Sides, failure};

#[derive(Clone, Copy, PartialEq)]
pub enum Side {
    Go,
    CSharp,
    Assembly,
}

impl Side {
    pub fn samples(self, timing: &mut Timing) -> &mut Vec<f64> {
        match self {
            Self::Go => &mut timing.go,
            Self::CSharp => &mut timing.csharp,
            Self::Assembly => &mut timing.assembly,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Go => "Go",
            Self::CSharp => "C#",
            Self::Assembly => "Go with assembly",
        }
    }
}

pub struct Contenders {
    pub go: Executable,
    csharp: PathBuf,
    assembly: Option<Executable>,
}

impl Contenders {
    /// The inner error says why the C# side did not build. What Go does not build is bad input.
    pub async fn build(sides: &Sides, job: &Job) -> Result<Result<Self, String>> {
        let (go, csharp) = match &job.work {
            Work::Program(recipe) => {
                (sides.go.program(&job.target, recipe).await?, sides.csharp.program(&job.target).await.map(Some))
            }
            Work::Tests { .. } => {
                (sides.go.tests(&job.target, &job.case.name).await?, sides.csharp.test(&job.target).await)
            }
        };
        let go = go.map_err(|errors| Error::user(format_args!("Go does not build {}\n{errors}", job.case.name)))?;
        let csharp = match csharp {
            Ok(program) => program.ok_or_else(|| Error::internal("a package with tests has none"))?.executable,
            Err(error) => return Ok(Err(failure::of_build(error)?.message.to_string())),
        };
        let assembly = sides.go.with_assembly(&job.target, matches!(job.work, Work::Tests { .. })).await?;
        Ok(Ok(Self { go, csharp, assembly }))
    }

    /// Go is first.
    pub fn all(&self) -> impl Iterator<Item = (Side, &Path)> {
        let assembly = self.assembly.iter().map(|executable| (Side::Assembly, &*executable.path));
        [(Side::Go, &*self.go.path), (Side::CSharp, &*self.csharp)].into_iter().chain(assembly)
    }
}
