//! A Go toolchain.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

/// The release series that the overlays are written for.
pub const SERIES: &str = "1.26";

/// The build tags of both sides, as `-tags` takes them.
pub const BUILD_TAGS: &str = "purego,math_big_pure_go";

#[derive(Debug, Clone)]
pub struct Go {
    /// GOROOT.
    pub root: PathBuf,
    /// As in `go1.26.3`.
    pub version: String,
}

impl Go {
    /// The first toolchain of the right series on PATH. A `go` outside its GOROOT, such as a shim, is asked for it.
    pub(super) fn on_path() -> Option<Self> {
        which::which_all("go").ok()?.find_map(|program| {
            Self::at(program.canonicalize().ok()?.parent()?.parent()?).or_else(|| {
                let asked = duct::cmd!(&program, "env", "GOROOT").env("GOTOOLCHAIN", "local").stderr_null();
                Self::at(Path::new(&asked.read().ok()?))
            })
        })
    }

    /// The toolchain in a GOROOT, if it is of the right series.
    pub(super) fn at(root: &Path) -> Option<Self> {
        let version = fs::read_to_string(root.join("VERSION")).ok()?.lines().next()?.to_owned();
        let go = Self { root: root.canonicalize().ok()?, version };
        (go.version.starts_with(&format!("go{SERIES}.")) && go.program().is_file()).then_some(go)
    }

    pub fn program(&self) -> PathBuf {
        self.root.join("bin/go")
    }

    /// The variables that every `go` command gets: this toolchain and no other, and no cgo.
    pub fn environment(&self) -> [(&'static str, &std::ffi::OsStr); 5] {
        [
            ("GOROOT", self.root.as_os_str()),
            ("GOTOOLCHAIN", "local".as_ref()),
            ("CGO_ENABLED", "0".as_ref()),
            ("GOOS", "linux".as_ref()),
            ("GOARCH", "amd64".as_ref()),
        ]
    }

    /// `go`, with [`environment`](Self::environment). Commands that build also need [`BUILD_TAGS`].
    pub fn command(&self) -> Command {
        let mut command = Command::new(self.program());
        command.envs(self.environment());
        command
    }
}
