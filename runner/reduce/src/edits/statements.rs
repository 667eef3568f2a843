//! Replaces a statement with those inside it, or with the body of the function that it calls.

use tree_sitter::Node;

use super::Edit;
use crate::syntax::{Syntax, children, is_name};

pub fn simplifications<'a>(syntax: &Syntax<'a>, node: Node) -> Vec<Edit<'a>> {
    match node.kind() {
        "statement_list" => {
            let unwrap = |statement: Node| {
                let bodies = bodies(statement).into_iter();
                bodies
                    .map(|body| Edit::replace(statement.byte_range(), syntax.text(body).trim_end()))
                    .collect::<Vec<_>>()
            };
            children(node).into_iter().flat_map(unwrap).collect()
        }
        "if_statement" => {
            let parts = ["consequence", "alternative"].map(|field| node.child_by_field_name(field));
            let [Some(then), Some(otherwise)] = parts else { return Vec::new() };
            vec![Edit::replace(then.end_byte()..otherwise.end_byte(), "")]
        }
        "function_declaration" => inlining(syntax, node).into_iter().collect(),
        _ => Vec::new(),
    }
}

/// The outermost lists of statements inside a node.
fn bodies(node: Node) -> Vec<Node> {
    let (mut found, mut waiting) = (Vec::new(), children(node));
    while let Some(node) = waiting.pop() {
        if node.kind() == "statement_list" { found.push(node) } else { waiting.extend(children(node)) }
    }
    found
}

/// A function that is named once moves into the statement that names it.
fn inlining<'a>(syntax: &Syntax<'a>, function: Node) -> Option<Edit<'a>> {
    let name = syntax.function_name(function)?;
    let named_at = |(start, _)| syntax.root().named_descendant_for_byte_range(start, start + name.len());
    let is_use = |node: &Node| {
        is_name(node) && syntax.text(*node) == name && !function.byte_range().contains(&node.start_byte())
    };
    let uses: Vec<_> = syntax.source.match_indices(name).filter_map(named_at).filter(is_use).take(2).collect();
    let [only] = uses[..] else { return None };
    let is_statement = |node: &Node| node.parent().is_some_and(|parent| parent.kind() == "statement_list");
    let statement = std::iter::successors(Some(only), Node::parent).find(is_statement)?;
    let body = syntax.text(*bodies(function).first()?).trim_end();
    Some(Edit(vec![(function.byte_range(), ""), (statement.byte_range(), body)]))
}
