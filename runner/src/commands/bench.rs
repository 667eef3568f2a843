//! `gosharp bench`

use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::{Duration, SystemTime};

use gosharp_reports::{Timing, Timings, render};

use super::comparing::{SidesArgs, open_sides, timeout};
use super::report::{self, Destination};
use crate::error::{Context, Error, Result};
use crate::files;
use crate::harness::{bench, corpus};

#[derive(clap::Args)]
pub struct Args {
    /// Package patterns, and programs: files, or folders that have no test files
    #[arg(default_value = ".", value_name = "TARGET")]
    targets: Vec<String>,
    /// Run only the benchmarks that match, as for go test -bench
    #[arg(long, value_name = "REGEXP", default_value = ".")]
    bench: String,
    /// Run at most N benchmarks of each package, chosen by the hash of their names
    #[arg(long, value_name = "N")]
    sample: Option<NonZero<usize>>,
    /// The time for one sample of a benchmark
    #[arg(long, value_name = "TIME", default_value = "200ms", value_parser = timeout)]
    benchtime: Duration,
    /// How many samples to take of each side
    #[arg(long, value_name = "N", default_value = "3")]
    count: NonZero<usize>,
    /// Write the samples to FILE as JSON, as they come
    #[arg(long, value_name = "FILE")]
    results: Option<PathBuf>,
    #[command(flatten)]
    destination: Destination,
    #[command(flatten)]
    sides: SidesArgs,
}

pub async fn run(args: Args) -> Result<ExitCode> {
    if let Some(file) = args.results.as_deref().filter(|file| file.metadata().is_ok_and(|file| file.len() > 0)) {
        Timings::parse(&files::read(file)?).or_user(format_args!("{} would be overwritten", file.display()))?;
    }
    let sides = open_sides(None, args.sides.settings()).await?;
    let (paths, patterns): (Vec<_>, Vec<_>) =
        args.targets.iter().cloned().partition(|target| is_programs(Path::new(target)));
    let programs = corpus::programs(&Vec::from_iter(paths.iter().map(PathBuf::from)))?;
    let packages = corpus::packages(&sides, &std::env::current_dir().or_user("the working folder")?, &patterns).await?;

    let (rounds, cores) = (args.count.get(), std::thread::available_parallelism().map_or(1, NonZero::get));
    let choice = bench::Choice {
        pattern: args.bench,
        sample: args.sample.map(NonZero::get),
        time: args.benchtime,
        rounds,
        cores,
    };
    let (go, dotnet) = (&sides.csharp.toolchains().go, &sides.csharp.toolchains().dotnet);
    let started = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs();
    let mut all =
        Timings { started, go: go.version.clone(), dotnet: dotnet.version.clone(), cores, timings: Vec::new() };
    let mut add = |timings: Vec<Timing>| {
        all.timings.extend(timings);
        args.results.iter().try_for_each(|file| files::write(file, all.to_json()))
    };
    for job in &programs {
        let timing = bench::program(&sides, job, rounds).await?;
        announce(&timing);
        add(vec![timing])?;
    }
    for job in &packages {
        add(bench::benchmarks(&sides, job, &choice, announce).await?)?;
    }
    if all.timings.is_empty() {
        return Err(Error::user(format_args!("there is no benchmark to run in {}", args.targets.join(" "))));
    }

    args.destination.write(args.results.as_slice(), &all.document(), || Ok(render::html::timings(&all)))?;
    report::print(&format!("\n{} passed, {} failed\n", all.timings.len() - all.failed(), all.failed()))?;
    Ok(ExitCode::from(u8::from(all.failed() > 0)))
}

fn is_programs(path: &Path) -> bool {
    let is_test = |entry: std::fs::DirEntry| entry.file_name().to_string_lossy().ends_with("_test.go");
    path.extension().is_some_and(|ending| ending == "go") && !path.is_dir()
        || path.read_dir().is_ok_and(|entries| !entries.flatten().any(is_test))
}

fn announce(timing: &Timing) {
    let ratio = timing.ratio().map_or("failed".into(), |ratio| format!("{ratio:.2}"));
    crate::progress::note(format_args!(
        "timed {}: {ratio}",
        [timing.package.as_slice(), std::slice::from_ref(&timing.name)].concat().join(" ")
    ));
}
