//! Turns Go's names and import paths into C# identifiers.

use std::fmt::Write;

/// C#'s keywords, and the contextual ones that change the meaning of a statement or declaration.
const KEYWORDS: &str = "__arglist __makeref __reftype __refvalue abstract as async await base bool byte catch char checked \
    class decimal delegate do double enum event explicit extension extern false finally fixed float foreach implicit in int \
    internal is lock long nameof namespace new not null object operator out override params partial private protected public \
    readonly record ref required sbyte scoped sealed short sizeof stackalloc static string this throw true try typeof uint \
    ulong unchecked unsafe ushort using virtual void volatile while";

/// The C# spelling of a Go name.
pub fn identifier(name: &str) -> String {
    if name.chars().any(|c| c.len_utf16() > 1) || name == "nint" || name == "nuint" {
        generated(name)
    } else if name.ends_with('_') {
        format!("{name}_")
    } else if name.len() > 1 && !name.starts_with(char::is_uppercase) && KEYWORDS.split(' ').any(|word| word == name) {
        format!("@{name}")
    } else {
        name.to_owned()
    }
}

/// A name that no Go name maps to, made from words that may be Go names.
pub fn generated(words: &str) -> String {
    let mut name = String::new();
    for c in words.chars() {
        // C# takes no letter beyond the basic plane.
        if c.len_utf16() > 1 { _ = write!(name, "u{:x}", c as u32) } else { name.push(c) }
    }
    name + if words.ends_with('_') { "0_" } else { "_" }
}

/// The name as reflection sees it.
pub fn metadata_name(identifier: &str) -> &str {
    identifier.trim_start_matches('@')
}

/// The class of a package: `math_rand_`. A digit after `_` marks an escape, so no two paths meet.
pub fn class_name(path: &str) -> String {
    let mut name = String::new();
    let mut starts_element = true;
    for c in path.chars() {
        match c {
            '0'..='9' if starts_element => _ = write!(name, "{}9{c}", if name.is_empty() { "_" } else { "" }),
            c if c.is_ascii_alphanumeric() => name.push(c),
            '/' => name.push('_'),
            '_' => name.push_str("_0"),
            '.' => name.push_str("_1"),
            '-' => name.push_str("_2"),
            c => _ = write!(name, "_3{:06x}", c as u32),
        }
        starts_element = c == '/';
    }
    name + "_"
}

/// The C# file of a Go file. What MSBuild or a command line would give a meaning, as in `a$(b).go`, becomes `~` and its code.
pub fn file_name(go_path: &str) -> String {
    let base = go_path.rsplit('/').next().unwrap_or_default();
    let is_plain = |c: char| c.is_alphanumeric() || "_-.+".contains(c);
    let spell = |c: char| if is_plain(c) { c.to_string() } else { format!("~{:x}~", c as u32) };
    base.strip_suffix(".go").unwrap_or(base).chars().map(spell).collect::<String>() + ".cs"
}
