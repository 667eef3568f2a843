//! A change to the text of a program.

use std::cmp::Reverse;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::Range;

use super::{expressions, lists, statements, unused};
use crate::syntax::{Syntax, descendants};

/// Ranges of bytes that do not overlap, each with what takes its place.
pub struct Edit<'a>(pub Vec<(Range<usize>, &'a str)>);

/// Every edit of a program, those that save most first.
pub fn all<'a>(syntax: &Syntax<'a>) -> Vec<Edit<'a>> {
    let mut edits = unused::removals(syntax);
    for node in descendants(syntax.root()) {
        edits.extend(lists::removals(node));
        edits.extend(statements::simplifications(syntax, node));
        edits.extend(expressions::simplifications(syntax, node));
    }
    edits.retain(|edit| edit.saving() > 0);
    edits.sort_by_cached_key(|edit| Reverse(edit.saving()));
    edits
}

impl<'a> Edit<'a> {
    pub fn replace(range: Range<usize>, with: &'a str) -> Self {
        Self(vec![(range, with)])
    }

    pub fn remove(ranges: impl IntoIterator<Item = Range<usize>>) -> Self {
        Self(ranges.into_iter().map(|range| (range, "")).collect())
    }

    pub fn apply(&self, source: &str) -> String {
        let mut parts: Vec<_> = self.0.iter().collect();
        parts.sort_by_key(|(range, _)| range.start);
        let (mut text, mut done) = (String::new(), 0);
        for (range, with) in parts {
            text.extend([&source[done..range.start], with]);
            done = range.end;
        }
        text + &source[done..]
    }

    /// What tells this edit from others, and stays the same while the rest of the program changes.
    pub fn fingerprint(&self, source: &str) -> u64 {
        let mut hasher = DefaultHasher::new();
        for (range, with) in &self.0 {
            let line = source[..range.start].rsplit('\n').next();
            (line, &source[range.clone()], with).hash(&mut hasher);
        }
        hasher.finish()
    }

    fn saving(&self) -> isize {
        self.0.iter().map(|(range, with)| range.len() as isize - with.len() as isize).sum()
    }
}
