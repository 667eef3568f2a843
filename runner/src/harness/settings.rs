//! What the user chose for a run.

use std::time::Duration;

use gosharp_reports::Corpus;

use super::{TestFlags, command_line};
use crate::load::BuildFlags;
use crate::process::Limits;

const PROGRAM_TIME: Duration = Duration::from_secs(60);
const TEST_TIME: Duration = Duration::from_secs(120);
const MEBIBYTE: u32 = 1 << 20;

#[derive(Debug, Clone)]
pub struct Settings {
    pub timeout: Option<Duration>,
    pub output_mebibytes: u32,
    pub memory_mebibytes: u32,
    /// Whether failures are run a second time.
    pub retry: bool,
    /// Whether results that earlier runs kept are ignored.
    pub fresh: bool,
    pub build: BuildFlags,
    pub tests: TestFlags,
    pub goldens: Goldens,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Goldens {
    Check,
    Rewrite,
}

impl Settings {
    pub fn program_limits(&self) -> Limits {
        self.limits(PROGRAM_TIME)
    }

    pub fn test_limits(&self) -> Limits {
        self.limits(TEST_TIME)
    }

    pub fn is_short(&self, corpus: Corpus) -> bool {
        self.tests.short.unwrap_or(corpus == Corpus::Std)
    }

    /// The settings that can change an outcome, as flags.
    pub fn flags(&self) -> Vec<String> {
        let arguments = &self.tests.arguments;
        let flags = [
            self.tests.run.as_ref().map(|pattern| format!("--run={pattern}")),
            (!arguments.is_empty()).then(|| format!("--args={}", command_line(arguments.iter().map(String::as_str)))),
            self.timeout.map(|time| format!("--timeout={}", humantime::format_duration(time))),
            Some(format!("--max-output={}", self.output_mebibytes)),
            Some(format!("--max-memory={}", self.memory_mebibytes)),
            (!self.retry).then(|| "--no-retry".to_owned()),
        ];
        [self.build.for_gosharp(), self.tests.for_rerun(), flags.into_iter().flatten().collect()].concat()
    }

    fn limits(&self, default_time: Duration) -> Limits {
        Limits {
            time: self.timeout.unwrap_or(default_time),
            output: self.output_mebibytes as usize * MEBIBYTE as usize,
            memory: u64::from(self.memory_mebibytes) * u64::from(MEBIBYTE),
        }
    }
}
