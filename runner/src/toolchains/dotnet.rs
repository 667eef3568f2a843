//! A .NET SDK.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::error::{Error, Result};

/// The major version that converted code targets.
pub const MAJOR: u32 = 10;

#[derive(Debug, Clone)]
pub struct Dotnet {
    /// The folder that holds `dotnet`.
    pub root: PathBuf,
    /// The SDK's version, as in `10.0.401`.
    pub version: String,
    /// The framework's reference assemblies.
    pub references: PathBuf,
    /// The libraries for native programs that host .NET.
    pub native: PathBuf,
}

impl Dotnet {
    /// The first SDK of the right version on PATH. A `dotnet` outside its root, such as a script, is asked for it.
    pub(super) fn on_path() -> Option<Self> {
        which::which_all("dotnet").ok()?.find_map(|program| {
            Self::at(program.canonicalize().ok()?.parent()?).or_else(|| {
                let sdks = duct::cmd!(&program, "--list-sdks").stderr_null().read().ok()?;
                sdks.lines().find_map(|line| Self::at(Path::new(line.split_once('[')?.1.strip_suffix(']')?).parent()?))
            })
        })
    }

    /// The newest SDK of the right major version in a .NET root.
    pub(super) fn at(root: &Path) -> Option<Self> {
        let root = root.canonicalize().ok()?;
        let version = newest(&root.join("sdk"))?;
        newest(&root.join("shared/Microsoft.NETCore.App"))?;
        let pack = |name: &str| {
            let versions = root.join("packs").join(name);
            Some(versions.join(newest(&versions)?))
        };
        let references = pack("Microsoft.NETCore.App.Ref")?.join(format!("ref/net{MAJOR}.0"));
        // A distribution's build of the SDK has the distribution in this pack's name.
        let mut packs =
            fs::read_dir(root.join("packs")).ok()?.filter_map(|pack| pack.ok()?.file_name().into_string().ok());
        let native = packs.find_map(|name| {
            let platform = name.strip_prefix("Microsoft.NETCore.App.Host.").filter(|name| name.ends_with("-x64"))?;
            Some(pack(&name)?.join("runtimes").join(platform).join("native"))
        })?;
        Some(Self { root, version, references, native })
    }

    /// `dotnet`, with no need of ICU and no telemetry.
    pub fn command(&self) -> Command {
        let mut command = Command::new(self.root.join("dotnet"));
        command.env("DOTNET_ROOT", &self.root).envs([
            ("DOTNET_SYSTEM_GLOBALIZATION_INVARIANT", "1"),
            ("DOTNET_CLI_TELEMETRY_OPTOUT", "1"),
            ("DOTNET_NOLOGO", "1"),
        ]);
        command
    }

    /// A file of the SDK.
    pub fn sdk_file(&self, name: &str) -> PathBuf {
        self.root.join("sdk").join(&self.version).join(name)
    }
}

/// Refuses a path under which .NET finds no assembly: it keeps theirs as text, in a list with colons between.
pub fn check_for_dotnet(path: &Path) -> Result<()> {
    match path.to_str() {
        Some(text) if !text.contains(':') => Ok(()),
        _ => {
            Err(Error::user(format_args!(".NET runs nothing from {}: it has a colon or is not UTF-8", path.display())))
        }
    }
}

/// The highest release of the major version among a folder's names.
fn newest(folder: &Path) -> Option<String> {
    fs::read_dir(folder)
        .ok()?
        .filter_map(|entry| {
            let name = entry.ok()?.file_name().into_string().ok()?;
            let numbers: Vec<u32> = name.split('.').map(|part| part.parse().ok()).collect::<Option<_>>()?;
            (numbers[0] == MAJOR).then_some((numbers, name))
        })
        .max()
        .map(|(_, name)| name)
}
