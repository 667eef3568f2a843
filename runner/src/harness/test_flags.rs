//! The flags of `go test` that reach the test executables of both sides.

use std::num::NonZero;
use std::time::SystemTime;

#[derive(Debug, Clone, Default, clap::Args)]
#[command(next_help_heading = "Flags of go test, which may also have one dash")]
pub struct TestFlags {
    /// Run only the tests that match
    #[arg(id = "tests", long = "run", value_name = "REGEXP")]
    pub run: Option<String>,
    /// Leave out the tests that match
    #[arg(long, value_name = "REGEXP")]
    pub skip: Option<String>,
    /// Tell the tests to be short [default: true for the standard library, false for a module]
    #[arg(long, value_name = "BOOL", num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    pub short: Option<bool>,
    /// Run each test N times; it fails if any run does
    #[arg(long, value_name = "N")]
    pub count: Option<NonZero<u32>>,
    /// Run each test with each of these values of GOMAXPROCS
    #[arg(long, value_name = "LIST", value_delimiter = ',')]
    cpu: Vec<NonZero<u32>>,
    /// How many parallel tests of a package may run at a time
    #[arg(long, value_name = "N")]
    parallel: Option<NonZero<u32>>,
    /// Start no test of a package after one has failed
    #[arg(long)]
    pub failfast: bool,
    /// Shuffle the tests, in the same order on both sides
    #[arg(long, value_name = "off|on|SEED", value_parser = seed)]
    shuffle: Option<String>,
    /// Show whole paths in the tests' messages
    #[arg(long)]
    fullpath: bool,
    /// gosharp never runs go vet
    #[arg(long, value_parser = ["off"])]
    vet: Option<String>,
    /// The tests' own flags and arguments, after -args or --
    #[arg(last = true, value_name = "ARGS")]
    pub arguments: Vec<String>,
}

impl TestFlags {
    /// For a test executable, without `-short`, `-skip` and the arguments, which depend on the package and the round.
    pub fn for_executable(&self) -> Vec<String> {
        let run = self.run.iter().map(|pattern| format!("run={pattern}"));
        run.chain(self.manner()).map(|flag| format!("-test.{flag}")).collect()
    }

    /// The flags of `gosharp test` that run any one test in the same way.
    pub fn for_rerun(&self) -> Vec<String> {
        let short = self.short.map(|short| format!("short={short}"));
        let skip = self.skip.as_ref().map(|pattern| format!("skip={pattern}"));
        short.into_iter().chain(skip).chain(self.manner()).map(|flag| format!("--{flag}")).collect()
    }

    /// Whether, by the flags of a results file, a run had other tests than the gate and the sweeps have.
    pub fn narrow(flags: &[String]) -> bool {
        let narrowing = ["--run=", "--skip=", "--short=", "--failfast", "--args="];
        flags.iter().any(|flag| narrowing.iter().any(|start| flag.starts_with(start)))
    }

    fn manner(&self) -> impl Iterator<Item = String> {
        let cpu: Vec<_> = self.cpu.iter().map(NonZero::to_string).collect();
        let flags = [
            self.count.map(|count| format!("count={count}")),
            (!cpu.is_empty()).then(|| format!("cpu={}", cpu.join(","))),
            self.parallel.map(|parallel| format!("parallel={parallel}")),
            self.failfast.then(|| "failfast".to_owned()),
            self.shuffle.as_ref().map(|seed| format!("shuffle={seed}")),
            self.fullpath.then(|| "fullpath".to_owned()),
        ];
        flags.into_iter().flatten()
    }
}

/// Left to itself, each side would take its own seed from the clock.
fn seed(text: &str) -> Result<String, &'static str> {
    match text {
        "on" => Ok(SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos().to_string()),
        _ if text == "off" || text.parse::<i64>().is_ok() => Ok(text.to_owned()),
        _ => Err("it must be off, on or a number"),
    }
}
