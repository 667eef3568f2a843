//! A document as GitHub's Markdown.

use super::document::{Block, Document, is_numeric};

impl Document {
    pub fn markdown(&self) -> String {
        let block = |block: &Block| match block {
            Block::Heading(text) => format!("## {}\n", escape(text)),
            Block::Paragraph(text) => format!("{}\n", escape(text)),
            Block::Table(rows) => table(rows),
            Block::Excerpt(text) => fenced(text),
        };
        self.blocks.iter().map(block).collect::<Vec<_>>().join("\n")
    }
}

/// Escapes what could start markup, an entity, a mention or an automatic link inside a line.
fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for character in text.replace("://", ":\u{2060}//").replace("www.", "www\u{2060}.").chars() {
        if "\\`*_[]<>|&~#$@".contains(character) {
            escaped.push('\\');
        }
        escaped.push(character);
    }
    escaped
}

fn table(rows: &[Vec<String>]) -> String {
    let line = |cells: Vec<String>| format!("| {} |\n", cells.join(" | "));
    let rule = (0..rows[0].len()).map(|column| if is_numeric(rows, column) { "--:" } else { "---" }.to_owned());
    let mut lines: Vec<_> = rows.iter().map(|row| line(row.iter().map(|cell| escape(cell)).collect())).collect();
    lines.insert(1, line(rule.collect()));
    lines.concat()
}

/// A code block whose fence is longer than any run of backticks inside it.
fn fenced(text: &str) -> String {
    let longest = text.split(|character| character != '`').map(str::len).max().unwrap_or_default();
    let fence = "`".repeat(longest.max(2) + 1);
    format!("{fence}text\n{text}\n{fence}\n")
}
