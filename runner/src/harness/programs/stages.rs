//! One program, from its sources to its outcome.

use gosharp_reports::{Corpus, Detail, Failure, Outcome, Program};

use super::golden;
use super::trial::{Finding, Trial};
use crate::cache::Key;
use crate::error::Result;
use crate::files;
use crate::harness::job::{Action, Recipe};
use crate::harness::{Job, Sides, failure};
use crate::load::{LoosePackage, Target};
use crate::process::can_isolate;

pub async fn compare(sides: &Sides, job: &Job, recipe: &Recipe) -> Result<(Detail, Option<Failure>)> {
    let Finding { outcome, failure, go, csharp } = find(sides, job, recipe).await?;
    let (go, csharp) = if outcome == Outcome::Pass { (None, None) } else { (go, csharp) };
    Ok((Detail::Program(Program { outcome, go, csharp }), failure))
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

fn imports_net(job: &Job) -> Result<bool> {
    let paths: Vec<_> = match &job.target {
        Target::Go { dir, args, .. } => args.iter().map(|file| dir.join(file)).collect(),
        Target::Loose(packages) => packages.iter().flat_map(|package| package.files.clone()).collect(),
    };
    let sources = paths.iter().map(|path| files::read(path)).collect::<Result<Vec<_>>>()?;
    let mentions = |source: &[u8], import: &str| memchr::memmem::find(source, import.as_bytes()).is_some();
    Ok(sources.iter().any(|source| mentions(source, "\"net\"") || mentions(source, "\"net/")))
}
