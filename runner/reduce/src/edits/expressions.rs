//! Replaces an expression with one of its operands, or with a constant.

use tree_sitter::Node;

use super::Edit;
use crate::syntax::{Syntax, children};

const CONSTANTS: [&str; 5] = ["0", "1", "\"\"", "true", "nil"];

pub fn simplifications<'a>(syntax: &Syntax<'a>, node: Node) -> Vec<Edit<'a>> {
    let is_compound =
        node.kind().ends_with("_expression") || matches!(node.kind(), "composite_literal" | "func_literal");
    if !is_compound {
        return Vec::new();
    }
    let operands = children(node).into_iter().flat_map(|child| match child.kind() {
        "argument_list" => children(child),
        "literal_value" | "parameter_list" | "block" | "field_identifier" | "type_arguments" => Vec::new(),
        _ => vec![child],
    });
    let is_statement = node.parent().is_some_and(|parent| parent.kind() == "expression_statement");
    let constants = CONSTANTS.into_iter().filter(|_| !is_statement);
    let replacements = operands.map(|operand| syntax.text(operand)).chain(constants);
    replacements.map(|text| Edit::replace(node.byte_range(), text)).collect()
}
