//! Modules' packages that still hold assembly under the build's tags. Each takes the Go files that it has for a
//! machine without assembly, or is refused.

use std::collections::{BTreeSet, HashSet};
use std::sync::LazyLock;

use regex::bytes::Regex;

use super::chain;
use super::listing::{Listed, ListedError, Lister, without_variant};
use super::overlay::Overlay;
use crate::build::BuildError;
use crate::error::Result;
use crate::files;

/// It has amd64's word size and byte order, and next to no one writes assembly for it.
const PLAIN_ARCHITECTURE: &str = "mips64le";
const ITS_FAMILY: &str = "mips";

/// Changes a listing, which was made with these flags, so that no package needs assembly or else has an error.
pub(super) async fn take_twins(
    lister: &Lister<'_>,
    flags: &[&str],
    overlay: &Overlay,
    listing: &mut Vec<Listed>,
) -> Result<(), BuildError> {
    let mut checked = 0;
    while checked < listing.len() {
        let mut needy = Vec::new();
        for (index, listed) in listing.iter().enumerate().skip(checked) {
            if !listed.standard && overlay.of_module_package(without_variant(&listed.import_path)).is_empty() {
                needy.extend(assembly_function(listed)?.map(|function| (index, function)));
            }
        }
        checked = listing.len();
        if needy.is_empty() {
            break;
        }
        let paths: BTreeSet<_> = needy.iter().map(|(index, _)| without_variant(&listing[*index].import_path)).collect();
        let paths: Vec<_> = paths.into_iter().map(str::to_owned).collect();
        let plain_lister = Lister { environment: &[("GOARCH", PLAIN_ARCHITECTURE)], ..*lister };
        let test = if flags.contains(&"-test") { "-test" } else { "-test=false" };
        let twins = plain_lister.list(&[test], &paths).await?;
        for (index, function) in needy {
            replace(listing, index, &function, &twins)?;
        }

        // A twin may have imports of its own, and those may hold assembly in turn.
        let known: HashSet<_> = listing.iter().map(|listed| listed.import_path.clone()).collect();
        let imports = listing.iter().flat_map(Listed::spelled_imports).map(|(_, id)| id);
        let new: Vec<_> = imports.filter(|id| !known.contains(*id)).map(str::to_owned).collect();
        if !new.is_empty() {
            let more = lister.list(&[flags, &["-test=false"]].concat(), &new).await?;
            let more = more.into_iter().filter(|listed| !known.contains(&listed.import_path));
            listing.extend(more.map(|listed| Listed { dep_only: true, ..listed }));
        }
    }
    Ok(())
}

fn replace(listing: &mut [Listed], index: usize, function: &str, twins: &[Listed]) -> Result<()> {
    let id = listing[index].import_path.clone();
    let path = without_variant(&id);
    let twin_of = |id: &str| twins.iter().find(|twin| twin.import_path == id);
    let is_portable = |twin: &&Listed| twin.error.is_none() && !twin.go_files.iter().any(|it| it.contains(ITS_FAMILY));
    match twin_of(&id).or_else(|| twin_of(path)).filter(is_portable) {
        Some(twin) if assembly_function(twin)?.is_none() => {
            // A package's tests go with it, since some may be for the assembly alone.
            let tests = [format!("{path}_test [{path}.test]"), format!("{path}.test")];
            let tests = tests.iter().filter(|_| listing[index].for_test == path).filter_map(|id| twin_of(id));
            let others: Vec<_> = tests.collect();
            adopt(listing, index, twin);
            for twin in others {
                if let Some(index) = listing.iter().position(|listed| listed.import_path == twin.import_path) {
                    adopt(listing, index, twin);
                }
            }
        }
        _ => {
            let chain = chain::describe(listing, &id);
            let why = format!("{path} needs assembly, which gosharp does not convert: {function} has no twin in Go");
            listing[index].error.get_or_insert(ListedError::new(format!("{why}\n{chain}")));
        }
    }
    Ok(())
}

/// Gives a record the files and imports of its twin. Imports that the listing has as a test's variants stay those.
fn adopt(listing: &mut [Listed], index: usize, twin: &Listed) {
    let listed = &listing[index];
    let suffix = match listed.import_path.find(" [") {
        Some(at) => listed.import_path[at..].to_owned(),
        None => format!(" [{}]", listed.import_path),
    };
    let import_map = twin.spelled_imports().map(|(spelling, id)| {
        let variant = format!("{}{suffix}", without_variant(id));
        let is_listed = listing.iter().any(|listed| listed.import_path == variant);
        (spelling.to_owned(), if is_listed { variant } else { without_variant(id).to_owned() })
    });
    listing[index] = Listed {
        import_path: listed.import_path.clone(),
        for_test: listed.for_test.clone(),
        dep_only: listed.dep_only,
        imports: Vec::new(),
        import_map: import_map.collect(),
        ..twin.clone()
    };
}

/// A function that the Go files declare and the assembly defines, as in `Sum in sum_amd64.s`.
fn assembly_function(listed: &Listed) -> Result<Option<String>> {
    static DEFINED: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"(?m)^\s*TEXT\s+\S*·(\w+)").expect("the pattern is valid"));
    for file in &listed.s_files {
        let sources = listed.go_files.iter().map(|name| files::read(&listed.dir.join(name)));
        let sources = sources.collect::<Result<Vec<_>>>()?.concat();
        for found in DEFINED.captures_iter(&files::read(&listed.dir.join(file))?) {
            let name = String::from_utf8_lossy(&found[1]);
            if memchr::memmem::find(&sources, format!("\nfunc {name}(").as_bytes()).is_some() {
                return Ok(Some(format!("{name} in {file}")));
            }
        }
    }
    Ok(None)
}
