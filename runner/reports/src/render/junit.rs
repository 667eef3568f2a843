//! Results as JUnit XML: a suite for each package, and one for each corpus of programs.

use std::collections::BTreeMap;

use junit_report::{Duration, ReportBuilder, TestCase, TestSuite};

use super::document::{one_line, printable};
use super::evidence::evidence;
use crate::cause::Cause;
use crate::{Detail, Item, Outcome, Results};

/// What diverges or is missing is a failure, and what neither passes nor fails is skipped.
pub fn junit(results: &Results) -> String {
    let mut suites = BTreeMap::new();
    for record in &results.records {
        let name = match record.detail {
            Detail::Program(_) => record.case.corpus.to_string(),
            Detail::Package(_) => one_line(&record.case.name),
        };
        let suite = suites.entry(name.clone()).or_insert_with(|| TestSuite::new(&name));
        suite.add_testcases(record.items().map(|item| test_case(item, &name)));
    }
    let mut xml = Vec::new();
    let report = ReportBuilder::new().add_testsuites(suites.into_values()).build();
    report.write_xml(&mut xml).expect("writing to memory succeeds");
    String::from_utf8(xml).expect("XML made of strings is UTF-8")
}

fn test_case(item: Item, suite: &str) -> TestCase {
    let name = one_line(item.test().unwrap_or(&item.record.case.name));
    let millis = if item.verdict.is_none() { item.record.millis } else { 0 };
    let duration = Duration::milliseconds(millis.try_into().unwrap_or(i64::MAX));
    let mut case = match item.outcome {
        Outcome::Pass => TestCase::success(&name, duration),
        outcome if outcome.fails() => {
            TestCase::failure(&name, duration, &Cause::of(item).stage.to_string(), &printable(&evidence(item)))
        }
        _ => TestCase::skipped(&name),
    };
    case.set_classname(suite);
    case
}
