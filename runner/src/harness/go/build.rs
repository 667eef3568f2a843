//! Builds a target with Go.

use std::path::{Path, PathBuf};

use tempfile::TempDir;

use super::GoSide;
use crate::error::{Error, Result};
use crate::files;
use crate::harness::job::{Action, Recipe};
use crate::load::{LoosePackage, Target, cgo};

/// A file that goes when this is dropped.
pub struct Executable {
    pub path: PathBuf,
    folder: TempDir,
}

/// An executable, or what Go said against the sources.
pub type Built = Result<Executable, String>;

impl GoSide {
    /// For a recipe that only compiles, the executable's file is not written.
    pub async fn program(&self, target: &Target, recipe: &Recipe) -> Result<Built> {
        let executable = self.executable("main")?;
        let outcome = match target {
            Target::Go { dir, args, .. } => {
                let mut command = self.command(dir, "build", &recipe.build_flags);
                command.arg("-o").arg(&executable.path).arg("--").args(args).envs(recipe.environment.clone());
                self.run(command)
                    .await?
                    .map(drop)
                    .map_err(|errors| cgo::explain(&self.toolchain, target, false, &errors))
            }
            Target::Loose(packages) => self.loose(packages, recipe, &executable).await?,
        };
        Ok(outcome.map(|()| executable))
    }

    /// The test executable of a package, under the name that `go test` gives it.
    pub async fn tests(&self, target: &Target, package: &str) -> Result<Built> {
        let Target::Go { dir, .. } = target else { return Err(Error::internal("loose packages have no tests")) };
        let executable = self.executable(&format!("{}.test", package.rsplit('/').next().unwrap_or(package)))?;
        let mut command = self.command(dir, "test", ["-c", "-vet=off"]);
        command.arg("-o").arg(&executable.path).arg(package);
        let built = self.run(command).await?;
        Ok(built.map(|_| executable).map_err(|errors| cgo::explain(&self.toolchain, target, true, &errors)))
    }

    /// The program or test executable that Go builds without the tags that turn assembly off, if that has other files.
    pub async fn with_assembly(&self, target: &Target, is_test: bool) -> Result<Option<Executable>> {
        let Target::Go { dir, args, flags } = target else { return Ok(None) };
        let command = |words: &[&str], tags: &str| {
            let mut command = self.command(dir, words[0], &words[1..]);
            command.arg(format!("-tags={tags}")).args(args);
            command
        };
        let list = ["list", "-deps", &format!("-test={is_test}"), "-f={{.GoFiles}} {{.SFiles}}"];
        if self.run(command(&list, &flags.all_tags())).await? == self.run(command(&list, flags.given_tags())).await? {
            return Ok(None);
        }
        let executable = self.executable("assembly")?;
        let output = format!("-o={}", executable.path.display());
        let build = if is_test { vec!["test", "-c", "-vet=off", &output] } else { vec!["build", &output] };
        Ok(self.run(command(&build, flags.given_tags())).await?.ok().map(|_| executable))
    }

    /// Packages outside any module go straight to the compiler and the linker.
    async fn loose(&self, packages: &[LoosePackage], recipe: &Recipe, to: &Executable) -> Result<Result<(), String>> {
        let folder = to.folder.path();
        let archive = |index: usize| folder.join(format!("{index}.a"));
        let mut imports = self.standard_archives().await?.to_owned();
        for (index, package) in packages.iter().enumerate() {
            imports += &format!("packagefile {}={}\n", package.path, archive(index).display());
        }
        files::write(&folder.join("importcfg"), imports)?;

        let tool = |name: &str, output: &Path| {
            let mut command = self.toolchain.command();
            command.current_dir(folder).envs(recipe.environment.clone());
            command.args(["tool", name, "-importcfg=importcfg", "-o"]).arg(output);
            command
        };
        let mut steps = Vec::new();
        for (index, package) in packages.iter().enumerate() {
            let mut compile = tool("compile", &archive(index));
            compile.args(["-D", "test", "-p", &package.path]).args(&recipe.build_flags).args(&package.files);
            steps.push(compile);
        }
        if recipe.action != Action::Compile {
            let mut link = tool("link", &to.path);
            link.args(["-s", "-w"]).args(&recipe.link_flags).arg(archive(packages.len().saturating_sub(1)));
            steps.push(link);
        }
        for step in steps {
            if let Err(errors) = self.run(step).await? {
                return Ok(Err(errors));
            }
        }
        Ok(Ok(()))
    }

    fn executable(&self, name: &str) -> Result<Executable> {
        let folder = self.cache.scratch()?;
        Ok(Executable { path: folder.path().join(name), folder })
    }
}
