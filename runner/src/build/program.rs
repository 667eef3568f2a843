//! An executable `NAME`, and the folder `NAME.libs` with its assemblies.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde_json::{Value, json};

use super::launcher;
use super::pipeline::Pipeline;
use super::steps::Assembly;
use crate::cache::Key;
use crate::error::{Context, Error, Result};
use crate::files;
use crate::load::Package;
use crate::toolchains::{Dotnet, MAJOR, check_for_dotnet};

const KIND: &str = "programs";

/// An executable in the cache. It runs from any folder, with any environment, and so does a copy of it.
#[derive(Debug, Clone)]
pub struct Program {
    pub executable: PathBuf,
    /// The file name of the assembly that holds `Main`.
    main: String,
}

/// The runtime's settings for converted programs. `docs/timing.md` gives the reasons.
pub fn runtime_settings(program: &Package) -> [(&'static str, &str); 10] {
    [
        ("System.GC.Concurrent", "false"),
        ("System.GC.ConserveMemory", "5"),
        ("System.GC.Gen0MaxBudget", "16777216"),
        ("System.GC.LOHThreshold", "2097152"),
        ("System.Globalization.Invariant", "true"),
        ("System.Runtime.TieredCompilation.CallCountingDelayMs", "1"),
        ("System.Runtime.TieredPGO", "true"),
        ("Gosharp.Godebug", &program.godebug),
        ("Gosharp.BuildInfo", &program.build_info),
        ("Gosharp.TestBinary", if program.label.ends_with(".test") { "1" } else { "0" }),
    ]
}

impl Program {
    /// The last of the assemblies holds `Main`.
    pub(super) fn link(
        pipeline: &Pipeline,
        package: &Package,
        name: &str,
        assemblies: &[Arc<Assembly>],
    ) -> Result<Self> {
        let (cache, toolchains) = (&pipeline.cache, &pipeline.toolchains);
        let main = &assemblies.last().expect("a program has a main package").name;
        let mut settings = Value::from_iter(runtime_settings(package));
        settings["Gosharp.GoRoot"] = toolchains.go.root.to_string_lossy().into();
        settings["Gosharp.GoVersion"] = toolchains.go.version.as_str().into();
        let framework = json!({"name": "Microsoft.NETCore.App", "version": format!("{MAJOR}.0.0")});
        let config = json!({"runtimeOptions": {"framework": framework, "configProperties": settings}}).to_string();

        let mut key = Key::builder();
        key.add(launcher::IMAGE).add(name).add(&config).add_all(assemblies.iter().map(|assembly| assembly.key));
        key.add_all([cache.root(), &toolchains.dotnet.root].map(|path| path.as_os_str().as_encoded_bytes()));
        let key = key.finish();
        let executable = cache.path(KIND, key).join(name);
        cache.get_or_fill(KIND, key, |folder| {
            let libs = libs_of(&folder.join(name));
            files::write(&config_of(&libs.join(main)), config)?;
            let nethost = libs.join(launcher::nethost());
            fs::copy(toolchains.dotnet.native.join(launcher::nethost()), &nethost).at(&nethost)?;
            for assembly in assemblies {
                let (from, to) = (assembly.file(), libs.join(&assembly.name));
                // A copy onto an earlier link would write into the cached assembly behind it.
                if to.exists() {
                    return Err(Error::internal(format_args!("two packages have the assembly {}", assembly.name)));
                }
                fs::hard_link(&from, &to).or_else(|_| fs::copy(&from, &to).map(drop)).at(&to)?;
            }
            launcher::write(&toolchains.dotnet, &folder.join(name), &libs_of(&executable).join(main))
        })?;
        Ok(Self { executable, main: main.clone() })
    }

    /// Copies the program out of the cache, in a form that can be moved. It replaces only an earlier program.
    pub fn export(&self, dotnet: &Dotnet, executable: &Path) -> Result<()> {
        let executable = &std::path::absolute(executable).at(executable)?;
        check_for_dotnet(executable).or_user("choose another output")?;
        let (folder, name) = self.check_destination(executable)?;
        fs::create_dir_all(folder).at(folder)?;
        let staging = tempfile::tempdir_in(folder).at(folder)?;
        let (from, staged) = (libs_of(&self.executable), staging.path().join(name));
        fs::create_dir(libs_of(&staged)).at(folder)?;
        for entry in from.read_dir().at(&from)? {
            let entry = entry.at(&from)?;
            fs::copy(entry.path(), libs_of(&staged).join(entry.file_name())).at(folder)?;
        }
        launcher::write(dotnet, &staged, &libs_of(name).join(&self.main))?;

        let libs = libs_of(executable);
        if libs.exists() {
            fs::remove_dir_all(&libs).at(&libs)?;
        }
        fs::rename(libs_of(&staged), &libs).at(&libs)?;
        fs::rename(&staged, executable).at(executable)
    }

    /// The folder and the name of a destination where nothing of the user's would be lost.
    fn check_destination<'a>(&self, executable: &'a Path) -> Result<(&'a Path, &'a Path)> {
        let refuse = |path: &Path, why| Error::user(format_args!("{} {why}: choose another output", path.display()));
        let parts = executable.parent().zip(executable.file_name().map(Path::new));
        let parts = parts.filter(|_| !executable.is_dir() && !executable.to_string_lossy().ends_with('/'));
        let parts = parts.ok_or_else(|| refuse(executable, "is a folder"))?;
        let is_replaceable = || files::read(executable).map(|old| matches!(old[..], [] | [0x7f, b'E', b'L', b'F', ..]));
        if executable.exists() && !(executable.is_file() && is_replaceable()?) {
            return Err(refuse(executable, "exists and is not an executable"));
        }
        let libs = libs_of(executable);
        if libs.exists() {
            let config = config_of(&libs.join(&self.main));
            for entry in libs.read_dir().at(&libs)? {
                let path = entry.at(&libs)?.path();
                let is_library =
                    path.extension().is_some_and(|ending| ending == "dll") || path.ends_with(launcher::nethost());
                if !config.is_file() || (path != config && !is_library) {
                    return Err(refuse(&libs, "holds files that gosharp did not write"));
                }
            }
        }
        Ok(parts)
    }
}

fn libs_of(executable: &Path) -> PathBuf {
    executable.with_added_extension("libs")
}

fn config_of(assembly: &Path) -> PathBuf {
    assembly.with_extension("runtimeconfig.json")
}
