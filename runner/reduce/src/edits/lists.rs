//! Removes runs of declarations, statements, cases, fields, elements and arguments: all, halves, quarters, and so on.

use std::ops::Range;

use tree_sitter::Node;

use super::Edit;
use crate::syntax::children;

pub fn removals(node: Node) -> Vec<Edit<'static>> {
    let mut items = children(node);
    match node.kind() {
        "source_file" => items.retain(|item| item.kind() != "package_clause"),
        "expression_switch_statement" | "type_switch_statement" | "select_statement" => {
            items.retain(|item| item.kind().ends_with("_case"))
        }
        "statement_list"
        | "field_declaration_list"
        | "interface_type"
        | "type_elem"
        | "literal_value"
        | "argument_list"
        | "parameter_list"
        | "expression_list"
        | "import_spec_list"
        | "var_spec_list"
        | "const_declaration"
        | "type_declaration" => {}
        _ => return Vec::new(),
    }
    let mut edits = Vec::new();
    let mut length = items.len();
    while length > 0 {
        // Uses follow declarations, so a run at the end is the likeliest to go.
        let runs = (1..=items.len()).rev().step_by(length).map(|end| end.saturating_sub(length)..end);
        edits.extend(runs.map(|run| Edit::replace(span(&items, run), "")));
        length = if length == 1 { 0 } else { length.div_ceil(2) };
    }
    edits
}

/// The bytes of a run, with the separator on one side of it.
fn span(items: &[Node], run: Range<usize>) -> Range<usize> {
    let (first, last) = (items[run.start], items[run.end - 1]);
    match (run.start.checked_sub(1), items.get(run.end)) {
        (Some(before), _) => items[before].end_byte()..last.end_byte(),
        (None, Some(after)) => first.start_byte()..after.start_byte(),
        (None, None) => {
            first.start_byte()..last.next_sibling().filter(|next| next.kind() == ",").unwrap_or(last).end_byte()
        }
    }
}
