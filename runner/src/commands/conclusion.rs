//! How a command that ran both sides ends: its reports, its last line and its exit code.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use gosharp_reports::render::{self, Document};
use gosharp_reports::{Baseline, Detail, Disclosures, Item, Results, Text};

use super::report;
use crate::error::{Context, Error, Result};
use crate::files;
use crate::harness::rejected_by_go;

#[derive(clap::Args)]
pub struct ReportArgs {
    /// Write the results to FILE as JUnit XML
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,
    /// Write the report to FILE as Markdown
    #[arg(long, value_name = "FILE")]
    summary: Option<PathBuf>,
    /// Print all that is kept of both sides' output for every failure
    #[arg(short, long)]
    verbose: bool,
}

impl ReportArgs {
    /// Refuses, before any work is done, destinations that cannot take a report or that hold something else.
    pub fn check(&self, results: Option<&Path>) -> Result<()> {
        let mut seen: Vec<_> = results.iter().map(|path| std::path::absolute(path).at(path)).collect::<Result<_>>()?;
        for path in self.junit.iter().chain(&self.summary) {
            let refuse = |why| Err(Error::user(format_args!("{} {why}: choose another file", path.display())));
            let absolute = std::path::absolute(path).at(path)?;
            if path.is_dir() {
                return refuse("is a folder");
            } else if path.extension().is_some_and(|ending| ["go", "cs", "mod", "json"].iter().any(|it| ending == *it))
            {
                return refuse("is named like a source or a results file");
            } else if seen.contains(&absolute) {
                return refuse("is given for two reports");
            }
            seen.push(absolute);
        }
        Ok(())
    }

    /// With `-v`, names every test, as `go test -v` does.
    pub fn list_verdicts(&self, results: &Results) -> Result<()> {
        let line = |item: Item| format!("--- {}: {}\n", item.outcome, item.label().escape_debug());
        report::print(&results.items().filter(|_| self.verbose).map(line).collect::<String>())
    }

    /// Ends a run that fails on any divergence. Source that Go rejects is bad input, once all else is reported.
    pub fn by_divergence(&self, results: &Results, disclosures: &Disclosures) -> Result<ExitCode> {
        let document = render::summary(results, &disclosures.stale(results));
        let code = self.conclude(results, document, results.tally().failed() == 0)?;
        match results.records.iter().find_map(|record| Some((&record.case.name, rejected_by_go(record)?))) {
            Some((name, error)) => Err(Error::user(format_args!("Go does not build {name}: {error}"))),
            None => Ok(code),
        }
    }

    /// Ends a run that fails on any change from the baseline. `bless` is the command that takes the changes in.
    /// With `shows_known`, failures that are no change are shown too.
    pub fn by_baseline(
        &self,
        results: &Results,
        disclosures: &Disclosures,
        baseline: &Baseline,
        bless: &str,
        shows_known: bool,
    ) -> Result<ExitCode> {
        let changes = baseline.check(results);
        let has_new_failures = changes.iter().any(|change| change.kind.is_failure());
        let stale = disclosures.stale(results);
        let show = if shows_known && !has_new_failures { render::summary } else { render::overview };
        let mut document = show(results, &stale);
        document.append(render::changes(results, &changes));
        document.paragraph(match (changes.is_empty(), has_new_failures) {
            (true, _) => "No change from the baseline.".to_owned(),
            (false, true) => "Something fails that the baseline does not expect to.".to_owned(),
            (false, false) => format!("Nothing regressed. To take the changes into the baseline, run: {bless}"),
        });
        self.conclude(results, document, changes.is_empty())
    }

    pub fn conclude(&self, results: &Results, mut document: Document, is_green: bool) -> Result<ExitCode> {
        document.paragraph(results.tally().to_string());
        let outputs = if self.verbose { outputs(results).terminal() } else { String::new() };
        report::print(&format!("{outputs}{}\n", document.terminal().trim_end()))?;
        self.junit.iter().try_for_each(|path| files::write(path, render::junit(results)))?;
        self.summary.iter().try_for_each(|path| files::write(path, document.markdown()))?;
        Ok(if is_green { ExitCode::SUCCESS } else { ExitCode::FAILURE })
    }
}

fn outputs(results: &Results) -> Document {
    let mut document = Document::default();
    let mut show = |label: &str, what: &str, text: &Text| {
        if !text.0.is_empty() {
            document.heading(format!("{label}, {what}"));
            document.excerpt(text.to_string());
        }
    };
    for record in &results.records {
        let name = &record.case.name;
        if let Some(failure) = &record.failure {
            show(name, &format!("{} stage", failure.stage), &failure.to_string().into());
        }
        if let Detail::Program(program) = &record.detail {
            for (side, output) in [("Go", &program.go), ("C#", &program.csharp)] {
                let Some(output) = output else { continue };
                show(name, &format!("{side} stdout"), &output.stdout);
                show(name, &format!("{side} stderr"), &output.stderr);
            }
        }
        for verdict in record.verdicts().iter().filter(|verdict| !verdict.csharp_output.0.is_empty()) {
            let label = record.case.label(Some(&verdict.name));
            show(&label, "Go", &verdict.go_output);
            show(&label, "C#", &verdict.csharp_output);
        }
    }
    document
}
