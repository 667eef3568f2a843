//! Names the edit that turns one line of C# into another, so that the same edit to other code has the same name.

use std::sync::LazyLock;

use regex::Regex;
use similar::{Algorithm, DiffTag, capture_diff_slices};

use crate::cause::pattern_of;

static TOKEN: LazyLock<Regex> =
    LazyLock::new(|| pattern_of(r#"//.*|"(?:[^"\\]|\\.)*"(?:u8)?|'(?:[^'\\]|\\.)+'|\d[\w.]*|@?\w+|[-+*/%&|^=!?]+|\S"#));

static KEYWORD: LazyLock<Regex> = LazyLock::new(|| {
    pattern_of(
        "^(?:as|async|await|bool|break|s?byte|case|catch|(?:un)?checked|class|const|continue|default|delegate|do|double|\
         else|false|finally|float|for|foreach|goto|if|in|n?u?int|internal|is|u?long|namespace|new|null|out|partial|private|\
         public|readonly|ref|return|u?short|static|struct|switch|this|throw|true|try|unsafe|using|var|void|while)$",
    )
});

/// The kind of a changed, added or removed line.
pub fn of(old: Option<&str>, new: Option<&str>) -> String {
    let [before, after] = [old, new].map(|line| tokens(line.unwrap_or_default()));
    match (old, new) {
        (None, _) => format!("line added: {}", shape(&after, false)),
        (_, None) => format!("line removed: {}", shape(&before, false)),
        _ if before == after => "white space".to_owned(),
        _ => {
            let operations = capture_diff_slices(Algorithm::Myers, &before, &after);
            let mut edits = Vec::new();
            for (tag, old, new) in operations.iter().map(|operation| operation.as_tag_tuple()) {
                let (old, new) = (shape(&before[old], true), shape(&after[new], true));
                let edit = match tag {
                    DiffTag::Equal => continue,
                    DiffTag::Insert => format!("added {new}"),
                    DiffTag::Delete => format!("removed {old}"),
                    DiffTag::Replace if old == new => format!("another {new}"),
                    DiffTag::Replace => format!("{old} → {new}"),
                };
                if !edits.contains(&edit) {
                    edits.push(edit);
                }
            }
            edits.join(", ")
        }
    }
}

fn tokens(line: &str) -> Vec<&str> {
    TOKEN.find_iter(line).map(|token| token.as_str()).collect()
}

/// Tokens without what is particular to one program. An edited capitalised name is most likely golib's, and is kept.
fn shape(tokens: &[&str], keep_capitalised: bool) -> String {
    let general = tokens.iter().map(|&token| match token.chars().next() {
        _ if token.starts_with("//") => "comment",
        _ if KEYWORD.is_match(token) => token,
        Some('"') => "string",
        Some('\'' | '0'..='9') => "number",
        Some(first) if first.is_uppercase() && keep_capitalised => token,
        Some(first) if first.is_alphabetic() || "_@".contains(first) => "name",
        _ => token,
    });
    if tokens.is_empty() { "blank".to_owned() } else { general.collect::<Vec<_>>().join(" ") }
}
