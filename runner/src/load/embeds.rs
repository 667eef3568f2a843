//! The files of each `//go:embed` pattern. Go lists a package's embedded files only as one set.

use std::collections::BTreeMap;
use std::path::Path;

use glob::{MatchOptions, Pattern};

use crate::cache::Key;
use crate::error::{Context, Result};
use crate::files;

/// For each pattern, its files' names and bytes.
pub type Embeds = BTreeMap<String, BTreeMap<String, Vec<u8>>>;

pub(super) fn read(dir: &Path, patterns: &[String], names: &[String]) -> Result<Embeds> {
    let mut embeds = Embeds::new();
    for pattern in patterns {
        let found = embeds.entry(pattern.clone()).or_default();
        for name in select(pattern, names)? {
            found.insert(name.clone(), files::read(&dir.join(name))?);
        }
    }
    Ok(embeds)
}

pub(super) fn digest(embeds: &Embeds) -> Key {
    let mut key = Key::builder();
    for (pattern, found) in embeds {
        key.add(pattern).add_all(found.keys()).add_all(found.values());
    }
    key.finish()
}

/// A pattern takes the files that it matches, and those in the folders that it matches: hidden ones only after `all:`.
fn select<'a>(pattern: &str, names: &'a [String]) -> Result<Vec<&'a String>> {
    let (all, glob) = pattern.strip_prefix("all:").map_or((false, pattern), |glob| (true, glob));
    let mut glob = glob.replace("[^", "[!");
    while glob.contains("**") {
        glob = glob.replace("**", "*");
    }
    let glob = Pattern::new(&glob).or_user(format_args!("the embed pattern {pattern}"))?;
    let options = MatchOptions { require_literal_separator: true, ..MatchOptions::new() };
    let takes = |name: &&String| {
        let ends = name.match_indices('/').map(|(at, _)| at).chain([name.len()]);
        ends.map(|end| name.split_at(end)).any(|(matched, rest)| {
            glob.matches_with(matched, options) && (all || !(rest.contains("/.") || rest.contains("/_")))
        })
    };
    Ok(names.iter().filter(takes).collect())
}

#[cfg(test)]
mod tests {
    #[test]
    fn patterns_take_what_go_embeds() {
        let names = ["a.txt", "d/.h/x", "d/_u", "d/b.txt", "d/e/c.txt"].map(String::from);
        let check = |pattern, expected: &[&str]| assert_eq!(super::select(pattern, &names).unwrap(), expected);
        check("*.txt", &["a.txt"]);
        check("[^b].txt", &["a.txt"]);
        check("d", &["d/b.txt", "d/e/c.txt"]);
        check("d/*", &["d/.h/x", "d/_u", "d/b.txt", "d/e/c.txt"]);
        check("d/**.txt", &["d/b.txt"]);
        check("all:d", &["d/.h/x", "d/_u", "d/b.txt", "d/e/c.txt"]);
    }
}
