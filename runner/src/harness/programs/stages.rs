//! One program, from its sources to its outcome.

use std::path::PathBuf;

use gosharp_reports::{Corpus, Detail, Failure, Outcome, Program, Stage};

use super::golden;
use super::trial::{Finding, Trial};
use crate::cache::Key;
use crate::error::Result;
use crate::files;
use crate::harness::job::{Action, Recipe, command_on};
use crate::harness::{Job, Sides, failure};
use crate::load::{LoosePackage, Target};
use crate::process::can_isolate;

pub async fn compare(sides: &Sides, job: &Job, recipe: &Recipe) -> Result<(Detail, Option<Failure>)> {
    let Finding { outcome, failure, go, csharp } = find(sides, job, recipe).await?;
    let (go, csharp) = if outcome == Outcome::Pass { (None, None) } else { (go, csharp) };
    let is_reducible =
        outcome == Outcome::Diverge && failure.as_ref().is_some_and(|it| is_divergence(it, go.is_some()));
    let reduce = match &files(job)[..] {
        [file] if is_reducible && recipe.action == Action::Run && file.is_file() => Some(command_on("reduce", file)),
        _ => None,
    };
    Ok((Detail::Program(Program { outcome, go, csharp, reduce }), failure))
}

async fn find(sides: &Sides, job: &Job, recipe: &Recipe) -> Result<Finding> {
    if job.case.corpus == Corpus::Language && recipe.action != Action::Compile && !can_isolate() && imports_net(job)? {
        return Ok(Finding::failed(failure::no_namespace()));
    }
    let first = Trial::new(sides, job, &job.target, job.source, recipe).judge().await?;
    match (first.outcome, &first.go, &recipe.golden) {
        (Outcome::Pass, Some(printed), _) if recipe.action == Action::RunOutput => {
            let files = vec![sides.go.generated_source(&printed.stdout.0)?];
            let target = Target::Loose(vec![LoosePackage { path: "main".into(), files }]);
            let recipe = Recipe { environment: recipe.environment.clone(), ..Recipe::default() };
            Trial::new(sides, job, &target, Some(Key::of(&printed.stdout.0)), &recipe).judge().await
        }
        (Outcome::Pass, _, Some(path)) => Ok(golden::check(sides, job, path).await?.map_or(first, Finding::failed)),
        _ => Ok(first),
    }
}

/// Whether the failure is the C# side's, and not that of Go's own program or of a golden.
fn is_divergence(failure: &Failure, has_go_output: bool) -> bool {
    has_go_output || failure.package.is_some() || matches!(failure.stage, Stage::Convert | Stage::Compile)
}

/// The files of a program, or its folder.
fn files(job: &Job) -> Vec<PathBuf> {
    match &job.target {
        Target::Go { dir, args, .. } => args.iter().map(|file| dir.join(file)).collect(),
        Target::Loose(packages) => packages.iter().flat_map(|package| package.files.clone()).collect(),
    }
}

fn imports_net(job: &Job) -> Result<bool> {
    let sources = files(job).iter().map(|path| files::read(path)).collect::<Result<Vec<_>>>()?;
    let mentions = |source: &[u8], import: &str| memchr::memmem::find(source, import.as_bytes()).is_some();
    Ok(sources.iter().any(|source| mentions(source, "\"net\"") || mentions(source, "\"net/")))
}
