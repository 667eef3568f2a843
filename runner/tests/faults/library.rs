//! The CLR loads a type only when it is first used, so one that it refuses can hide in code that compiles.

use gosharp::build::{Builder, Compiler};
use gosharp::load::{LoosePackage, Target};
use gosharp::toolchains::{BUILD_TAGS, MAJOR};

use crate::own_cache::{TOOLCHAINS, block_on};
use crate::project::{Ended, Project};

/// Prints how many assemblies and types a folder has. It throws if any type does not load.
const LOADER: &str = r#"
int assemblies = 0, types = 0;
foreach (var file in System.IO.Directory.GetFiles(args[0], "*.dll"))
{
    assemblies++;
    types += System.Reflection.Assembly.LoadFrom(file).GetTypes().Length;
}
System.Console.Write($"{assemblies} {types}");
"#;

#[test]
fn every_type_of_the_standard_library_loads() {
    let list = ["list", "-tags", BUILD_TAGS, "-f", "{{if .GoFiles}}import _ \"{{.ImportPath}}\"{{end}}", "std"];
    let imports = Ended::of(TOOLCHAINS.go.command().args(list).current_dir("/")).success();
    let config = format!(
        r#"{{"runtimeOptions": {{"framework": {{"name": "Microsoft.NETCore.App", "version": "{MAJOR}.0.0"}}}}}}"#
    );
    let main = format!("package main\n{imports}\nfunc main() {{}}\n");
    let project = Project::warm(&[("main.go", &main), ("loader.cs", LOADER), ("loader.runtimeconfig.json", &config)]);

    let executable = block_on(async {
        let builder = Builder::open(None).await.unwrap();
        let references =
            ["System.Runtime.dll", "System.Console.dll"].map(|name| TOOLCHAINS.dotnet.references.join(name));
        let references = references.map(|path| format!("-reference:\"{}\"", path.display()));
        let arguments = [&["-out:loader.dll".into(), "loader.cs".into()], &references[..]].concat();
        Compiler::new(&TOOLCHAINS.dotnet, builder.cache())
            .compile(&project.path(""), &arguments)
            .await
            .unwrap()
            .unwrap();
        // A loose package may import internal ones.
        let target = Target::Loose(vec![LoosePackage { path: "main".into(), files: vec![project.path("main.go")] }]);
        builder.program(&target).await.unwrap().executable
    });
    let mut loader = TOOLCHAINS.dotnet.command();
    let counts =
        Ended::of(loader.arg(project.path("loader.dll")).arg(executable.with_added_extension("libs"))).success();
    let counts: Vec<usize> = counts.split(' ').map(|count| count.parse().unwrap()).collect();
    assert!(counts[0] >= imports.lines().count() && counts[1] > 5000, "{counts:?}");
}
