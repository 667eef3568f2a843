//! Generated programs. Many share one executable on each side, and a batch that differs is split.

use std::path::{Path, PathBuf};

use gosharp_reports::{Case, Corpus, Detail, Outcome, Program, Record, Stage};

use super::job::{Recipe, Work, command_on};
use super::{Job, Sides};
use crate::error::Result;
use crate::files;
use crate::load::{BuildFlags, Target};

/// The parts of a batch that differs.
const PARTS: usize = 4;

#[derive(Clone)]
pub struct Generated {
    /// About how many statements a program has.
    pub size: u32,
    /// Where the programs that do not match are saved.
    pub folder: PathBuf,
}

impl Generated {
    pub fn case(seed: u64) -> Case {
        Case::new(Corpus::Programs, format!("seed-{seed}"))
    }

    /// The job of a seed's program, once that is saved.
    pub fn job(&self, seed: u64) -> Job {
        self.job_in(self.folder.clone(), &[seed], BuildFlags::default())
    }

    /// One record for each seed, in their order.
    pub(super) async fn compare(&self, sides: &Sides, seeds: &[u64]) -> Result<Vec<Record>> {
        let source = gosharp_generate::source(seeds, self.size);
        let whole = {
            let scratch = sides.csharp.cache().scratch()?;
            files::write(&scratch.path().join(self.file_name(seeds)), &source)?;
            sides.compare(&self.job_in(scratch.path().to_owned(), seeds, sides.settings.build.clone())).await?
        };
        if passes(&whole) {
            return Ok(seeds.iter().map(|&seed| self.pass(seed, whole.millis / seeds.len() as u64)).collect());
        }
        let mut records = Vec::new();
        for part in seeds.chunks(seeds.len().div_ceil(PARTS)).filter(|_| seeds.len() > 1) {
            records.extend(Box::pin(self.compare(sides, part)).await?);
        }
        // What only the whole batch shows counts against its first seed, unless it met a limit meant for one program.
        let met_limit = whole.failure.as_ref().is_some_and(|failure| failure.stage == Stage::Run);
        if records.is_empty() || records.iter().all(passes) && !met_limit {
            let path = self.folder.join(self.file_name(seeds));
            files::write(&path, source)?;
            records.splice(..records.len().min(1), [saved_at(&path, whole)]);
        }
        Ok(records)
    }

    fn job_in(&self, dir: PathBuf, seeds: &[u64], flags: BuildFlags) -> Job {
        Job {
            case: Self::case(seeds[0]),
            rerun: format!("gosharp fuzz --seed {} --count 1 --size {}", seeds[0], self.size),
            target: Target::Go { dir: dir.clone(), args: vec![format!("./{}", self.file_name(seeds))], flags },
            dir,
            source: None,
            size: 0,
            work: Work::Program(Recipe::default()),
        }
    }

    fn file_name(&self, seeds: &[u64]) -> String {
        let others = if seeds.len() > 1 { format!("-and-{}-more", seeds.len() - 1) } else { String::new() };
        format!("seed-{}{others}-size-{}.go", seeds[0], self.size)
    }

    fn pass(&self, seed: u64, millis: u64) -> Record {
        let Job { case, rerun, .. } = self.job(seed);
        let detail = Detail::Program(Program { outcome: Outcome::Pass, go: None, csharp: None, reduce: None });
        Record { case, rerun, millis, failure: None, detail }
    }
}

/// The record, with commands that name the saved file.
fn saved_at(path: &Path, mut record: Record) -> Record {
    if let Detail::Program(Program { reduce: Some(command), .. }) = &mut record.detail {
        *command = command_on("reduce", path);
    }
    Record { rerun: command_on("compare", path), ..record }
}

fn passes(record: &Record) -> bool {
    record.items().all(|item| item.outcome == Outcome::Pass)
}
