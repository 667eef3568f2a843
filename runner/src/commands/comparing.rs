//! What the commands that run both sides share: their flags, and their start.

use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use glob::Pattern;
use gosharp_reports::{Corpus, Disclosures, Results, Shard};

use super::conclusion::ReportArgs;
use crate::build::Builder;
use crate::error::{Error, Result};
use crate::harness::{Goldens, Job, Repository, Run, Selection, Settings, Sides, TestFlags, corpus};
use crate::load::BuildFlags;

const MAX_TIMEOUT: Duration = Duration::from_secs(365 * 24 * 3600);

#[derive(clap::Args)]
pub struct RunArgs {
    /// Write the results to FILE as JSON, as they come
    #[arg(long, value_name = "FILE")]
    pub results: Option<PathBuf>,
    #[command(flatten)]
    pub report: ReportArgs,
    /// Run only the programs and packages whose names match; may be repeated
    #[arg(long, value_name = "GLOB")]
    pub filter: Vec<Pattern>,
    /// Run only part I of N
    #[arg(long, value_name = "I/N")]
    pub shard: Option<Shard>,
    /// How many cases to work on at a time [default: one for each core]
    #[arg(short, long, value_name = "N")]
    jobs: Option<NonZero<usize>>,
    #[command(flatten)]
    sides: SidesArgs,
    /// Do not run failures a second time to find flaky ones
    #[arg(long)]
    no_retry: bool,
    /// Use no result of an earlier run
    #[arg(long)]
    fresh: bool,
}

/// How each side is built, and what it may use.
#[derive(clap::Args)]
pub struct SidesArgs {
    #[command(flatten)]
    build: BuildFlags,
    /// The time for one program or test, as in 30, 30s or 5m [default: 60s for a program, 120s for a test]
    #[arg(long, value_name = "TIME", value_parser = timeout)]
    timeout: Option<Duration>,
    /// The most that a process may write to a stream, in MiB
    #[arg(long, value_name = "MIB", default_value = "64")]
    max_output: NonZero<u32>,
    /// The most memory that a process and its children may hold, in MiB
    #[arg(long, value_name = "MIB", default_value = "4096")]
    max_memory: NonZero<u32>,
}

/// Everything that a run needs, short of its jobs.
pub struct Session<'a> {
    args: &'a RunArgs,
    pub sides: Arc<Sides>,
    pub repository: Option<Repository>,
    pub disclosures: Disclosures,
}

impl SidesArgs {
    pub fn settings(&self) -> Settings {
        Settings {
            timeout: self.timeout,
            output_mebibytes: self.max_output.get(),
            memory_mebibytes: self.max_memory.get(),
            retry: true,
            fresh: false,
            build: self.build.clone(),
            tests: TestFlags::default(),
            goldens: Goldens::Check,
        }
    }
}

pub async fn open_sides(jobs: Option<usize>, settings: Settings) -> Result<Sides> {
    let builder = Builder::open(jobs).await?;
    let build = settings.build.or_goflags(&builder.toolchains().go)?;
    Ok(Sides::new(builder, Settings { build, ..settings }))
}

impl RunArgs {
    pub fn settings(&self) -> Settings {
        Settings { retry: !self.no_retry, fresh: self.fresh, ..self.sides.settings() }
    }

    pub async fn open(&self, settings: Settings) -> Result<Session<'_>> {
        self.report.check(self.results.as_deref())?;
        let repository = Repository::find();
        let disclosures = Repository::disclosures(repository.as_ref())?;
        let sides = Arc::new(open_sides(Some(self.jobs()), settings).await?);
        Ok(Session { args: self, sides, repository, disclosures })
    }

    fn jobs(&self) -> usize {
        self.jobs.or_else(|| std::thread::available_parallelism().ok()).map_or(1, NonZero::get)
    }
}

impl Session<'_> {
    /// A run that takes over no record of an earlier one.
    pub fn run(&self) -> Run<'_> {
        Run {
            sides: self.sides.clone(),
            repository: self.repository.as_ref(),
            disclosures: &self.disclosures,
            jobs: self.args.jobs(),
            results_file: self.args.results.as_deref(),
            resumes: false,
            trusts_passes: false,
        }
    }

    pub fn select(&self, jobs: Vec<Job>, whole: &[Corpus]) -> Result<Selection> {
        Selection::new(jobs, whole, &self.args.filter, self.args.shard)
    }

    /// Runs a checkout's fixtures and its quick set of packages, or a module's packages.
    pub async fn run_gate(&self, repository: &Repository) -> Result<Results> {
        let (mut jobs, dir, whole) = match repository {
            Repository::Checkout(checkout) => (corpus::fixtures(checkout)?, Path::new("/"), Corpus::Fixtures),
            Repository::Module(root) => (Vec::new(), root.as_path(), Corpus::Modules),
        };
        jobs.extend(corpus::packages(&self.sides, dir, &repository.gate_packages()?).await?);
        if jobs.is_empty() && repository.checkout().is_none() {
            return Err(Error::user(format_args!("there are no test files in {}", dir.display())));
        }
        let last = repository.last_results(self.sides.csharp.cache());
        let results_file = Some(self.args.results.as_deref().unwrap_or(&last));
        Run { trusts_passes: true, results_file, ..self.run() }.execute(self.select(jobs, &[whole])?).await
    }
}

pub fn timeout(text: &str) -> Result<Duration, String> {
    let unit = if text.parse::<f64>().is_ok() { "s" } else { "" };
    let time = humantime::parse_duration(&format!("{text}{unit}")).map_err(|error| error.to_string())?;
    if time.is_zero() || time > MAX_TIMEOUT {
        Err("it must be above zero, and at most a year".into())
    } else {
        Ok(time)
    }
}
