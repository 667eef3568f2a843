//! The builds that commands ask for.

use std::collections::HashSet;
use std::num::NonZero;
use std::path::Path;
use std::sync::Arc;

use gosharp_converter::SourceFile;

use super::memo::{Pending, Stop};
use super::pipeline::Pipeline;
use super::steps::Assembly;
use super::{BuildError, Failure, Program};
use crate::cache::Cache;
use crate::error::{Error, Result};
use crate::load::{Loader, Package, Target, closure};
use crate::toolchains::Toolchains;

/// Builds any number of targets at once. Work that they share is done once. Clones share everything.
#[derive(Clone)]
pub struct Builder {
    loader: Arc<Loader>,
    pipeline: Arc<Pipeline>,
}

/// Packages that compiled.
#[derive(Debug, Clone)]
pub struct Compiled {
    /// How many the target names.
    pub packages: usize,
}

impl Builder {
    /// A builder on the user's cache and toolchains, which does `jobs` steps at a time, or one for each core.
    pub async fn open(jobs: Option<usize>) -> Result<Self> {
        let cache = Cache::open()?;
        let toolchains = Toolchains::find(&cache).await?;
        let jobs = jobs.unwrap_or_else(|| std::thread::available_parallelism().map_or(1, NonZero::get)).max(1);
        let loader = Arc::new(Loader::new(&toolchains.go, &cache)?);
        Ok(Self { loader, pipeline: Arc::new(Pipeline::new(toolchains, cache, jobs)) })
    }

    pub fn toolchains(&self) -> &Toolchains {
        &self.pipeline.toolchains
    }

    pub fn cache(&self) -> &Cache {
        &self.pipeline.cache
    }

    /// Builds a target that is one main package.
    pub async fn program(&self, target: &Target) -> Result<Program, BuildError> {
        let named = self.loader.packages(target).await?;
        let programs: Vec<_> = named.iter().filter(|package| package.is_program() || package.error.is_some()).collect();
        let refuse = |why: &str| Err(Failure::load(&target.to_string(), why).into());
        match (&programs[..], &named[..]) {
            ([main, ..], _) if programs.len() == 1 || main.error.is_some() => self.link(main).await,
            ([], [package]) => refuse(&format!("package {} is not a main package", package.label)),
            ([], _) => refuse("it names no main package"),
            _ => refuse("it names more than one main package"),
        }
    }

    /// Builds the test executable of a target that is one package, as `go test -c` does. None if it has no test files.
    pub async fn test(&self, target: &Target) -> Result<Option<Program>, BuildError> {
        match self.loader.test(target).await? {
            Some(main) => self.link(&main).await.map(Some),
            None => Ok(None),
        }
    }

    /// Converts and compiles a target's packages, main or not.
    pub async fn compile(&self, target: &Target) -> Result<Compiled, BuildError> {
        let named = self.loader.packages(target).await?;
        self.assemble(&named).await?;
        Ok(Compiled { packages: named.len() })
    }

    /// The C# of each Go file of the packages that a target names, without machinery: what a golden holds.
    pub async fn sources(&self, target: &Target) -> Result<Vec<SourceFile>, BuildError> {
        let named = self.loader.packages(target).await?;
        let mut sources = Vec::new();
        self.run_step(&named, Pipeline::conversion).await?;
        for package in &named {
            sources.extend(self.converted(package).await?);
            sources.pop();
        }
        Ok(sources)
    }

    /// The C# of the packages that a target names and of all that they import, imports first.
    pub async fn all_sources(&self, target: &Target) -> Result<Vec<(Arc<Package>, Vec<SourceFile>)>, BuildError> {
        let named = self.loader.packages(target).await?;
        let mut sources = Vec::new();
        self.run_step(&named, Pipeline::conversion).await?;
        for package in closure(&named) {
            sources.push((package.clone(), self.converted(package).await?));
        }
        Ok(sources)
    }

    async fn converted(&self, package: &Arc<Package>) -> Result<Vec<SourceFile>> {
        self.pipeline.conversion(package).await.map_err(unexpected)?.sources()
    }

    async fn link(&self, main: &Arc<Package>) -> Result<Program, BuildError> {
        let mut assemblies = vec![self.assemble(std::slice::from_ref(main)).await?];
        for package in main.below().into_iter().chain([main]) {
            assemblies.push(self.pipeline.assembly(package).await.map_err(unexpected)?);
        }
        Ok(Program::link(&self.pipeline, main, &executable_name(main), &assemblies)?)
    }

    /// Compiles packages, and gives golib.
    async fn assemble(&self, named: &[Arc<Package>]) -> Result<Arc<Assembly>, BuildError> {
        let golib = self.pipeline.golib();
        self.run_step(named, Pipeline::assembly).await?;
        Ok(golib.await.map_err(unexpected)?)
    }

    /// Takes packages and all that they need up to a step, and gathers every failure.
    async fn run_step<T>(
        &self,
        named: &[Arc<Package>],
        step: impl Fn(&Arc<Pipeline>, &Arc<Package>) -> Pending<T>,
    ) -> Result<(), BuildError> {
        let needed = needed(named);
        let mut broken = HashSet::new();
        for package in closure(needed.iter().copied()) {
            if package.error.is_some() || package.imports.values().any(|import| broken.contains(&import.key)) {
                broken.insert(package.key);
            }
        }
        let loaded: Vec<_> = needed.iter().copied().filter(|package| !broken.contains(&package.key)).collect();
        self.pipeline.trees.request(&loaded);
        let results: Vec<_> = needed.iter().map(|package| step(&self.pipeline, package)).collect();

        let (mut failures, mut fatal) = (Vec::new(), None);
        for (package, result) in needed.iter().zip(results) {
            match result.await {
                Ok(_) | Err(Stop::Blocked) => {}
                Err(Stop::Fatal(error)) => fatal = fatal.or(Some(error)),
                Err(Stop::Failed(failure)) => {
                    let is_named = |root: &Arc<Package>| root.key == package.key || is_tested_by(package, root);
                    failures.push(Failure { in_import: !named.iter().any(is_named), ..Failure::clone(&failure) });
                }
            }
        }
        if self.pipeline.progress.is_complete() {
            self.pipeline.progress.clear();
        }
        match fatal {
            Some(error) => Err(error.into()),
            None if failures.is_empty() => Ok(()),
            None => Err(BuildError::Packages(failures)),
        }
    }
}

/// The packages that are converted to build these, imports first.
fn needed(named: &[Arc<Package>]) -> Vec<&Arc<Package>> {
    let all = closure(closure(named).into_iter().map(Package::built));
    all.into_iter().filter(|package| package.plain.is_none()).collect()
}

/// Whether `main` is the main package of the tests of `package`, or of the tests in it.
fn is_tested_by(package: &Package, main: &Package) -> bool {
    let tested = main.label.strip_suffix(".test");
    tested.is_some_and(|tested| matches!(package.path.strip_prefix(tested), Some("" | "_test")))
}

/// As Go names it: after the package's folder, or else its first file. .NET takes no colon in a path.
fn executable_name(main: &Package) -> String {
    let name = match (&*main.label, main.files.first()) {
        ("command-line-arguments", Some(file)) => file.path.file_stem(),
        (label, _) => Path::new(label).file_name(),
    };
    name.map_or("main".into(), |name| name.to_string_lossy().replace(':', "_"))
}

/// The error for a step that stopped although no package failed.
fn unexpected(stop: Stop) -> Error {
    match stop {
        Stop::Fatal(error) => error,
        _ => Error::internal(format_args!("a build step stopped: {stop:?}")),
    }
}
