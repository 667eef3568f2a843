//! What `compare` and `test` print.

use super::Document;
use super::evidence::evidence;
use crate::board::Board;
use crate::{Disclosure, Item, Outcome, Results, cause};

const MAX_FAILURES: usize = 20;
const MAX_UNSETTLED: usize = 50;

/// The first failures in detail, what was flaky, unstable or stale, and the board. The last line is not in it.
pub fn summary(results: &Results, stale: &[&Disclosure]) -> Document {
    let mut document = Document::default();
    failures(&mut document, results, |_| true);
    document.append(overview(results, stale));
    document
}

/// The summary without the failures, for a run that is judged by its changes.
pub fn overview(results: &Results, stale: &[&Disclosure]) -> Document {
    let mut document = Document::default();
    let unsettled: Vec<_> =
        results.items().filter(|item| matches!(item.outcome, Outcome::Flaky | Outcome::Unstable)).collect();
    let rows = unsettled.iter().take(MAX_UNSETTLED).map(|item| [item.label(), item.outcome.to_string()]);
    document.table(["Neither passed nor failed", "Because it is"], rows);
    document.more(unsettled.len(), MAX_UNSETTLED, "flaky or unstable");
    let rows = stale.iter().map(|disclosure| [disclosure.to_string(), disclosure.reason.clone()]);
    document.table(["Stale disclosure, passes now", "Reason given"], rows);
    document.append(Board::new(results).document());
    document
}

/// Shows the first root failures that involve a wanted item. A package that did not build is shown once.
pub(super) fn failures(document: &mut Document, results: &Results, wanted: impl Fn(&Item) -> bool) {
    let roots = results.records.iter().flat_map(cause::roots);
    let items = cause::examples(roots.filter(|root| root.items().any(|item| wanted(&item))).map(|root| root.item));
    for &item in items.iter().take(MAX_FAILURES) {
        document.heading(format!("FAIL {}", item.label()));
        document.excerpt(evidence(item));
    }
    document.more(items.len(), MAX_FAILURES, "failures, which gosharp triage groups by cause");
}
