//! Lists packages that are given by their files, as `go list` would if they were in a module.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use super::LoosePackage;
use super::listing::{Listed, Lister};
use crate::build::BuildError;
use crate::error::Error;

/// The packages' records, and the import paths that are left for the standard library to provide.
pub(super) async fn describe(
    lister: &Lister<'_>,
    packages: &[LoosePackage],
) -> Result<(Vec<Listed>, Vec<String>), BuildError> {
    let mut described = Vec::new();
    let mut others = BTreeSet::from(["runtime".to_owned()]);
    for (index, package) in packages.iter().enumerate() {
        let go_files: Vec<_> = package.files.iter().map(|file| file.to_string_lossy().into_owned()).collect();
        let found = lister.list(&[], &go_files).await?.pop();
        let mut found =
            found.ok_or_else(|| Error::internal(format_args!("go list says nothing of {}", package.path)))?;
        // Here a file whose name ends in `_test.go` is like any other.
        found.imports = [&found.imports[..], &found.test_imports, &found.x_test_imports].concat();
        let mut import_map = BTreeMap::new();
        for (spelling, _) in found.spelled_imports() {
            let sibling = packages[..index].iter().rfind(|sibling| means(spelling, &sibling.path));
            if sibling.is_none() {
                others.insert(spelling.to_owned());
            }
            import_map.insert(spelling.to_owned(), sibling.map_or(spelling, |sibling| &sibling.path).to_owned());
        }
        described.push(Listed {
            import_path: package.path.clone(),
            name: if package.path == "main" { found.name } else { String::new() },
            default_godebug: found.default_godebug,
            go_files,
            import_map,
            ..Listed::default()
        });
    }
    Ok((described, others.into_iter().collect()))
}

fn means(spelling: &str, path: &str) -> bool {
    Path::new(path).ends_with(spelling.strip_prefix("./").unwrap_or(spelling))
}
