//! Assemblies. A compile is keyed on its C# and on the *reference* assemblies below it, which an edit to a
//! function's body leaves the same.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{Conversion, diagnostics};
use crate::build::memo::Stop;
use crate::build::pipeline::Pipeline;
use crate::cache::Key;
use crate::embedded::Sources;
use crate::error::{Context, Error, Result, check_room};
use crate::files;
use crate::load::Package;

const KIND: &str = "assemblies";
const REFERENCE_DIGEST: &str = "reference.json";

const COMMON_FLAGS: &[&str] = &[
    "-nologo",
    "-noconfig",
    "-nostdlib",
    "-utf8output",
    "-preferreduilang:en-US",
    "-codepage:65001",
    "-langversion:14",
    "-unsafe",
    "-checked-",
    "-optimize",
    "-deterministic",
    "-debug:embedded",
];

/// The parts of the framework that converted code may name. Each one more slows every compile.
const CONVERTED_FRAMEWORK: &[&str] =
    &["System.Runtime.dll", "System.Memory.dll", "System.Runtime.InteropServices.dll", "System.Threading.dll"];

pub struct Assembly {
    pub key: Key,
    /// The file's name, as in `Golib.dll`.
    pub name: String,
    /// Whether it was compiled just now.
    pub fresh: bool,
    folder: PathBuf,
    reference_digest: Key,
}

/// One run of the compiler.
struct Job<'a> {
    name: String,
    folder: &'a Path,
    files: &'a [String],
    text_digest: Key,
    flags: &'a [&'a str],
    /// None for all of it.
    framework: Option<&'a [&'a str]>,
    references: &'a [Arc<Assembly>],
}

pub async fn compile_golib(pipeline: Arc<Pipeline>) -> Result<Assembly, Stop> {
    let sources = Sources::golib();
    let job = Job {
        name: "Golib".into(),
        folder: &sources.unpack(&pipeline.cache)?,
        files: &sources.0.keys().cloned().collect::<Vec<_>>(),
        text_digest: sources.digest(),
        flags: &["-target:library", "-nullable:enable", "-warnaserror"],
        framework: None,
        references: &[],
    };
    Ok(job.run(&pipeline).await?.map_err(|errors| Error::internal(format_args!("golib does not compile\n{errors}")))?)
}

pub async fn compile_package(
    pipeline: &Pipeline,
    package: &Package,
    conversion: &Conversion,
    references: &[Arc<Assembly>],
) -> Result<Assembly, Stop> {
    let job = Job {
        name: gosharp_converter::assembly_name(&package.path),
        folder: &conversion.folder,
        files: &conversion.summary.files,
        text_digest: conversion.summary.text_digest,
        // Without `-debug+` a value may stay on the IL stack into the next statement, whose line the JIT then forgets.
        flags: &[if package.is_program() { "-target:exe" } else { "-target:library" }, "-warn:0", "-debug+"],
        framework: Some(CONVERTED_FRAMEWORK),
        references,
    };
    match job.run(pipeline).await? {
        Ok(assembly) => Ok(assembly),
        Err(errors) => Err(diagnostics::failure(&package.path, &errors, job.folder, &conversion.sources()?).into()),
    }
}

impl Job<'_> {
    /// The inner error is what the compiler printed.
    async fn run(&self, pipeline: &Pipeline) -> Result<Result<Assembly, String>> {
        let (cache, dotnet) = (&pipeline.cache, &pipeline.toolchains.dotnet);
        let mut key = Key::builder();
        key.add(&dotnet.version).add_all(COMMON_FLAGS).add_all(self.flags).add_all(self.framework.unwrap_or_default());
        key.add(dotnet.references.as_os_str().as_encoded_bytes()).add(&self.name).add(self.text_digest);
        let key = key.add_all(self.references.iter().map(|assembly| assembly.reference_digest)).finish();
        let name = format!("{}.dll", self.name);
        let open = |folder: PathBuf, fresh| {
            let reference_digest = files::read_json(&folder.join(REFERENCE_DIGEST))?;
            Ok(Ok(Assembly { key, name: name.clone(), fresh, folder, reference_digest }))
        };
        if let Some(folder) = cache.get(KIND, key) {
            return open(folder, false);
        }

        let _slot = pipeline.slot().await;
        // Another process may have been at the same work meanwhile.
        if let Some(folder) = cache.get(KIND, key) {
            return open(folder, false);
        }
        let scratch = cache.scratch()?;
        let (out, reference) = (scratch.path().join(&name), reference_in(scratch.path()));
        let arguments = self.arguments(&dotnet.references, &out, &reference)?;
        if let Err(errors) = pipeline.compiler.compile(self.folder, &arguments).await? {
            check_room(&errors)?;
            return Ok(Err(errors));
        }
        files::write_json(&scratch.path().join(REFERENCE_DIGEST), &Key::of(files::read(&reference)?))?;
        open(cache.put(KIND, key, scratch)?, true)
    }

    fn arguments(&self, framework: &Path, out: &Path, reference: &Path) -> Result<Vec<String>> {
        let mut references: Vec<_> = match self.framework {
            Some(names) => names.iter().map(|name| framework.join(name)).collect(),
            None => assemblies_in(framework)?,
        };
        references.extend(self.references.iter().map(|assembly| reference_in(&assembly.folder)));
        let mapped = self.folder.to_string_lossy().replace(',', ",,").replace('=', "==");
        // Not every path can be spelled in these flags, so the cache's own is left out.
        let short = |path: &Path| match self.folder.ancestors().nth(2).and_then(|top| path.strip_prefix(top).ok()) {
            Some(inside) => quoted(&format!("../../{}", inside.display())),
            None => quoted(&path.to_string_lossy()),
        };

        let mut arguments: Vec<_> = COMMON_FLAGS.iter().chain(self.flags).map(|flag| flag.to_string()).collect();
        arguments.push(format!("-pathmap:{}", quoted(&format!("{mapped}={}", self.name))));
        arguments.push(format!("-out:{}", short(out)));
        arguments.push(format!("-refout:{}", short(reference)));
        arguments.extend(references.iter().map(|path| format!("-reference:{}", short(path))));
        arguments.extend(self.files.iter().map(|name| quoted(&format!("./{name}"))));
        Ok(arguments)
    }
}

impl Assembly {
    pub fn file(&self) -> PathBuf {
        self.folder.join(&self.name)
    }
}

/// The compiler reads quotes and backslashes as Windows does: backslashes escape only before a quote.
fn quoted(text: &str) -> String {
    let parts: Vec<_> =
        text.split('"').map(|part| part.to_owned() + &part[part.trim_end_matches('\\').len()..]).collect();
    format!("\"{}\"", parts.join("\\\""))
}

fn reference_in(folder: &Path) -> PathBuf {
    folder.join("reference.dll")
}

fn assemblies_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries = folder.read_dir().at(folder)?.map(|entry| Ok(entry.at(folder)?.path()));
    let mut paths = entries.collect::<Result<Vec<_>>>()?;
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "dll"));
    paths.sort();
    Ok(paths)
}
