//! Two trees of converted C#, with their changed lines grouped by kind.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use similar::{Algorithm, DiffTag, capture_diff_slices};

use super::line_kind;
use crate::render::{Document, some_of};

/// The text of each file, by its path in the tree.
pub type Tree = BTreeMap<String, String>;

/// What differs between two trees.
#[derive(Debug, Default)]
pub struct TreeDiff<'a> {
    added: Vec<&'a str>,
    removed: Vec<&'a str>,
    changed: usize,
    kinds: BTreeMap<String, Kind<'a>>,
}

#[derive(Debug)]
struct Kind<'a> {
    lines: usize,
    files: BTreeSet<&'a str>,
    shortest: Edit<'a>,
}

#[derive(Debug, Clone, Copy)]
struct Edit<'a> {
    file: &'a str,
    /// In the new file, counted from 1.
    line: usize,
    old: Option<&'a str>,
    new: Option<&'a str>,
}

impl<'a> TreeDiff<'a> {
    pub fn new(old: &'a Tree, new: &'a Tree) -> Self {
        let removed = old.keys().filter(|file| !new.contains_key(*file)).map(String::as_str).collect();
        let mut diff = Self { removed, ..Self::default() };
        for (file, after) in new {
            match old.get(file) {
                None => diff.added.push(file),
                Some(before) if before != after => diff.add_file(file, before, after),
                Some(_) => {}
            }
        }
        diff
    }

    pub fn is_empty(&self) -> bool {
        self.added.is_empty() && self.removed.is_empty() && self.changed == 0
    }

    /// A table of the `limit` commonest kinds, then the shortest example of each.
    pub fn document(&self, limit: usize) -> Document {
        let mut document = Document::default();
        let mut kinds: Vec<_> = self.kinds.iter().collect();
        kinds.sort_by_key(|(_, kind)| Reverse(kind.lines));
        kinds.truncate(limit);
        let rows =
            kinds.iter().map(|(name, kind)| [kind.lines.to_string(), kind.files.len().to_string(), (*name).clone()]);
        document.table(["Lines", "Files", "Kind of change"], rows);
        document.more(self.kinds.len(), limit, "kinds");
        for (name, Kind { shortest: Edit { file, line, old, new }, .. }) in kinds {
            let side =
                |sign, text: Option<&str>| text.map(|text| format!("\n{sign} {}", text.trim_end())).unwrap_or_default();
            document.heading(name);
            document.excerpt(format!("{file}:{line}{}{}", side('-', *old), side('+', *new)));
        }
        for (what, files) in [("Added", &self.added), ("Removed", &self.removed)] {
            if !files.is_empty() {
                document.paragraph(format!("{what}: {}.", some_of(files)));
            }
        }
        let (changed, added, removed) = (self.changed, self.added.len(), self.removed.len());
        document.paragraph(format!("Files: {changed} changed, {added} added, {removed} removed."));
        document
    }

    fn add_file(&mut self, file: &'a str, before: &'a str, after: &'a str) {
        self.changed += 1;
        let [before, after] = [before, after].map(|text| text.split_inclusive('\n').collect::<Vec<_>>());
        let operations = capture_diff_slices(Algorithm::Patience, &before, &after);
        for (_, old, new) in operations.iter().map(|it| it.as_tag_tuple()).filter(|(tag, ..)| *tag != DiffTag::Equal) {
            let (first, old, new) = (new.start + 1, &before[old], &after[new]);
            for index in 0..old.len().max(new.len()) {
                let line = first + index.min(new.len());
                self.add_edit(Edit { file, line, old: old.get(index).copied(), new: new.get(index).copied() });
            }
        }
    }

    fn add_edit(&mut self, edit: Edit<'a>) {
        let length = |edit: Edit| edit.old.map_or(0, str::len) + edit.new.map_or(0, str::len);
        let kind = self.kinds.entry(line_kind::of(edit.old, edit.new));
        let kind = kind.or_insert(Kind { lines: 0, files: BTreeSet::new(), shortest: edit });
        kind.lines += 1;
        kind.files.insert(edit.file);
        if length(edit) < length(kind.shortest) {
            kind.shortest = edit;
        }
    }
}
