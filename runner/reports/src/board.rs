//! Pass counts for each package, and for each folder of programs.

use std::collections::BTreeMap;

use crate::render::Document;
use crate::{Corpus, Detail, Item, Outcome, Record, Results, Standing, Status, Tally, Verdict};

/// The counts of a run, a section to a corpus.
#[derive(Debug)]
pub struct Board<'a> {
    pub(crate) sections: Vec<Section<'a>>,
}

#[derive(Debug)]
pub(crate) struct Section<'a> {
    pub corpus: Corpus,
    pub of_packages: bool,
    pub rows: Vec<Row<'a>>,
}

/// A package, or a folder of programs.
#[derive(Debug)]
pub(crate) struct Row<'a> {
    pub name: &'a str,
    pub records: Vec<&'a Record>,
    pub all: Tally,
    pub top_level: Tally,
}

impl<'a> Board<'a> {
    pub fn new(results: &'a Results) -> Self {
        let mut groups = BTreeMap::<_, BTreeMap<_, Vec<_>>>::new();
        for record in &results.records {
            let name = record.case.name.as_str();
            let (of_packages, row) = match record.detail {
                Detail::Package(_) => (true, name),
                Detail::Program(_) => (false, name.rsplit_once('/').map_or(".", |(folder, _)| folder)),
            };
            groups.entry((record.case.corpus, of_packages)).or_default().entry(row).or_default().push(record);
        }
        let sections = groups.into_iter().map(|((corpus, of_packages), rows)| Section {
            corpus,
            of_packages,
            rows: rows.into_iter().map(|(name, records)| Row::new(name, records)).collect(),
        });
        Self { sections: sections.collect() }
    }

    pub fn document(&self) -> Document {
        let mut document = Document::default();
        for section in &self.sections {
            document.heading(section.corpus.to_string());
            let rows = section.rows.iter().map(Row::cells);
            if section.of_packages {
                let columns = ["Package", "Top-level", "Verdicts", "Failed", "Disclosed", "Other", "Standing"];
                document.table(columns, rows);
            } else {
                let rows =
                    rows.map(|[name, _, all, failed, disclosed, other, _]| [name, all, failed, disclosed, other]);
                document.table(["Folder", "Match", "Failed", "Disclosed", "Other"], rows);
            }
            document.paragraph(section.headline());
        }
        document
    }
}

impl Section<'_> {
    pub fn items(&self) -> impl Iterator<Item = Item<'_>> {
        self.rows.iter().flat_map(|row| &row.records).flat_map(|record| record.items())
    }

    /// How many programs match or packages are validated, and how many could: those in which something passes in Go.
    pub fn score(&self) -> (usize, usize) {
        if self.of_packages {
            let passes_in_go = |verdict: &Verdict| verdict.go == Some(Status::Pass);
            let counted = |row: &&Row| row.records.iter().any(|record| record.verdicts().iter().any(passes_in_go));
            (self.at_least(Standing::Validated), self.rows.iter().filter(counted).count())
        } else {
            let tally: Tally = self.items().filter(|item| item.outcome != Outcome::Skip).collect();
            (tally.passed, tally.total())
        }
    }

    pub fn headline(&self) -> String {
        let (good, of) = self.score();
        if !self.of_packages {
            return format!("{good} of {of} programs match.");
        }
        let (all, top): (Tally, Tally) = (self.items().collect(), self.items().filter(is_top_level).collect());
        format!(
            "{good} of {of} packages validated, {} clean. {} of {} top-level tests and {} of {} verdicts pass.",
            self.at_least(Standing::Clean),
            top.passed,
            top.total(),
            all.passed,
            all.total()
        )
    }

    fn at_least(&self, standing: Standing) -> usize {
        self.rows.iter().filter(|row| row.all.standing() >= standing).count()
    }
}

impl<'a> Row<'a> {
    fn new(name: &'a str, records: Vec<&'a Record>) -> Self {
        let items = || records.iter().flat_map(|record| record.items());
        Self { name, all: items().collect(), top_level: items().filter(is_top_level).collect(), records }
    }

    /// A package's standing, or the stage at which it stopped and the import to blame.
    pub fn standing(&self) -> String {
        match self.records.iter().find_map(|record| record.failure.as_ref()).filter(|_| self.all.failed() > 0) {
            None => self.all.standing().to_string(),
            Some(failure) => match self.records.iter().find_map(|record| record.failing_import()) {
                Some(import) => format!("{} fails in {import}", failure.stage),
                None => format!("{} fails", failure.stage),
            },
        }
    }

    /// What neither passed, failed nor is disclosed.
    pub fn other(&self) -> usize {
        self.all.total() - self.all.passed - self.all.failed() - self.all.disclosed
    }

    fn cells(&self) -> [String; 7] {
        let share = |tally: Tally| format!("{}/{}", tally.passed, tally.total());
        let count = |count: usize| if count == 0 { String::new() } else { count.to_string() };
        let [failed, disclosed, other] = [self.all.failed(), self.all.disclosed, self.other()].map(count);
        [self.name.to_owned(), share(self.top_level), share(self.all), failed, disclosed, other, self.standing()]
    }
}

fn is_top_level(item: &Item) -> bool {
    item.verdict.is_none_or(Verdict::is_top_level)
}
