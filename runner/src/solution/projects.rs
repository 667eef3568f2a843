//! MSBuild's files. A project's name holds only letters, digits, `_` and `.`; any other text goes through `literal`.

use std::collections::BTreeSet;
use std::sync::Arc;

use gosharp_converter::assembly_name;

use crate::build::runtime_settings;
use crate::cache::Key;
use crate::load::{Package, closure};
use crate::toolchains::MAJOR;

pub(super) const GOLIB: &str = "Golib";

/// The longest name that NuGet takes for a package.
const LONGEST_ID: usize = 100;

/// No project needs a package, so restoring asks no server.
pub(super) const NUGET_CONFIG: &str = "\
<configuration>
  <packageSources>
    <clear />
  </packageSources>
</configuration>
";

/// Where a project's file is in the solution.
pub(super) fn path(name: &str) -> String {
    format!("{name}/{name}.csproj")
}

pub(super) fn solution(names: &[String]) -> String {
    let projects: String = names.iter().map(|name| format!("  <Project Path=\"{}\" />\n", path(name))).collect();
    format!("<Solution>\n{projects}</Solution>\n")
}

pub(super) fn shared_properties() -> String {
    let framework = format!("net{MAJOR}.0");
    let properties = [
        ("TargetFramework", &*framework),
        ("AllowUnsafeBlocks", "true"),
        ("Optimize", "true"),
        ("DebugSymbols", "true"),
        ("DebugType", "embedded"),
        ("GenerateDocumentationFile", "true"),
        // Go allows much that C# warns of, such as unreachable code or a name without a doc.
        ("WarningLevel", "0"),
        // The rules of a repository around the solution are not for converted code.
        ("ImportDirectoryBuildTargets", "false"),
        ("ImportDirectoryPackagesProps", "false"),
        ("DiscoverEditorConfigFiles", "false"),
        ("DiscoverGlobalAnalyzerConfigFiles", "false"),
        ("EnableSourceControlManagerQueries", "false"),
        ("RunAnalyzers", "false"),
    ];
    document("<Project>", &properties, &[])
}

pub(super) fn golib(gosharp: &str, go_version: &str) -> String {
    let setting = |name, value| format!("<AssemblyMetadata Include=\"Gosharp.{name}\" Value=\"{}\" />", literal(value));
    let properties = [("Description", "The runtime of converted Go code"), ("Nullable", "enable")];
    project(&properties, &[setting("Version", gosharp), setting("GoVersion", go_version), packed_licences("gosharp")])
}

/// `references` are the names of projects.
pub(super) fn package(package: &Package, name: &str, references: &[String]) -> String {
    let assembly = assembly_name(&package.path);
    let description = literal(&format!("The Go package {}, converted to C#", package.label));
    let id = package_id(name);
    let mut properties = vec![("Description", &*description)];
    let references = [GOLIB].into_iter().chain(references.iter().map(String::as_str));
    let mut items: Vec<_> =
        references.map(|name| format!("<ProjectReference Include=\"../{}\" />", path(name))).collect();
    if id != assembly {
        properties.push(("PackageId", &id));
    }
    if package.is_program() {
        properties.extend([("OutputType", "Exe"), ("AssemblyName", &assembly)]);
        let setting = |(name, value)| {
            format!("<RuntimeHostConfigurationOption Include=\"{name}\" Value=\"{}\" />", literal(value))
        };
        items.extend(runtime_settings(package).map(setting));
    } else {
        // Only an application needs a copy of every assembly below it.
        properties.extend([("GenerateDependencyFile", "false"), ("UseCommonOutputDirectory", "true")]);
    }
    items.extend(package.home.iter().map(|home| packed_licences(&home.name)));
    project(&properties, &items)
}

/// Has a library initialise itself on first use. A converted program does that for its packages, and so is built without.
/// Go allows nothing in a module's path or version that a C# string would have to escape.
pub(super) fn module_initialiser(package: &Arc<Package>, gosharp: &str) -> String {
    let homes = closure([package]).into_iter().filter_map(|package| package.home.as_ref());
    let versions: BTreeSet<_> =
        homes.filter(|home| !home.version.is_empty()).map(|home| (&*home.name, &*home.version)).collect();
    let expect = |(name, version)| format!("        Versions.Expect(\"{name}\", \"{version}\");\n");
    let expectations: String = [("gosharp", gosharp)].into_iter().chain(versions).map(expect).collect();
    let class = assembly_name(&package.path);
    format!(
        "\
static class ModuleInitialiser_ {{
    [ModuleInitializer]
    internal static void Run() {{
{expectations}        {class}.Load_();
    }}
}}
"
    )
}

fn package_id(name: &str) -> String {
    if name.len() <= LONGEST_ID {
        return name.to_owned();
    }
    let hash = &Key::of(name).to_string()[..8];
    format!("{}{hash}", &name[..LONGEST_ID - hash.len()])
}

fn packed_licences(home: &str) -> String {
    format!("<None Include=\"../licenses/{}/**\" Pack=\"true\" PackagePath=\"licenses/\" />", literal(home))
}

/// Text in MSBuild's escapes, which leave nothing for XML to read either.
fn literal(text: &str) -> String {
    let is_plain = |c: char| !c.is_ascii() || c.is_ascii_alphanumeric() || "=,./-_# ".contains(c);
    text.chars().map(|c| if is_plain(c) { c.to_string() } else { format!("%{:02X}", c as u32) }).collect()
}

fn project(properties: &[(&str, &str)], items: &[String]) -> String {
    document("<Project Sdk=\"Microsoft.NET.Sdk\">", properties, items)
}

fn document(opening: &str, properties: &[(&str, &str)], items: &[String]) -> String {
    let properties: Vec<_> = properties.iter().map(|(name, value)| format!("<{name}>{value}</{name}>")).collect();
    format!("{opening}\n{}{}</Project>\n", group("PropertyGroup", &properties), group("ItemGroup", items))
}

fn group(tag: &str, lines: &[String]) -> String {
    if lines.is_empty() { String::new() } else { format!("  <{tag}>\n    {}\n  </{tag}>\n", lines.join("\n    ")) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_holds_nothing_for_msbuild_or_xml() {
        assert_eq!(literal("a/b $(x) %41 @(y);*?'\"<&>"), "a/b %24%28x%29 %2541 %40%28y%29%3B%2A%3F%27%22%3C%26%3E");
    }

    #[test]
    fn long_names_give_ids_that_fit_and_differ() {
        let [a, b] = ["a", "b"].map(|end| package_id(&("x".repeat(LONGEST_ID) + end)));
        assert!(a != b && a.len() == LONGEST_ID);
    }
}
