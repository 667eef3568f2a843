//! Builds and runs one target on both sides, as often as it takes to judge it.

use std::path::Path;

use gosharp_reports::{Corpus, Exit, Failure, Outcome, Output, Stage};
use tokio::sync::OnceCell;

use super::equality::{difference, has_ended, shortened};
use crate::cache::Key;
use crate::error::Result;
use crate::harness::go::{Built, Kept};
use crate::harness::job::{Action, Recipe};
use crate::harness::{Job, Sides, failure};
use crate::load::Target;

pub struct Finding {
    pub outcome: Outcome,
    pub failure: Option<Failure>,
    pub go: Option<Output>,
    pub csharp: Option<Output>,
}

pub struct Trial<'a> {
    sides: &'a Sides,
    job: &'a Job,
    target: &'a Target,
    source: Option<Key>,
    recipe: &'a Recipe,
    go_build: OnceCell<Built>,
}

/// What Go's program did, if it is one that is run; or why there is nothing to compare with.
type Reference = Result<Option<Output>, Failure>;

impl<'a> Trial<'a> {
    pub fn new(sides: &'a Sides, job: &'a Job, target: &'a Target, source: Option<Key>, recipe: &'a Recipe) -> Self {
        Self { sides, job, target, source, recipe, go_build: OnceCell::new() }
    }

    pub async fn judge(&self) -> Result<Finding> {
        let how = Recipe { golden: None, ..self.recipe.clone() };
        let kept = self.sides.go.kept(self.source, &format!("{how:?}"))?;
        let earlier: Option<Option<Output>> = kept.get();
        let reference = match earlier.clone() {
            Some(output) => Ok(output),
            None => self.run_go(&kept).await?,
        };
        let builder = &self.sides.csharp;
        let (mut go, built) = match reference {
            Err(failure) => return Ok(self.without_reference(failure)),
            Ok(Some(go)) => (go, builder.program(self.target).await),
            Ok(None) => {
                let failure = builder.compile(self.target).await.err().map(failure::of_build).transpose()?;
                return Ok(failure.map_or(Finding::plain(Outcome::Pass), Finding::failed));
            }
        };
        let program = match built {
            Ok(program) => program,
            Err(error) => return failure::of_build(error).map(Finding::failed),
        };
        let csharp = self.run(&program.executable).await?;

        // A kept result may be out of date, if the program reads files or its environment. None decides a failure.
        if earlier.is_some() && difference(&go, &csharp).is_some() {
            go = self.run_go(&kept).await?.ok().flatten().unwrap_or(go);
        }
        let Some(what) = difference(&go, &csharp) else {
            return Ok(Finding { go: Some(go), ..Finding::plain(Outcome::Pass) });
        };
        let again = self.run_go(&kept).await?.ok().flatten();
        let finding = if again.is_none_or(|again| difference(&go, &again).is_some()) {
            kept.forget()?;
            Finding::plain(Outcome::Unstable)
        } else if self.sides.settings.retry && difference(&go, &self.run(&program.executable).await?).is_none() {
            Finding::plain(Outcome::Flaky)
        } else if has_ended(&csharp) {
            Finding::failed(Failure::new(Stage::Compare, what))
        } else {
            Finding::failed(Failure::new(Stage::Run, csharp.exit.to_string()))
        };
        let [go, csharp] = shortened(&go, &csharp).map(Some);
        Ok(Finding { go, csharp, ..finding })
    }

    async fn run_go(&self, kept: &Kept<'_>) -> Result<Reference> {
        let built = self.go_build.get_or_try_init(|| self.sides.go.program(self.target, self.recipe)).await?;
        let output = match built {
            Err(errors) => return Ok(Err(failure::of_go_build(errors))),
            Ok(_) if self.recipe.action == Action::Compile => None,
            Ok(executable) if !is_executable(&executable.path) => {
                return Ok(Err(Failure::new(Stage::Load, "it is not a main package")));
            }
            Ok(executable) => Some(self.run(&executable.path).await?),
        };
        // Go's own test programs report a failure by their exit code.
        let must_succeed = self.job.case.corpus == Corpus::Language;
        let has_failed = |output: &&Output| !has_ended(output) || must_succeed && output.exit != Exit::Code(0);
        if let Some(failed) = output.as_ref().filter(has_failed) {
            return Ok(Err(Failure::new(Stage::Run, format!("Go's own program: {}", failed.exit))));
        }
        kept.set(&output)?;
        Ok(Ok(output))
    }

    /// A corpus holds what Go passes. A program that somebody named must not go unjudged in silence.
    fn without_reference(&self, failure: Failure) -> Finding {
        if self.job.case.corpus == Corpus::Language {
            Finding { failure: Some(failure), ..Finding::plain(Outcome::Skip) }
        } else {
            Finding::failed(failure)
        }
    }

    async fn run(&self, executable: &Path) -> Result<Output> {
        let mut child = self.sides.child(self.job, executable, self.sides.settings.program_limits())?;
        child.command.args(&self.recipe.arguments).envs(self.recipe.environment.clone());
        child.own_temp = self.job.case.corpus == Corpus::Language;
        child.output().await
    }
}

/// `go build` writes an archive for a package other than `main`.
fn is_executable(path: &Path) -> bool {
    which::which(path).is_ok()
}

impl Finding {
    pub fn failed(failure: Failure) -> Self {
        Self { failure: Some(failure), ..Self::plain(Outcome::Diverge) }
    }

    fn plain(outcome: Outcome) -> Self {
        Self { outcome, failure: None, go: None, csharp: None }
    }
}
