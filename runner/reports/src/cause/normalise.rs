//! Takes out of a message what differs between two instances of one fault.

use std::sync::LazyLock;

use regex::Regex;

const MAX_CHARACTERS: usize = 200;

static RULES: LazyLock<Vec<(Regex, &str)>> = LazyLock::new(|| {
    [
        (r"^\s*\S+\.(?:go|cs):\d+(?::\d+)?: ", ""),
        (r#""(?:[^"\\]|\\.)*""#, "\"_\""),
        (r"(^|[\s(=])/[^\s:]+", "${1}PATH"),
        (r"\b0x[0-9a-fA-F]+\b|\b\d+(?:\.\d+)?(?:e[+-]?\d+)?(?:ns|µs|ms|s)?\b", "N"),
        (r"\[-?N(?:,? -?N)+\]", "[N]"),
        (r"\s+", " "),
    ]
    .into_iter()
    .map(|(pattern, replacement)| (pattern_of(pattern), replacement))
    .collect()
});

/// Compiles one of this crate's own patterns.
pub fn pattern_of(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the pattern is a literal")
}

/// The first line of a message, without positions, numbers, paths and quoted strings.
pub fn message(text: &str) -> String {
    let first = text.lines().find(|line| !line.trim().is_empty()).unwrap_or_default().to_owned();
    let plain = RULES.iter().fold(first, |text, (pattern, with)| pattern.replace_all(&text, *with).into_owned());
    plain.trim().chars().take(MAX_CHARACTERS).collect()
}

/// A C# compiler message, without the names in it. Operators and keywords stay: they tell the construct.
pub fn diagnostic(text: &str) -> String {
    static NAME: LazyLock<Regex> = LazyLock::new(|| pattern_of(r"(^|[^\w])'([^']*)'"));
    let nameless = NAME.replace_all(text, |found: &regex::Captures| {
        let is_construct = !found[2].contains(char::is_alphanumeric) || matches!(&found[2], "ref" | "in" | "out");
        if is_construct { found[0].to_owned() } else { format!("{}'_'", &found[1]) }
    });
    message(&nameless)
}
