//! Failures grouped by root cause, the costliest first.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, HashSet};

use crate::cause::{self, Cause, Root};
use crate::render::{Document, evidence, some_of};
use crate::{Case, Detail, Item, Results};

/// The causes of a run's failures.
#[derive(Debug)]
pub struct Triage<'a> {
    pub(crate) results: &'a Results,
    pub(crate) groups: Vec<Group<'a>>,
}

/// The failures that share one cause.
#[derive(Debug)]
pub(crate) struct Group<'a> {
    pub cause: Cause,
    /// The cases that fail by themselves.
    pub direct: BTreeSet<&'a Case>,
    /// For each import that fails, the cases that it takes with it.
    pub through: BTreeMap<&'a str, BTreeSet<&'a Case>>,
    pub packages: usize,
    pub programs: usize,
    /// Verdicts, at every level.
    pub tests: usize,
    /// The smallest first.
    pub examples: Vec<Item<'a>>,
}

impl<'a> Triage<'a> {
    pub fn new(results: &'a Results) -> Self {
        let mut by_cause = BTreeMap::<_, Vec<_>>::new();
        for root in results.records.iter().flat_map(cause::roots) {
            by_cause.entry(root.cause.clone()).or_default().push(root);
        }
        let mut groups: Vec<_> = by_cause.into_iter().map(|(cause, roots)| Group::new(cause, &roots)).collect();
        groups.sort_by_key(|group| Reverse((group.packages + group.programs, group.tests)));
        Self { results, groups }
    }

    /// A ranked table of the first `limit` causes, then each with its smallest example.
    pub fn document(&self, limit: usize) -> Document {
        let mut document = Document::default();
        let shown = || (1..).zip(self.groups.iter().take(limit));
        let rows = shown().map(|(rank, group): (usize, _)| {
            let [rank, packages, programs, tests] =
                [rank, group.packages, group.programs, group.tests].map(|count| count.to_string());
            [rank, packages, programs, tests, group.cause.stage.to_string(), group.cause.signature.clone()]
        });
        document.heading("Causes");
        document.paragraph(self.headline());
        document.table(["Rank", "Packages", "Programs", "Tests", "Stage", "Signature"], rows);
        document.more(self.groups.len(), limit, "causes");
        for (rank, group) in shown() {
            document.heading(format!("{rank}. {}: {}", group.cause.stage, group.cause.signature));
            let reach: Vec<_> = group.reach().map(|(how, cases)| format!("{how}: {}.", some_of(&cases))).collect();
            document.paragraph(format!("{} Smallest example: {}", reach.join(" "), group.examples[0].label()));
            document.excerpt(evidence(group.examples[0]));
        }
        document
    }

    pub(crate) fn headline(&self) -> String {
        format!("Failures: {}. Causes: {}.", self.results.tally().failed(), self.groups.len())
    }
}

impl<'a> Group<'a> {
    fn new(cause: Cause, roots: &[Root<'a>]) -> Self {
        let mut direct = BTreeSet::new();
        let mut through = BTreeMap::<_, BTreeSet<_>>::new();
        for record in roots.iter().map(|root| root.item.record) {
            match record.failing_import() {
                Some(import) => through.entry(import).or_default().insert(&record.case),
                None => direct.insert(&record.case),
            };
        }
        let tests: HashSet<_> =
            roots.iter().flat_map(Root::items).filter_map(|item| Some((&item.record.case, item.test()?))).collect();
        let cases = direct.len() + through.values().map(BTreeSet::len).sum::<usize>();
        let is_program = |root: &&Root| matches!(root.item.record.detail, Detail::Program(_));
        let programs = roots.iter().filter(is_program).count();
        let mut examples = cause::examples(roots.iter().map(|root| root.item));
        examples.sort_by_key(size);
        Self { cause, direct, through, packages: cases - programs, programs, tests: tests.len(), examples }
    }

    /// How cases come to fail, with their names.
    pub fn reach(&self) -> impl Iterator<Item = (String, Vec<&'a str>)> {
        let mut imports: Vec<_> = self.through.iter().collect();
        imports.sort_by_key(|(_, cases)| Reverse(cases.len()));
        let imports = imports.into_iter().map(|(import, cases)| (format!("Through {import}"), cases));
        let ways =
            std::iter::once(("In".to_owned(), &self.direct)).chain(imports).filter(|(_, cases)| !cases.is_empty());
        ways.map(|(how, cases)| (how, cases.iter().map(|case| case.name.as_str()).collect()))
    }
}

/// Orders examples by how easy they are to work from: the failing package itself, few tests, little output.
fn size(item: &Item) -> (bool, usize, usize) {
    let output = match (&item.record.detail, item.verdict) {
        (_, Some(verdict)) => verdict.csharp_output.0.len(),
        (Detail::Program(program), None) => program.go.as_ref().map_or(0, |go| go.stdout.0.len() + go.stderr.0.len()),
        (Detail::Package(_), None) => 0,
    };
    (item.record.failing_import().is_some(), item.record.verdicts().len(), output)
}
