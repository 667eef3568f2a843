//! What the commands that build have in common.

use std::path::Path;

use crate::build::{BuildError, Builder};
use crate::error::{Error, Result};
use crate::load::Target;
use crate::toolchains::BUILD_TAGS;

#[derive(clap::Args)]
pub struct TargetArgs {
    /// Go files of one package, a package's folder, or package patterns
    #[arg(required = true, value_name = "TARGET")]
    targets: Vec<String>,
    /// How many packages to work on at a time [default: one for each core]
    #[arg(short, long, value_name = "N")]
    jobs: Option<usize>,
}

impl TargetArgs {
    pub async fn open(&self) -> Result<(Builder, Target)> {
        let target = match &self.targets[..] {
            [folder] if Path::new(folder).is_dir() => Target::path(Path::new(folder))?,
            patterns => Target::patterns(patterns)?,
        };
        Ok((Builder::open(self.jobs).await?, target))
    }
}

/// The error to show for a failed build. Where Go rejects the target too, that is Go's own, word for word.
pub fn explain(builder: &Builder, target: &Target, error: BuildError) -> Error {
    let (BuildError::Packages(failures), Target::Go { dir, args }) = (&error, target) else { return error.into() };
    let in_goroot = |file: &str| file.starts_with("$GOROOT");
    if failures.iter().all(|failure| failure.position.as_ref().is_some_and(|position| in_goroot(&position.file))) {
        return error.into();
    }
    let mut go = builder.toolchains().go.command();
    go.args(["build", "-tags", BUILD_TAGS, "-o", "/dev/null", "--"]).args(args).current_dir(dir).env("PWD", dir);
    match go.output() {
        Ok(output) if !output.status.success() => {
            Error::user(format_args!("the build failed\n{}", String::from_utf8_lossy(&output.stderr).trim_end()))
        }
        _ => error.into(),
    }
}
