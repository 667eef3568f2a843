//! Cases that agreed, and of which nothing has changed since: not gosharp, a toolchain, a flag, a source or a golden.

use gosharp_reports::{Header, Record};

use crate::cache::{Cache, Key};
use crate::error::Result;
use crate::harness::Job;
use crate::harness::go::Kept;
use crate::harness::job::Work;

pub struct Passes<'a> {
    cache: &'a Cache,
    run: Key,
}

impl<'a> Passes<'a> {
    pub fn new(cache: &'a Cache, header: &Header) -> Self {
        let run = Key::builder().add_all([&header.build, &header.go, &header.dotnet]).add_all(&header.flags).finish();
        Self { cache, run }
    }

    pub fn get(&self, job: &Job) -> Option<Record> {
        self.place(job).get()
    }

    /// Keeps the record if all of it agrees, and otherwise drops an earlier one.
    pub fn update(&self, job: &Job, record: &Record) -> Result<()> {
        let place = self.place(job);
        if record.items().all(|item| item.outcome.agrees()) { place.set(record) } else { place.forget() }
    }

    fn place(&self, job: &Job) -> Kept<'a> {
        let golden = match &job.work {
            Work::Program(recipe) => recipe.golden.as_ref().and_then(|path| std::fs::read(path).ok()),
            Work::Tests { .. } => None,
        };
        let key = job.source.map(|source| Key::builder().add(self.run).add(source).add_all(golden).finish());
        Kept { cache: self.cache, key }
    }
}
