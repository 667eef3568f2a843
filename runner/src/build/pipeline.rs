//! Runs each package's steps as soon as its imports allow.

use std::sync::{Arc, OnceLock};

use futures::FutureExt;
use futures::future::BoxFuture;
use tokio::sync::{Semaphore, SemaphorePermit};

use super::compiler::Compiler;
use super::memo::{Memo, Pending, Stop, spawn};
use super::steps::{self, Assembly, Conversion, Trees};
use crate::cache::Cache;
use crate::load::Package;
use crate::progress::Progress;
use crate::toolchains::Toolchains;

pub(super) struct Pipeline {
    pub toolchains: Toolchains,
    pub cache: Cache,
    pub compiler: Compiler,
    pub trees: Trees,
    pub progress: Progress,
    slots: Semaphore,
    golib: OnceLock<Pending<Assembly>>,
    conversions: Memo<Conversion>,
    assemblies: Memo<Assembly>,
}

impl Pipeline {
    pub fn new(toolchains: Toolchains, cache: Cache, jobs: usize) -> Self {
        Self {
            compiler: Compiler::new(&toolchains.dotnet, &cache),
            trees: Trees::new(&toolchains.go, &cache),
            progress: Progress::new("built"),
            slots: Semaphore::new(jobs),
            golib: OnceLock::new(),
            conversions: Memo::default(),
            assemblies: Memo::default(),
            toolchains,
            cache,
        }
    }

    /// Waits for a turn to keep a core busy.
    pub async fn slot(&self) -> SemaphorePermit<'_> {
        self.slots.acquire().await.expect("the semaphore is never closed")
    }

    pub fn golib(self: &Arc<Self>) -> Pending<Assembly> {
        self.golib.get_or_init(|| spawn(steps::compile_golib(self.clone()))).clone()
    }

    pub fn conversion(self: &Arc<Self>, package: &Arc<Package>) -> Pending<Conversion> {
        self.conversions.get(package.key, || self.clone().convert(package.clone()))
    }

    pub fn assembly(self: &Arc<Self>, package: &Arc<Package>) -> Pending<Assembly> {
        self.assemblies.get(package.key, || {
            self.progress.expect(1);
            let (pipeline, package) = (self.clone(), package.clone());
            async move {
                let assembly = pipeline.clone().compile(package.clone()).await;
                match &assembly {
                    Ok(assembly) if assembly.fresh && !package.own => pipeline.progress.step(&package.label),
                    _ => pipeline.progress.skip(),
                }
                assembly
            }
        })
    }

    fn convert(self: Arc<Self>, package: Arc<Package>) -> BoxFuture<'static, Result<Conversion, Stop>> {
        async move {
            if let Some(error) = &package.error {
                return Err(super::Failure::load(&package.path, error).into());
            }
            let mut imports = Vec::new();
            for import in package.below() {
                imports.push(self.conversion(import).await.map_err(Stop::for_importer)?);
            }
            let tree = self.trees.get(&package).await?;
            steps::convert(&self, package, tree, imports).await
        }
        .boxed()
    }

    fn compile(self: Arc<Self>, package: Arc<Package>) -> BoxFuture<'static, Result<Assembly, Stop>> {
        async move {
            let conversion = self.conversion(&package).await?;
            let mut references = vec![self.golib().await?];
            for import in package.below() {
                references.push(self.assembly(import).await.map_err(Stop::for_importer)?);
            }
            steps::compile_package(&self, &package, &conversion, &references).await
        }
        .boxed()
    }
}
