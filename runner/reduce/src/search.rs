//! Tries edits until none is left that keeps the property.

use std::collections::HashSet;

use crate::edits;
use crate::repair::repair;
use crate::syntax::{Syntax, size};

/// A repair can leave something else unused.
const MAX_REPAIRS: usize = 4;

pub trait Oracle {
    type Error;

    /// The cheap check. It gives the source as `gofmt` lays it out, or the compiler's errors.
    fn check(&mut self, source: &str) -> Result<Result<String, String>, Self::Error>;

    /// The costly one, for a valid source: whether it has the property. If so, it is the smallest yet.
    fn accept(&mut self, source: &str) -> Result<bool, Self::Error>;
}

/// The smallest program that was found, for a source that has the property.
pub fn reduce<O: Oracle>(source: String, oracle: &mut O) -> Result<String, O::Error> {
    let mut search = Search { oracle, best: source, judged: HashSet::new() };
    // An edit that failed is not tried again within a round. A later success may have made way for it.
    loop {
        let (before, mut failed) = (size(&search.best), HashSet::new());
        while search.step(&mut failed)? {}
        if size(&search.best) == before {
            return Ok(search.best);
        }
    }
}

struct Search<'o, O> {
    oracle: &'o mut O,
    best: String,
    judged: HashSet<String>,
}

impl<O: Oracle> Search<'_, O> {
    /// Takes the first edit that keeps the property, if there is one.
    fn step(&mut self, failed: &mut HashSet<u64>) -> Result<bool, O::Error> {
        let source = self.best.clone();
        for edit in edits::all(&Syntax::new(&source)) {
            let fingerprint = edit.fingerprint(&source);
            if failed.contains(&fingerprint) {
                continue;
            }
            if let Some(valid) = self.valid(edit.apply(&source))?
                && size(&valid) < size(&source)
                && self.judged.insert(valid.clone())
                && self.oracle.accept(&valid)?
            {
                self.best = valid;
                return Ok(true);
            }
            failed.insert(fingerprint);
        }
        Ok(false)
    }

    fn valid(&mut self, mut candidate: String) -> Result<Option<String>, O::Error> {
        if !Syntax::new(&candidate).has_main() {
            return Ok(None);
        }
        for _ in 0..=MAX_REPAIRS {
            match self.oracle.check(&candidate)?.map_err(|errors| repair(&candidate, &errors)) {
                Ok(formatted) => return Ok(Some(formatted)),
                Err(Some(repaired)) => candidate = repaired,
                Err(None) => break,
            }
        }
        Ok(None)
    }
}
