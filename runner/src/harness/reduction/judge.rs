//! Accepts a candidate that diverges with the root cause of the original.

use std::path::Path;
use std::time::Duration;

use gosharp_reduce::Oracle;
use gosharp_reports::{Case, Cause, Corpus, Detail, Outcome, Program, Record};
use tokio::runtime::Handle;

use super::validity::Validity;
use crate::error::{Context, Error, Result};
use crate::files;
use crate::harness::job::{Recipe, Work};
use crate::harness::{Job, Sides};
use crate::load::{BuildFlags, Target};
use crate::progress::note;

/// A candidate may never end. It gets this many times what the original took over all its stages.
const TIME_FACTOR: u32 = 3;
const MIN_TIME: Duration = Duration::from_secs(5);

struct Judge<'a> {
    sides: Sides,
    job: Job,
    validity: Validity,
    cause: Cause,
    output: &'a Path,
}

/// Writes each smaller program to `output` as it is found, and gives the last.
pub async fn reduce(mut sides: Sides, file: &Path, output: &Path) -> Result<String> {
    let source = String::from_utf8(files::read(file)?).at(file)?;
    let scratch = sides.csharp.cache().scratch()?;
    let copy = scratch.path().join(file.file_name().unwrap_or_default());
    files::write(&copy, &source)?;
    let job = job(file, &copy, sides.settings.build.clone())?;

    let record = sides.compare(&job).await?;
    let cause = cause(&record).map_err(|why| Error::user(format_args!("{}: {why}", file.display())))?;
    note(format_args!("{} lines diverge at the {} stage: {}", source.lines().count(), cause.stage, cause.signature));
    let time = (Duration::from_millis(record.millis) * TIME_FACTOR).max(MIN_TIME);
    sides.settings.timeout = Some(time.min(sides.settings.program_limits().time));

    let validity = Validity::new(&sides.go, &job.dir, copy).await?;
    let mut judge = Judge { sides, job, validity, cause, output };
    tokio::task::block_in_place(|| gosharp_reduce::reduce(judge.start(source)?, &mut judge))
}

/// The copy is built and run in the original's folder, so it finds the same module and files.
fn job(original: &Path, copy: &Path, flags: BuildFlags) -> Result<Job> {
    let Target::Go { dir, .. } = Target::path(original)? else {
        return Err(Error::internal("a file has no folder"));
    };
    Ok(Job {
        case: Case::new(Corpus::Programs, original.to_string_lossy()),
        rerun: String::new(),
        target: Target::Go { dir: dir.clone(), args: vec![copy.to_string_lossy().into_owned()], flags },
        dir,
        source: None,
        size: 0,
        work: Work::Program(Recipe::default()),
    })
}

/// The root cause of a divergence, or why there is none.
fn cause(record: &Record) -> Result<Cause, String> {
    let item = record.items().next().ok_or("it is no program")?;
    let is_reducible = matches!(record.detail, Detail::Program(Program { reduce: Some(_), .. }));
    match (item.outcome, &record.failure) {
        _ if is_reducible => Ok(Cause::of(item)),
        (_, Some(failure)) => Err(failure.to_string()),
        (Outcome::Pass, _) => Err("the two sides match, so there is nothing to reduce".into()),
        (outcome, _) => Err(format!("it is {outcome}, so no run can tell whether a smaller one diverges")),
    }
}

impl Judge<'_> {
    /// The source formatted, and opening with its cause, as a fixture does. If that hides the cause, the source as it is.
    fn start(&mut self, source: String) -> Result<String> {
        let cause = self.cause.signature.replace(|c: char| c.is_control() || c == '\u{feff}', " ");
        let headed = format!("// The two sides differ: {cause}\n{}", source.trim_start_matches('\u{feff}'));
        match self.check(&headed)? {
            Ok(formatted) if self.accept(&formatted)? => Ok(formatted),
            _ => files::write(self.output, &source).map(|()| source),
        }
    }
}

impl Oracle for Judge<'_> {
    type Error = Error;

    fn check(&mut self, source: &str) -> Result<Result<String, String>> {
        Handle::current().block_on(self.validity.check(&self.sides.go, source))
    }

    fn accept(&mut self, source: &str) -> Result<bool> {
        files::write(&self.validity.file, source)?;
        let record = Handle::current().block_on(self.sides.compare(&self.job))?;
        let keeps_cause = cause(&record).is_ok_and(|cause| cause == self.cause);
        if keeps_cause {
            files::write(self.output, source)?;
            note(format_args!("{} lines, {} bytes", source.lines().count(), source.len()));
        }
        Ok(keeps_cause)
    }
}
