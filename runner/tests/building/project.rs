//! A user's folder, with `gosharp` run in it.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Once;

use tempfile::TempDir;

pub const GO_MOD: (&str, &str) = ("go.mod", "module example.com/m\n\ngo 1.26\n");

/// Its name holds what tends to break command lines.
pub struct Project(TempDir);

#[derive(Debug)]
pub struct Ended {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Project {
    pub fn new(files: &[(&str, &str)]) -> Self {
        let project = Self(TempDir::with_prefix("a b,é=;").unwrap());
        files.iter().for_each(|(name, text)| project.write(name, text));
        project
    }

    /// The same, once what every program imports is built: tests that start together would each build it.
    pub fn warm(files: &[(&str, &str)]) -> Self {
        static WARM: Once = Once::new();
        WARM.call_once(|| drop(Self::new(&[]).gosharp(&["build", "fmt", "runtime"])));
        Self::new(files)
    }

    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, text: &str) {
        gosharp::files::write(&self.path(name), text).unwrap();
    }

    pub fn command(&self, args: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_gosharp"));
        command.args(args).current_dir(self.0.path());
        command
    }

    pub fn gosharp(&self, args: &[&str]) -> Ended {
        Ended::of(&mut self.command(args))
    }
}

impl Ended {
    pub fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self { code: output.status.code(), stdout: text(output.stdout), stderr: text(output.stderr) }
    }

    /// The stdout of a success.
    #[track_caller]
    pub fn success(self) -> String {
        assert_eq!(self.code, Some(0), "{}{}", self.stdout, self.stderr);
        self.stdout
    }

    #[track_caller]
    pub fn assert_refused(self, message: &str) {
        assert!(self.code == Some(2) && self.stderr.contains(message), "{self:?}");
    }
}

/// A program that prints a Go expression.
pub fn printing(expression: &str) -> String {
    format!("package main\n\nimport \"fmt\"\n\nfunc main() {{ fmt.Println({expression}) }}\n")
}
