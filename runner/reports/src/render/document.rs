//! A report before it has a form. Whatever goes in is text: each form escapes it.

use crate::Text;

/// Headings, paragraphs, tables and excerpts, to be shown with [`Self::terminal`] or [`Self::markdown`].
#[derive(Debug, Default)]
pub struct Document {
    pub(super) blocks: Vec<Block>,
}

#[derive(Debug)]
pub(super) enum Block {
    Heading(String),
    Paragraph(String),
    /// The first row names the columns.
    Table(Vec<Vec<String>>),
    Excerpt(String),
}

impl Document {
    pub fn heading(&mut self, text: impl AsRef<str>) {
        self.blocks.push(Block::Heading(one_line(text.as_ref())));
    }

    pub fn paragraph(&mut self, text: impl AsRef<str>) {
        self.blocks.push(Block::Paragraph(one_line(text.as_ref())));
    }

    /// Adds a table, unless it has no rows.
    pub fn table<const N: usize>(&mut self, columns: [&str; N], rows: impl IntoIterator<Item = [String; N]>) {
        let rows = std::iter::once(columns.map(str::to_owned)).chain(rows);
        let rows: Vec<Vec<_>> = rows.map(|row| row.iter().map(|cell| one_line(cell)).collect()).collect();
        if rows.len() > 1 {
            self.blocks.push(Block::Table(rows));
        }
    }

    /// Adds lines that are shown as they are.
    pub fn excerpt(&mut self, text: impl AsRef<str>) {
        self.blocks.push(Block::Excerpt(printable(text.as_ref().trim_end())));
    }

    /// Says how much a list left out, if anything.
    pub fn more(&mut self, total: usize, shown: usize, what: &str) {
        if total > shown {
            self.paragraph(format!("And {} more {what}.", total - shown));
        }
    }

    pub fn append(&mut self, other: Self) {
        self.blocks.extend(other.blocks);
    }
}

/// Text with its control characters escaped.
pub(super) fn printable(text: &str) -> String {
    Text::from(text).to_string()
}

pub(super) fn one_line(text: &str) -> String {
    printable(text).replace(['\n', '\t'], " ")
}

/// Whether a table's column holds only counts, and so is aligned to the right.
pub(super) fn is_numeric(rows: &[Vec<String>], column: usize) -> bool {
    rows[1..].iter().all(|row| row[column].chars().all(|c| c.is_ascii_digit() || "/.%".contains(c)))
}
