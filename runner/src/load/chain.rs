//! How a build came to need a package.

use std::collections::{HashMap, HashSet, VecDeque};

use super::listing::{Listed, without_variant};

/// The shortest chain of imports from a package that was named to this one, as indented lines.
pub(super) fn describe(listing: &[Listed], id: &str) -> String {
    let by_id: HashMap<_, _> = listing.iter().map(|listed| (listed.import_path.as_str(), listed)).collect();
    let named = listing.iter().filter(|listed| !listed.dep_only);
    let mut chains: VecDeque<_> = named.map(|listed| vec![listed.import_path.as_str()]).collect();
    let mut seen = HashSet::new();
    while let Some(chain) = chains.pop_front() {
        let last = chain[chain.len() - 1];
        if last == id {
            let paths: Vec<_> = chain.into_iter().map(without_variant).collect();
            return format!("\tpackage {}", paths.join("\n\timports "));
        }
        let imports = by_id.get(last).into_iter().flat_map(|listed| listed.spelled_imports());
        let new = imports.filter(|(_, import)| seen.insert(*import));
        chains.extend(new.map(|(_, import)| [&chain[..], &[import]].concat()));
    }
    format!("\tpackage {}", without_variant(id))
}
