//! Times a package's `Benchmark` functions, each in processes of its own.

use std::path::Path;
use std::sync::LazyLock;
use std::time::Duration;

use gosharp_reports::{Exit, Timing};
use regex::Regex;

use super::contenders::{Contenders, Side};
use crate::cache::Key;
use crate::error::Result;
use crate::harness::{Job, Sides};
use crate::process::Child;

/// How long the C# side runs before it is timed, for the JIT to optimise it.
const WARM_UP: Duration = Duration::from_millis(800);

/// A benchmark's name, and its nanoseconds for one operation. What it prints itself may come between.
static RESULT: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(?ms)^(Benchmark\S*)\s*\t.*?\d+\t *([\d.]+) ns/op").expect("it is valid"));

/// Which benchmarks are run, and for how long.
pub struct Choice {
    pub pattern: String,
    /// The most of one package. They are chosen by the hash of their names.
    pub sample: Option<usize>,
    pub time: Duration,
    pub rounds: usize,
    pub cores: usize,
}

pub async fn benchmarks(sides: &Sides, job: &Job, choice: &Choice, done: impl Fn(&Timing)) -> Result<Vec<Timing>> {
    let named = |name: &str| Timing { package: Some(job.case.name.clone()), name: name.into(), ..Timing::default() };
    let failed = |why| Ok(vec![Timing { failure: Some(why), ..named("") }]);
    let contenders = match Contenders::build(sides, job).await? {
        Ok(contenders) => contenders,
        Err(why) => return failed(why),
    };
    let runner = Runner { sides, job, cores: choice.cores };
    let mut names: Vec<String> = match runner.run(&contenders.go.path, &choice.pattern, "1x", 1).await? {
        Ok(results) => results.into_iter().map(|result| result.0).collect(),
        Err(why) => return failed(format!("Go: {why}")),
    };
    if let Some(most) = choice.sample {
        names.sort_by_cached_key(|name| Key::of(name).to_string());
        names.truncate(most);
        names.sort();
    }

    let mut timings = Vec::new();
    for name in names {
        let mut timing = named(&name);
        let exact: Vec<String> = name.split('/').map(|part| format!("^{}$", regex::escape(part))).collect();
        for (side, executable) in contenders.all() {
            let warming = if side == Side::CSharp { WARM_UP.div_duration_f64(choice.time).ceil() as usize } else { 0 };
            let time = format!("{}ns", choice.time.as_nanos());
            match runner.run(executable, &exact.join("/"), &time, warming + choice.rounds).await? {
                Ok(results) if results.len() == warming + choice.rounds => {
                    side.samples(&mut timing).extend(results[warming..].iter().map(|result| result.1));
                }
                Ok(_) => timing.failure = Some(format!("{}: it reported no time", side.name())),
                Err(why) => timing.failure = Some(format!("{}: {why}", side.name())),
            }
        }
        done(&timing);
        timings.push(timing);
    }
    Ok(timings)
}

struct Runner<'a> {
    sides: &'a Sides,
    job: &'a Job,
    cores: usize,
}

impl Runner<'_> {
    /// The inner error is how the executable failed.
    async fn run(
        &self,
        executable: &Path,
        pattern: &str,
        time: &str,
        count: usize,
    ) -> Result<Result<Vec<(String, f64)>, String>> {
        let settings = &self.sides.settings;
        let mut child = self.sides.child(self.job, executable, settings.test_limits())?;
        child.command.args(["-test.run=^$", "-test.bench", pattern, "-test.benchtime", time]);
        child.command.args([format!("-test.count={count}"), format!("-test.cpu={}", self.cores)]);
        child.command.arg(format!("-test.short={}", settings.is_short(self.job.case.corpus)));
        let output = Child { own_temp: true, one_stream: true, heartbeat: Some(b'\n'), ..child }.output().await?;
        if output.exit != Exit::Code(0) {
            return Ok(Err(format!("{}\n{}", output.exit, output.stdout)));
        }
        let suffix = if self.cores == 1 { String::new() } else { format!("-{}", self.cores) };
        let text = String::from_utf8_lossy(&output.stdout.0);
        let result =
            |found: regex::Captures<'_>| Some((found[1].strip_suffix(&suffix)?.to_owned(), found[2].parse().ok()?));
        Ok(Ok(RESULT.captures_iter(&text).filter_map(result).collect()))
    }
}
