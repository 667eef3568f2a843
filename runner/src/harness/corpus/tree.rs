//! Reading folders of Go source.

use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use regex::bytes::Regex;

use crate::error::{Context, Result};

/// A folder's entries by name, without those that Go ignores.
pub fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in folder.read_dir().at(folder)? {
        let entry = entry.at(folder)?;
        let name = entry.file_name();
        if !matches!(name.as_encoded_bytes(), [b'.' | b'_', ..] | b"testdata") {
            paths.push(entry.path());
        }
    }
    paths.sort();
    Ok(paths)
}

pub fn is_go_file(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension == "go") && path.is_file()
}

pub fn package_name(source: &[u8]) -> Option<String> {
    static CLAUSE: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"\A\u{feff}?(?-u:\s|//[^\n]*|/\*(?s:.*?)\*/)*package\s+(\w+)").expect("the pattern is valid")
    });
    Some(String::from_utf8_lossy(&CLAUSE.captures(source)?[1]).into_owned())
}

/// A path as the name of a case.
pub fn name_below(root: &Path, path: &Path) -> String {
    path.strip_prefix(root).unwrap_or(path).to_string_lossy().into_owned()
}
