//! Does each piece of work once, for all who ask.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use futures::FutureExt;
use futures::future::{BoxFuture, Shared};

use super::Failure;
use crate::cache::Key;
use crate::error::{Context, Error, check_room};

/// Why a step has no result.
#[derive(Debug, Clone)]
pub(super) enum Stop {
    Failed(Arc<Failure>),
    /// An import has no result.
    Blocked,
    Fatal(Error),
}

impl Stop {
    /// What an import's stop means for its importer.
    pub fn for_importer(self) -> Self {
        if let Self::Fatal(_) = self { self } else { Self::Blocked }
    }
}

impl From<Error> for Stop {
    fn from(error: Error) -> Self {
        Self::Fatal(error)
    }
}

impl From<Failure> for Stop {
    fn from(failure: Failure) -> Self {
        check_room(&failure.details).map_or_else(Self::Fatal, |()| Self::Failed(Arc::new(failure)))
    }
}

/// A result to come. Its work goes on whether or not anyone waits.
pub(super) type Pending<T> = Shared<BoxFuture<'static, Result<Arc<T>, Stop>>>;

pub(super) fn spawn<T: Send + Sync + 'static>(
    work: impl Future<Output = Result<T, Stop>> + Send + 'static,
) -> Pending<T> {
    let task = tokio::spawn(work);
    async { task.await.or_internal("a build step")?.map(Arc::new) }.boxed().shared()
}

pub(super) struct Memo<T>(Mutex<HashMap<Key, Pending<T>>>);

impl<T> Default for Memo<T> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<T: Send + Sync + 'static> Memo<T> {
    /// The result for a key. Only the first to ask has its `work` started.
    pub fn get<Work>(&self, key: Key, work: impl FnOnce() -> Work) -> Pending<T>
    where
        Work: Future<Output = Result<T, Stop>> + Send + 'static,
    {
        self.0.lock().expect("no holder panics").entry(key).or_insert_with(|| spawn(work())).clone()
    }
}
