//! Which files a solution holds: a folder for each project, and the licences.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use gosharp_converter::{SourceFile, assembly_name};

use super::projects::{self, GOLIB};
use crate::embedded::Sources;
use crate::error::{Context, Result};
use crate::files;
use crate::load::{Home, Package};

/// Contents by slash-separated name.
pub type Files = BTreeMap<String, Vec<u8>>;

const LICENCE_PREFIXES: [&str; 6] = ["LICENSE", "LICENCE", "UNLICENSE", "COPYING", "NOTICE", "PATENTS"];

pub fn layout(packages: Vec<(Arc<Package>, Vec<SourceFile>)>) -> Result<Files> {
    let mut files = Files::new();
    let mut add = |name: String, content: Vec<u8>| files.insert(name, content);
    for (name, text) in Sources::golib().0 {
        add(format!("{GOLIB}/{name}"), text.into());
    }
    add(projects::path(GOLIB), projects::golib().into());
    add("licenses/gosharp/LICENSE".into(), include_bytes!("../../../LICENSE").into());
    add("Directory.Build.props".into(), projects::shared_properties().into());
    add("NuGet.config".into(), projects::NUGET_CONFIG.into());

    let mut names = vec![GOLIB.to_owned()];
    let mut homes = BTreeSet::new();
    for (package, sources) in packages {
        let name = project_name(&package);
        let imports: Vec<_> = package.imports.values().map(|import| project_name(import)).collect();
        add(projects::path(&name), projects::package(&package, &name, &imports).into());
        for source in sources {
            add(format!("{name}/{}", source.name), source.text.into());
        }
        names.push(name);
        homes.extend(package.home.clone());
    }
    add("Converted.slnx".into(), projects::solution(&names).into());
    for home in &homes {
        files.extend(licences(home)?);
    }
    Ok(files)
}

/// The assembly's name, except for programs: those all have the same one.
fn project_name(package: &Package) -> String {
    assembly_name(&package.label)
}

fn licences(Home { name, dir }: &Home) -> Result<Files> {
    let mut found = Files::new();
    for entry in dir.read_dir().at(dir)? {
        let entry = entry.at(dir)?;
        let file = entry.file_name().to_string_lossy().into_owned();
        let is_licence = LICENCE_PREFIXES.iter().any(|prefix| file.to_uppercase().starts_with(prefix));
        if is_licence && !file.ends_with(".go") && entry.path().is_file() {
            found.insert(format!("licenses/{name}/{file}"), files::read(&entry.path())?);
        }
    }
    Ok(found)
}
