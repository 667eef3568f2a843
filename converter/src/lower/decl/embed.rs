//! Gives `//go:embed` variables their files, as data in the assembly.
//!
//! ```text
//! //go:embed hello.txt
//! var greeting string         S("hello\n"u8)
//! ```

use std::collections::BTreeMap;

use crate::cs;
use crate::lower::Lower;
use crate::tree::*;

impl Lower<'_> {
    pub(super) fn embedded(&mut self, ty: TypeId, directives: &[String]) -> Option<cs::Expr> {
        let patterns: Vec<String> =
            directives.iter().filter_map(|line| line.strip_prefix("go:embed")).flat_map(patterns).collect();
        if patterns.is_empty() {
            return None;
        }
        let embeds = self.embeds;
        let files: BTreeMap<&str, &[u8]> = patterns
            .iter()
            .filter_map(|pattern| embeds.get(pattern))
            .flatten()
            .map(|(name, data)| (&**name, &**data))
            .collect();
        let only = files.values().next().filter(|_| files.len() == 1).map(|data| self.string(data));
        Some(match (self.go.core(ty), only) {
            (Type::Struct(_), _) => self.file_system(ty, &files),
            (Type::Slice(_), Some(text)) => self.string_to_slice(text, ty),
            (_, Some(text)) => self.wrap(text, ty),
            (_, None) => self.unsupported("a //go:embed of a string or bytes that does not match exactly one file"),
        })
    }

    /// An `embed.FS` lists its files and folders by folder, then by name. A folder's name ends in `/`.
    fn file_system(&mut self, ty: TypeId, files: &BTreeMap<&str, &[u8]>) -> cs::Expr {
        let mut entries = BTreeMap::new();
        for (&name, &data) in files {
            let folders = name.match_indices('/').map(|(end, _)| (&name[..=end], &[][..]));
            for (name, data) in folders.chain([(name, data)]) {
                let path = name.trim_end_matches('/');
                entries.insert(path.rsplit_once('/').unwrap_or((".", path)), (name, data));
            }
        }
        let entry = self.go.element(self.go.fields(ty)[0].ty);
        let entry = self.ty(entry);
        let set = |field: &str, value: cs::Expr| cs::Expr::name(field).assign(value);
        let entries = entries.values().map(|(name, data)| {
            cs::Expr::New(
                entry.clone(),
                vec![],
                vec![set("name", self.string(name.as_bytes())), set("data", self.string(data))],
            )
        });
        let list = self.builtin("New").call([self.slice_of(entry.clone(), entries.collect())]);
        cs::Expr::New(self.ty(ty), vec![], vec![set("files", list)])
    }
}

/// Splits a directive's arguments, which may be quoted as Go strings.
fn patterns(mut rest: &str) -> Vec<String> {
    let mut all = vec![];
    loop {
        rest = rest.trim_start();
        let mut quoted = serde_json::Deserializer::from_str(rest).into_iter::<String>();
        let (pattern, after) = match rest.chars().next() {
            None => return all,
            Some('"') if let Some(Ok(pattern)) = quoted.next() => (pattern, &rest[quoted.byte_offset()..]),
            Some(first) => {
                let split = if first == '`' { rest[1..].split_once('`') } else { rest.split_once(char::is_whitespace) };
                let (pattern, after) = split.unwrap_or((rest, ""));
                (pattern.to_owned(), after)
            }
        };
        all.push(pattern);
        rest = after;
    }
}
