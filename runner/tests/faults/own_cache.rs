//! A cache that a test may damage, with a compiler server of its own.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use gosharp::build::Compiler;
use gosharp::cache::Cache;
use gosharp::toolchains::Toolchains;
use rustix::process::{Pid, Signal, kill_process};
use walkdir::WalkDir;

use crate::project::{Ended, Project};

pub const HELLO: (&str, &str) = ("main.go", "package main\n\nfunc main() { println(\"hello\") }\n");

pub fn block_on<T>(work: impl Future<Output = T>) -> T {
    tokio::runtime::Runtime::new().unwrap().block_on(work)
}

pub static TOOLCHAINS: LazyLock<Toolchains> =
    LazyLock::new(|| block_on(Toolchains::find(&Cache::open().unwrap())).unwrap());

/// A PATH with this Go. The toolchains may have been fetched, and then another cache would fetch them again.
pub fn path_with(go_root: &Path) -> OsString {
    let inherited = std::env::var_os("PATH").unwrap();
    let first = [go_root.join("bin"), TOOLCHAINS.dotnet.root.clone()];
    std::env::join_paths(first.into_iter().chain(std::env::split_paths(&inherited))).unwrap()
}

/// Signals the server behind the socket that `doctor` names, and says whether there was one.
pub fn signal_server(socket: &Path, signal: Signal) -> bool {
    block_on(async {
        let stream = tokio::net::UnixStream::connect(socket).await.ok()?;
        kill_process(Pid::from_raw(stream.peer_cred().ok()?.pid()?)?, signal).ok()
    })
    .is_some()
}

pub fn kill_server(socket: &Path) -> bool {
    let killed = signal_server(socket, Signal::KILL);
    if killed {
        let _ = std::fs::remove_file(socket);
    }
    killed
}

pub struct OwnCache {
    pub project: Project,
    pub root: PathBuf,
    pub socket: PathBuf,
}

impl OwnCache {
    pub fn new(files: &[(&str, &str)]) -> Self {
        let project = Project::new(files);
        let root = project.path("_cache \"q\" \\ $(x)");
        let socket = Compiler::new(&TOOLCHAINS.dotnet, &Cache::at(&root).unwrap()).socket();
        Self { project, root, socket }
    }

    pub fn command(&self, args: &[&str]) -> Command {
        let mut command = self.project.command(args);
        command.env("GOSHARP_CACHE", &self.root).env("PATH", path_with(&TOOLCHAINS.go.root));
        command
    }

    pub fn gosharp(&self, args: &[&str]) -> Ended {
        Ended::of(&mut self.command(args))
    }

    /// The folders of all entries, scratch ones included.
    pub fn entries(&self) -> Vec<PathBuf> {
        let found = WalkDir::new(&self.root).min_depth(3).max_depth(3).sort_by_file_name();
        found.into_iter().filter_map(|entry| Some(entry.ok()?.into_path())).collect()
    }

    pub fn count(&self, kind: &str) -> usize {
        self.entries().iter().filter(|entry| entry.parent().unwrap().ends_with(kind)).count()
    }
}

impl Drop for OwnCache {
    fn drop(&mut self) {
        kill_server(&self.socket);
    }
}

impl Ended {
    /// Checks that a program succeeded, and what it wrote last with `println`.
    #[track_caller]
    pub fn assert_printed(self, line: &str) {
        assert!(self.code == Some(0) && self.stderr.lines().last() == Some(line), "{self:?}");
    }
}
