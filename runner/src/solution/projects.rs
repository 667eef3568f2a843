//! MSBuild's files. Names in them come from import paths, which hold nothing that XML or MSBuild gives a meaning.

use gosharp_converter::assembly_name;

use crate::build::runtime_settings;
use crate::load::Package;
use crate::toolchains::MAJOR;

pub(super) const GOLIB: &str = "Golib";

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
        ("DebugType", "embedded"),
    ];
    document("<Project>", &properties, &[])
}

pub(super) fn golib() -> String {
    project(&[("Nullable", "enable")], &[])
}

pub(super) fn package(package: &Package, name: &str, imports: &[String]) -> String {
    let assembly = assembly_name(&package.path);
    let mut properties = vec![("WarningLevel", "0")];
    let references = [GOLIB].into_iter().chain(imports.iter().map(String::as_str));
    let mut items: Vec<_> =
        references.map(|name| format!("<ProjectReference Include=\"../{}\" />", path(name))).collect();
    if package.is_program() {
        properties.extend([("OutputType", "Exe"), ("AssemblyName", &assembly), ("PackageId", name)]);
        let setting = |(name, value)| {
            format!("<RuntimeHostConfigurationOption Include=\"{name}\" Value=\"{}\" />", literal(value))
        };
        items.extend(runtime_settings(package).map(setting));
    }
    project(&properties, &items)
}

/// A setting's text in MSBuild's escapes, which leave nothing for XML to read either.
fn literal(text: &str) -> String {
    let is_plain = |c: char| !c.is_ascii() || c.is_ascii_alphanumeric() || "=,.".contains(c);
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
