//! The jobs of a run, and the header that describes them.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::time::SystemTime;

use glob::Pattern;
use gosharp_reports::{Case, Corpus, Header, Shard};

use crate::cache::Key;
use crate::embedded::Sources;
use crate::error::{Error, Result};
use crate::files;
use crate::harness::{Job, Repository, Sides};

pub struct Selection {
    pub(super) jobs: BTreeMap<Case, Job>,
    whole: BTreeSet<Corpus>,
    shard: Option<Shard>,
}

impl Selection {
    /// The jobs whose names match any filter, or all if there is none. `whole` are the corpora that `jobs` exhaust.
    pub fn new(jobs: Vec<Job>, whole: &[Corpus], filters: &[Pattern], shard: Option<Shard>) -> Result<Self> {
        let matches = |filter: &Pattern, job: &Job| filter.matches(&job.case.name);
        if let Some(idle) = filters.iter().find(|filter| !jobs.iter().any(|job| matches(filter, job))) {
            let example = jobs.first().map(|job| format!(": names look like {}", job.case.name)).unwrap_or_default();
            return Err(Error::user(format_args!("--filter {idle} matches nothing{example}")));
        }
        let is_wanted = |job: &Job| filters.is_empty() || filters.iter().any(|filter| matches(filter, job));
        Ok(Self {
            jobs: jobs.into_iter().filter(is_wanted).map(|job| (job.case.clone(), job)).collect(),
            whole: whole.iter().copied().filter(|_| filters.is_empty()).collect(),
            shard,
        })
    }

    pub(super) fn header(&self, sides: &Sides, repository: Option<&Repository>) -> Result<Header> {
        let toolchains = sides.csharp.toolchains();
        Ok(Header {
            commit: repository.and_then(Repository::commit),
            build: this_build()?.to_string(),
            go: toolchains.go.version.clone(),
            dotnet: toolchains.dotnet.version.clone(),
            flags: sides.settings.flags(),
            started: SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_secs()),
            shard: self.shard,
            whole: self.whole.clone(),
            cases: self.jobs.keys().cloned().collect(),
        })
    }
}

/// The hash of the running binary, and of the sources that a debug build reads from the checkout.
fn this_build() -> Result<Key> {
    let sources = [Sources::frontend(), Sources::golib(), Sources::overlay()];
    Ok(Key::builder().add(files::read(Path::new("/proc/self/exe"))?).add_all(sources.map(|it| it.digest())).finish())
}
