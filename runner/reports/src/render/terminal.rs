//! A document as plain text.

use comfy_table::{CellAlignment, Table, presets};

use super::document::{Block, Document, is_numeric};

impl Document {
    /// The text, with a blank line after each block.
    pub fn terminal(&self) -> String {
        let block = |block: &Block| match block {
            Block::Heading(text) => format!("== {text}\n"),
            Block::Paragraph(text) => format!("{text}\n\n"),
            Block::Table(rows) => format!("{}\n\n", table(rows)),
            Block::Excerpt(text) => text.lines().map(|line| format!("    {line}\n")).collect::<String>() + "\n",
        };
        self.blocks.iter().map(block).collect()
    }
}

fn table(rows: &[Vec<String>]) -> String {
    let mut table = Table::new();
    table.load_preset(presets::UTF8_BORDERS_ONLY).set_header(&rows[0]).add_rows(&rows[1..]);
    for (index, column) in table.column_iter_mut().enumerate() {
        if is_numeric(rows, index) {
            column.set_cell_alignment(CellAlignment::Right);
        }
    }
    table.trim_fmt()
}
