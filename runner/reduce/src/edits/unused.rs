//! Removes at once all the comments, or all the declarations that `main` does not reach.

use std::collections::HashSet;

use tree_sitter::Node;

use super::Edit;
use crate::syntax::{Syntax, children, descendants, is_name};

pub fn removals(syntax: &Syntax) -> Vec<Edit<'static>> {
    // The first line says what the file is for, and a directive is more than a comment.
    let mut comments = descendants(syntax.root());
    comments.retain(|node| node.kind() == "comment" && node.start_byte() > 0);
    let (directives, plain): (Vec<_>, Vec<_>) =
        comments.into_iter().partition(|comment| syntax.text(*comment).starts_with("//go:"));
    let groups = directives.into_iter().map(|directive| vec![directive]).chain([plain, unreached(syntax)]);
    groups.map(|nodes| Edit::remove(nodes.iter().map(Node::byte_range))).collect()
}

/// Names are matched by their spelling alone, which may keep too much. A method stays while its type does.
fn unreached<'t>(syntax: &'t Syntax) -> Vec<Node<'t>> {
    let names = |node| descendants(node).into_iter().filter(is_name).map(|name| syntax.text(name));
    let declared = |node: Node<'t>| -> Vec<&str> {
        if let Some(receiver) = node.child_by_field_name("receiver") {
            let mut types = descendants(receiver).into_iter().filter(|node| node.kind() == "type_identifier");
            return types.next().map(|name| syntax.text(name)).into_iter().collect();
        }
        let mut specs = children(node);
        specs.extend(
            specs.iter().filter(|it| it.kind() == "var_spec_list").flat_map(|it| children(*it)).collect::<Vec<_>>(),
        );
        let own = |spec: Node<'t>| spec.children_by_field_name("name", &mut spec.walk()).collect::<Vec<_>>();
        specs.into_iter().chain([node]).flat_map(own).filter(is_name).map(|name| syntax.text(name)).collect()
    };
    let mut left: Vec<_> = children(syntax.root()).into_iter().map(|node| (node, declared(node))).collect();
    let mut reached = HashSet::from(["main", "init"]);
    loop {
        let is_reached =
            |(_, own): &mut (Node, Vec<&str>)| own.is_empty() || own.iter().any(|name| reached.contains(name));
        let found: Vec<_> = left.extract_if(.., is_reached).collect();
        if found.is_empty() {
            return left.into_iter().map(|(node, _)| node).collect();
        }
        reached.extend(found.into_iter().flat_map(|(node, _)| names(node)));
    }
}
