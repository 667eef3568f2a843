//! What `debug.ReadBuildInfo` reads, in the form of `debug.BuildInfo.String`. `go list` does not give it.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::Arc;

use super::listing::{Listed, Module};

/// The build information of a program, or of a test's main package.
pub(super) fn describe(main: &Listed, listed: &HashMap<String, Arc<Listed>>, tags: &str) -> String {
    // The tests of a program have that program's.
    let tested = main.import_path.strip_suffix(".test").and_then(|path| listed.get(path));
    let tested = tested.filter(|tested| tested.name == "main" && tested.default_godebug == main.default_godebug);
    let main = tested.map_or(main, Arc::as_ref);

    let mut text = format!("path\t{}\n", main.import_path);
    text.extend(main.module.iter().map(|module| line("mod", module)));
    // Go describes a test's main package before it knows that package's imports.
    let is_test = main.import_path.strip_suffix(".test").is_some_and(|path| listed.contains_key(path));
    let mut modules = if is_test { BTreeMap::new() } else { modules_below(main, listed) };
    modules.retain(|path, _| main.module.as_ref().is_none_or(|own| own.path != *path));
    text.extend(modules.values().map(|module| line("dep", module)));
    let settings = [
        ("-buildmode", "exe"),
        ("-compiler", "gc"),
        ("-tags", tags),
        ("DefaultGODEBUG", &main.default_godebug),
        ("CGO_ENABLED", "0"),
        ("GOARCH", "amd64"),
        ("GOOS", "linux"),
        ("GOAMD64", "v1"),
    ];
    let settings = settings.iter().filter(|(_, value)| !value.is_empty());
    text.extend(settings.map(|(name, value)| format!("build\t{name}={value}\n")));
    text
}

fn modules_below<'a>(main: &'a Listed, listed: &'a HashMap<String, Arc<Listed>>) -> BTreeMap<&'a str, &'a Module> {
    let (mut modules, mut seen, mut waiting) = (BTreeMap::new(), HashSet::new(), vec![main]);
    while let Some(package) = waiting.pop() {
        modules.extend(package.module.iter().map(|module| (module.path.as_str(), module)));
        let imports = package.spelled_imports().filter(|(_, id)| seen.insert(*id));
        waiting.extend(imports.filter_map(|(_, id)| listed.get(id)).map(Arc::as_ref));
    }
    modules
}

fn line(word: &str, module: &Module) -> String {
    let Module { path, version, sum, .. } = module;
    let version = if version.is_empty() { "(devel)" } else { version };
    match &module.replace {
        Some(replacement) => format!("{word}\t{path}\t{version}\n{}\n", line("=>", replacement)),
        None => format!("{word}\t{path}\t{version}\t{sum}\n"),
    }
}
