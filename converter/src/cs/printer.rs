//! Lines and indentation, and where each line came from.

use super::Unit;
use crate::tree::Pos;

/// From a line of C# on, the code is that of a Go function and position.
pub struct Origin {
    pub line: u32,
    pub pos: Pos,
    pub function: String,
}

pub fn print(unit: &Unit) -> (String, Vec<Origin>) {
    let mut printer = Printer::default();
    printer.unit(unit);
    printer.text.push('\n');
    (printer.text, printer.origins)
}

#[derive(Default)]
pub(super) struct Printer {
    pub text: String,
    newlines: u32,
    depth: usize,
    origins: Vec<Origin>,
    pub function: String,
}

impl Printer {
    pub fn put(&mut self, text: &str) {
        self.text.push_str(text);
    }

    pub fn blank_line(&mut self) {
        self.text.push('\n');
        self.newlines += 1;
    }

    /// Starts a line with the text.
    pub fn line(&mut self, text: &str) {
        if !self.text.is_empty() {
            self.blank_line();
        }
        self.text.extend(std::iter::repeat_n("    ", self.depth));
        self.put(text);
    }

    /// Starts a line of code that came from a Go position.
    pub fn line_at(&mut self, pos: Pos) {
        self.line("");
        self.mark(pos);
    }

    pub fn mark(&mut self, pos: Pos) {
        if self.origins.last().is_none_or(|last| last.pos != pos || last.function != self.function) {
            self.origins.push(Origin { line: self.newlines + 1, pos, function: self.function.clone() });
        }
    }

    /// Gives this line the last position that was marked.
    pub fn mark_again(&mut self) {
        if let Some(last) = self.origins.last() {
            self.mark(last.pos);
        }
    }

    pub fn indented(&mut self, contents: impl FnOnce(&mut Self)) {
        self.depth += 1;
        contents(self);
        self.depth -= 1;
    }

    pub fn braces(&mut self, contents: impl FnOnce(&mut Self)) {
        self.put("{");
        self.indented(contents);
        self.line("}");
    }

    pub fn separated<T>(&mut self, items: impl IntoIterator<Item = T>, mut each: impl FnMut(&mut Self, T)) {
        for (i, item) in items.into_iter().enumerate() {
            if i > 0 {
                self.put(", ");
            }
            each(self, item);
        }
    }
}
