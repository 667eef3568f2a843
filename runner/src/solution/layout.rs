//! Which files a solution holds: a folder for each project, and the licences.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::sync::Arc;

use gosharp_converter::{SourceFile, assembly_name};

use super::projects::{self, GOLIB};
use crate::cache::Key;
use crate::embedded::Sources;
use crate::error::{Context, Result};
use crate::files;
use crate::load::{Home, Package, closure};

/// Contents by slash-separated name.
pub type Files = BTreeMap<String, Vec<u8>>;

const LICENCE_PREFIXES: [&str; 6] = ["LICENSE", "LICENCE", "UNLICENSE", "COPYING", "NOTICE", "PATENTS"];

/// Go ignores files whose names begin with `_`, so no converted file has these.
const MODULE_INITIALISER: &str = "_library.cs";
const HOSTING: &str = "_hosting.cs";

/// Any package can panic, so a library needs this one even if it does not import it.
pub const RUNTIME: &str = "runtime";

/// The packages hold all that they import, and `RUNTIME`.
pub fn layout(packages: Vec<(Arc<Package>, Vec<SourceFile>)>, go_version: &str) -> Result<Files> {
    let mut files = Files::new();
    for (home, folder) in packages.iter().flat_map(|(package, _)| licence_folders(package)).collect::<BTreeSet<_>>() {
        files.extend(licences(home, folder)?);
    }
    let mut add = |name: String, content: Vec<u8>| files.insert(name, content);
    let golib = Sources::golib();
    let build = Key::builder().add(golib.digest()).add(env!("GOSHARP_CONVERTER_HASH")).finish().to_string();
    let gosharp = format!("{}+{}", env!("CARGO_PKG_VERSION"), &build[..8]);
    for (name, text) in golib.0 {
        add(format!("{GOLIB}/{name}"), text.into());
    }
    add(projects::path(GOLIB), projects::golib(&gosharp, go_version).into());
    add("licenses/gosharp/LICENSE".into(), include_bytes!("../../../LICENSE").into());
    add("Directory.Build.props".into(), projects::shared_properties().into());
    add("NuGet.config".into(), projects::NUGET_CONFIG.into());

    let runtime = packages.iter().map(|(package, _)| package).filter(|package| package.path == RUNTIME);
    let below_runtime: BTreeSet<String> = closure(runtime).into_iter().map(|package| package.path.clone()).collect();
    let hosting = Sources::hosting().0;
    let mut names = vec![GOLIB.to_owned()];
    for (package, sources) in packages {
        let name = project_name(&package);
        let mut references: BTreeSet<_> = package.imports.values().map(|import| project_name(import)).collect();
        references.extend((!below_runtime.contains(&package.path)).then(|| assembly_name(RUNTIME)));
        add(projects::path(&name), projects::package(&package, &name, &Vec::from_iter(references)).into());
        for source in sources {
            add(format!("{name}/{}", source.name), source.text.into());
        }
        if !package.is_program() {
            add(format!("{name}/{MODULE_INITIALISER}"), projects::module_initialiser(&package, &gosharp).into());
        }
        if let Some(text) = hosting.get(&format!("{}.cs", package.path)) {
            add(format!("{name}/{HOSTING}"), text.to_vec());
        }
        names.push(name);
    }
    // In an order that does not depend on the target's.
    names.sort();
    add("Converted.slnx".into(), projects::solution(&names).into());
    Ok(files)
}

/// Where a package's project is in the solution.
pub fn project_file(package: &Package) -> String {
    projects::path(&project_name(package))
}

/// The assembly's name, except for programs: those all have the same one.
fn project_name(package: &Package) -> String {
    assembly_name(&package.label)
}

/// The root of a package's module, and each folder from there to the package: copied code keeps its licence beside it.
fn licence_folders(package: &Package) -> Vec<(&Home, &Path)> {
    let Some(home) = &package.home else { return vec![] };
    let folders = package.files.iter().filter(|file| !file.overlay).flat_map(|file| file.path.ancestors().skip(1));
    folders.filter(|folder| folder.starts_with(&home.dir)).chain([&*home.dir]).map(|folder| (home, folder)).collect()
}

fn licences(home: &Home, dir: &Path) -> Result<Files> {
    let place = Path::new("licenses").join(&home.name).join(dir.strip_prefix(&home.dir).unwrap_or(dir));
    let mut found = Files::new();
    for entry in dir.read_dir().at(dir)? {
        let entry = entry.at(dir)?;
        let file = entry.file_name().to_string_lossy().into_owned();
        let is_licence = LICENCE_PREFIXES.iter().any(|prefix| file.to_uppercase().starts_with(prefix));
        if is_licence && !file.ends_with(".go") && entry.path().is_file() {
            found.insert(place.join(file).to_string_lossy().into_owned(), files::read(&entry.path())?);
        }
    }
    Ok(found)
}
