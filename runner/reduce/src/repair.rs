//! Mends what a removal leaves unused, since Go refuses that: imports, variables and labels.

use std::ops::Range;

use crate::edits::Edit;
use crate::syntax::{Syntax, descendants};

/// The source without what the compiler's errors name. `None` if any error is of another kind.
pub fn repair(source: &str, errors: &str) -> Option<String> {
    let syntax = Syntax::new(source);
    let mut parts: Vec<_> = errors.lines().map(|error| mend(&syntax, error)).collect::<Option<_>>()?;
    parts.dedup();
    (!parts.is_empty()).then(|| Edit(parts).apply(source))
}

/// An error reads `FILE:LINE:COLUMN: MESSAGE`. Columns stop at 255, so a node is found by its line and its text.
fn mend(syntax: &Syntax, error: &str) -> Option<(Range<usize>, &'static str)> {
    let (line, message) = error.split_once(".go:")?.1.split_once(':')?;
    let row = line.parse::<usize>().ok()?.checked_sub(1)?;
    let mut nodes = descendants(syntax.root()).into_iter().filter(|node| node.start_position().row == row);
    if message.contains(" imported ") && message.ends_with("and not used") {
        let spec = nodes.find(|node| node.kind() == "import_spec")?;
        Some((spec.parent().filter(|parent| parent.kind() == "import_declaration").unwrap_or(spec).byte_range(), ""))
    } else if message.ends_with("defined and not used") {
        let label = nodes.find(|node| node.kind() == "labeled_statement")?;
        Some((label.start_byte()..label.child(1)?.end_byte(), ""))
    } else if message.ends_with("no new variables on left side of :=") {
        let is_token = |node: &tree_sitter::Node| node.kind() == ":=";
        Some((nodes.find_map(|node| node.children(&mut node.walk()).find(is_token))?.byte_range(), "="))
    } else {
        let before = || message.strip_suffix(" declared and not used")?.rsplit(' ').next();
        let name = message.split_once("declared and not used: ").map(|(_, name)| name).or_else(before)?;
        let variable = nodes.find(|node| node.kind() == "identifier" && syntax.text(*node) == name)?;
        let list = variable.parent()?;
        Some(if list.parent()?.kind() == "type_switch_statement" {
            (list.start_byte()..list.next_sibling()?.end_byte(), "")
        } else {
            (variable.byte_range(), "_")
        })
    }
}
