//! One folder, in which the guide is followed, a second module is converted apart, and `Host` uses both.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use std::{env, fs};

use gosharp::cache::Cache;
use gosharp::files;
use gosharp::toolchains::Toolchains;
use walkdir::WalkDir;

use crate::project::Ended;

pub const GUIDE: &str = include_str!("../../../docs/guide.md");
/// Where the solution of the module `sample` is built.
pub const MOVED: &str = "moved é";

pub static WORKSPACE: LazyLock<Workspace> = LazyLock::new(Workspace::build);

pub struct Workspace {
    root: PathBuf,
    toolchains: Toolchains,
    /// What the guide's commands printed, and then those of the example.
    pub guide_output: String,
    pub example_output: String,
}

impl Workspace {
    fn build() -> Self {
        let root = Path::new(env!("CARGO_TARGET_TMPDIR")).join("hosting ü");
        if root.exists() {
            fs::remove_dir_all(&root).unwrap();
        }
        fs::create_dir_all(&root).unwrap();
        let runtime = tokio::runtime::Runtime::new().unwrap();
        let toolchains = runtime.block_on(Toolchains::find(&Cache::open().unwrap())).unwrap();
        let mut this = Self { root, toolchains, guide_output: String::new(), example_output: String::new() };
        this.guide_output = this.shell(&code_blocks(GUIDE, "sh").concat());

        // The example converts to the same solution, which is then built already.
        this.copy("../examples/markdown", "");
        let example = fs::read_to_string(this.path("Render/Program.cs")).unwrap();
        let commands: Vec<_> = example.lines().filter_map(|line| line.strip_prefix("//     ")).collect();
        this.example_output = this.shell(&commands.join("\n"));

        this.copy("tests/hosting/sample", "sample");
        fs::rename(this.path("sample/odd.go"), this.path("sample/odd $(x) %41 @(y);z.go")).unwrap();
        this.copy("tests/hosting/Host", "Host");
        this.shell(&format!(
            "(cd sample && gosharp convert ./... -o out)
            mv sample/out '{MOVED}'
            dotnet build '{MOVED}' -warnaserror
            dotnet pack '{MOVED}' -warnaserror --no-build -c Debug -o feed
            dotnet build Host -warnaserror -p:BuildProjectReferences=false"
        ));
        this
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.root.join(name)
    }

    /// Runs a script with gosharp, Go and .NET on `PATH`, and gives its stdout.
    #[track_caller]
    pub fn shell(&self, script: &str) -> String {
        let Toolchains { go, dotnet, .. } = &self.toolchains;
        let gosharp = Path::new(env!("CARGO_BIN_EXE_gosharp")).parent().unwrap().to_owned();
        let inherited = env::var_os("PATH").unwrap();
        let path = [gosharp, go.root.join("bin"), dotnet.root.clone()].into_iter().chain(env::split_paths(&inherited));
        let mut bash = Command::new("bash");
        bash.args(["-euo", "pipefail", "-c", script]).current_dir(&self.root);
        bash.env("PATH", env::join_paths(path).unwrap()).env("MSBUILDDISABLENODEREUSE", "1");
        bash.envs(dotnet.command().get_envs().filter_map(|(name, value)| Some((name, value?))));
        Ended::of(&mut bash).success()
    }

    fn copy(&self, from: &str, to: &str) {
        let from = Path::new(env!("CARGO_MANIFEST_DIR")).join(from);
        // Someone may have run the example in place.
        let is_source = |name: &str| !["converted", "bin", "obj"].contains(&name);
        for entry in
            WalkDir::new(&from).into_iter().filter_entry(|entry| entry.file_name().to_str().is_some_and(is_source))
        {
            let path = entry.unwrap().into_path();
            if path.is_file() {
                files::write(&self.path(to).join(path.strip_prefix(&from).unwrap()), fs::read(&path).unwrap()).unwrap();
            }
        }
    }
}

/// The fenced blocks of one language in a Markdown page.
pub fn code_blocks<'a>(page: &'a str, language: &str) -> Vec<&'a str> {
    page.split("```").skip(1).step_by(2).filter_map(|block| block.strip_prefix(language)?.strip_prefix('\n')).collect()
}
