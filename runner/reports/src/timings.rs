//! What `bench` measured, and the ratios that follow from it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::Error;
use crate::format::{self, Stored, is_default};
use crate::render::{Document, date};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Timings {
    /// Seconds since the Unix epoch.
    pub started: u64,
    pub go: String,
    pub dotnet: String,
    pub cores: usize,
    pub timings: Vec<Timing>,
}

/// One program or benchmark. A sample is the nanoseconds of a whole run, or of one operation.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Timing {
    /// None for a program.
    pub package: Option<String>,
    pub name: String,
    pub go: Vec<f64>,
    pub csharp: Vec<f64>,
    /// Go's build with assembly, where that has other files.
    #[serde(default, skip_serializing_if = "is_default")]
    pub assembly: Vec<f64>,
    /// A program's most resident bytes, under Go and in C#.
    #[serde(default, skip_serializing_if = "is_default")]
    pub peak_bytes: Option<[u64; 2]>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub failure: Option<String>,
}

impl Timing {
    /// C#'s median over Go's.
    pub fn ratio(&self) -> Option<f64> {
        self.ratio_to(&self.go)
    }

    fn ratio_to(&self, other: &[f64]) -> Option<f64> {
        Some(median(&self.csharp)? / median(other)?).filter(|ratio| ratio.is_normal() && self.failure.is_none())
    }

    /// The least and the greatest ratio between a sample of each side.
    pub fn spread(&self) -> Option<(f64, f64)> {
        let range = |samples: &[f64]| samples.iter().fold((f64::MAX, 0.0), |(low, high), x| (x.min(low), x.max(high)));
        let (go, csharp) = (range(&self.go), range(&self.csharp));
        self.ratio().map(|_| (csharp.0 / go.1, csharp.1 / go.0))
    }

    fn cells(&self) -> [String; 5] {
        let spread = self.spread().map(|(low, high)| format!("{low:.2} to {high:.2}")).unwrap_or_default();
        [self.name.clone(), time(&self.go), time(&self.csharp), times(self.ratio()), spread]
    }
}

impl Stored for Timings {
    const KIND: &'static str = "timings";
    const VERSION: u32 = 1;
}

impl Timings {
    pub fn parse(bytes: &[u8]) -> Result<Self, Error> {
        Self::read(bytes)
    }

    pub fn to_json(&self) -> String {
        format::pretty(&self.versioned())
    }

    pub fn failed(&self) -> usize {
        self.timings.iter().filter(|timing| timing.failure.is_some()).count()
    }

    pub(crate) fn programs(&self) -> Vec<&Timing> {
        self.timings.iter().filter(|timing| timing.package.is_none()).collect()
    }

    pub(crate) fn packages(&self) -> BTreeMap<&str, Vec<&Timing>> {
        let mut packages = BTreeMap::<_, Vec<_>>::new();
        for timing in &self.timings {
            timing.package.iter().for_each(|package| packages.entry(package.as_str()).or_default().push(timing));
        }
        packages
    }

    pub(crate) fn provenance(&self) -> String {
        format!("{}, {}, .NET SDK {}, {} cores", date(self.started), self.go, self.dotnet, self.cores)
    }

    /// The geometric means of the programs and of the benchmarks, as sentences.
    pub(crate) fn headlines(&self) -> Vec<String> {
        let benchmarks = self.packages().into_values().flatten().collect();
        let headline = |(kind, timings): (&str, Vec<&Timing>)| {
            let count = timings.iter().filter_map(|timing| timing.ratio()).count();
            Some(format!("{kind}: {:.2} times Go's time, as the geometric mean of {count}.", mean_ratio(&timings)?))
        };
        [("Programs", self.programs()), ("Benchmarks", benchmarks)].into_iter().filter_map(headline).collect()
    }

    pub fn document(&self) -> Document {
        let mut document = Document::default();
        document.paragraph(self.provenance());
        let programs = self.programs().into_iter().map(|timing| {
            let [name, go, csharp, ratio, spread] = timing.cells();
            let peak = |side: usize| timing.peak_bytes.map(|bytes| (bytes[side] >> 20).to_string()).unwrap_or_default();
            [name, go, csharp, ratio, spread, time(&timing.assembly), peak(0), peak(1)]
        });
        document.table(["Program", "Go", "C#", "Ratio", "Spread", "Go with assembly", "Go MiB", "C# MiB"], programs);
        for (package, timings) in self.packages() {
            document.heading(format!("{package}: {}", times(mean_ratio(&timings))));
            let rows = timings.iter().map(|timing| {
                let [name, go, csharp, ratio, spread] = timing.cells();
                [name, go, csharp, ratio, spread, time(&timing.assembly), times(timing.ratio_to(&timing.assembly))]
            });
            document.table(["Benchmark", "Go", "C#", "Ratio", "Spread", "Go with assembly", "Ratio to that"], rows);
        }
        for timing in &self.timings {
            if let Some(failure) = &timing.failure {
                document.heading(format!("Failed: {} {}", timing.package.as_deref().unwrap_or("program"), timing.name));
                document.excerpt(failure);
            }
        }
        self.headlines().into_iter().for_each(|headline| document.paragraph(headline));
        document
    }
}

/// The geometric mean.
pub(crate) fn mean_ratio(timings: &[&Timing]) -> Option<f64> {
    let logarithms: Vec<f64> = timings.iter().filter_map(|timing| timing.ratio()).map(f64::ln).collect();
    (!logarithms.is_empty()).then(|| (logarithms.iter().sum::<f64>() / logarithms.len() as f64).exp())
}

fn median(samples: &[f64]) -> Option<f64> {
    let mut sorted = samples.to_vec();
    sorted.sort_by(f64::total_cmp);
    Some((sorted.get(sorted.len() / 2)? + sorted[(sorted.len() - 1) / 2]) / 2.0)
}

fn time(samples: &[f64]) -> String {
    let units = [(1e9, "s"), (1e6, "ms"), (1e3, "µs")];
    let shown = |nanos: f64| {
        let (size, unit) = units.into_iter().find(|unit| nanos >= unit.0).unwrap_or((1.0, "ns"));
        format!("{:.2} {unit}", nanos / size)
    };
    median(samples).map(shown).unwrap_or_default()
}

fn times(ratio: Option<f64>) -> String {
    ratio.map(|ratio| format!("{ratio:.2}")).unwrap_or_default()
}
