//! The builds that commands ask for.

use std::path::PathBuf;

use gosharp_converter::SourceFile;

use super::BuildError;
use crate::cache::Cache;
use crate::error::{Error, Result};
use crate::load::Target;
use crate::toolchains::Toolchains;

/// Builds any number of targets at once. Work that they share is done once. Clones share everything.
#[derive(Clone)]
pub struct Builder {
    toolchains: Toolchains,
    cache: Cache,
}

/// An executable in the cache. It runs from any folder, with any environment.
#[derive(Debug, Clone)]
pub struct Program {
    pub executable: PathBuf,
}

/// Packages that compiled.
#[derive(Debug, Clone)]
pub struct Compiled {
    /// How many the target names.
    pub packages: usize,
}

impl Builder {
    /// A builder on the user's cache and toolchains, which does `jobs` steps at a time, or one for each core.
    pub async fn open(_jobs: Option<usize>) -> Result<Self> {
        let cache = Cache::open()?;
        Ok(Self { toolchains: Toolchains::find(&cache).await?, cache })
    }

    pub fn toolchains(&self) -> &Toolchains {
        &self.toolchains
    }

    pub fn cache(&self) -> &Cache {
        &self.cache
    }

    /// Builds a target that is one main package.
    pub async fn program(&self, _target: &Target) -> Result<Program, BuildError> {
        Err(Error::internal("no pipeline").into())
    }

    /// Builds the test executable of a target that is one package, as `go test -c` does. None if it has no test files.
    pub async fn test(&self, _target: &Target) -> Result<Option<Program>, BuildError> {
        Err(Error::internal("no pipeline").into())
    }

    /// Converts and compiles a target's packages, main or not.
    pub async fn compile(&self, _target: &Target) -> Result<Compiled, BuildError> {
        Err(Error::internal("no pipeline").into())
    }

    /// The C# of each Go file of the packages that a target names, without machinery: what a golden holds.
    pub async fn sources(&self, _target: &Target) -> Result<Vec<SourceFile>, BuildError> {
        Err(Error::internal("no pipeline").into())
    }
}
