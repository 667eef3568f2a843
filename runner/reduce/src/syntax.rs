//! A parsed file. The parser gives a tree for any text, so syntax that it does not know only gets fewer edits.

use tree_sitter::{Node, Parser, Tree};

pub struct Syntax<'a> {
    pub source: &'a str,
    tree: Tree,
}

impl<'a> Syntax<'a> {
    pub fn new(source: &'a str) -> Self {
        let mut parser = Parser::new();
        parser.set_language(&tree_sitter_go::LANGUAGE.into()).expect("the grammar fits the parser");
        Self { source, tree: parser.parse(source, None).expect("the parser has a language and no time limit") }
    }

    pub fn root(&self) -> Node<'_> {
        self.tree.root_node()
    }

    pub fn text(&self, node: Node) -> &'a str {
        &self.source[node.byte_range()]
    }

    /// The name of a function that is no method.
    pub fn function_name(&self, node: Node) -> Option<&'a str> {
        node.child_by_field_name("name").filter(|_| node.kind() == "function_declaration").map(|name| self.text(name))
    }

    pub fn has_main(&self) -> bool {
        descendants(self.root()).into_iter().any(|node| self.function_name(node) == Some("main"))
    }
}

/// The named children, without comments.
pub fn children(node: Node) -> Vec<Node> {
    node.named_children(&mut node.walk()).filter(|child| child.kind() != "comment").collect()
}

/// The node and all named nodes below it, in the order of the source.
pub fn descendants(node: Node) -> Vec<Node> {
    let (mut found, mut waiting) = (Vec::new(), vec![node]);
    while let Some(node) = waiting.pop() {
        found.push(node);
        waiting.extend(node.named_children(&mut node.walk()).collect::<Vec<_>>().into_iter().rev());
    }
    found
}

pub fn is_name(node: &Node) -> bool {
    node.kind().ends_with("identifier")
}

/// The size that every step must lower. Layout does not count, so formatting cannot undo a step.
pub fn size(text: &str) -> usize {
    text.split_ascii_whitespace().map(str::len).sum()
}
