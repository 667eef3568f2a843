//! Indents lines by their braces.

pub fn indent(text: &str) -> String {
    let (mut depth, mut out) = (0, String::new());
    for line in text.lines() {
        depth -= usize::from(line.starts_with('}'));
        let level = if line.is_empty() { 0 } else { depth - usize::from(line.ends_with(':')) };
        out.extend(["\t".repeat(level).as_str(), line, "\n"]);
        depth += usize::from(line.ends_with('{'));
    }
    out
}

/// The items, with commas between them.
pub fn list(items: impl IntoIterator<Item = impl ToString>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
}
