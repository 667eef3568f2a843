//! What the commands that build have in common.

use std::path::Path;

use crate::build::{BuildError, Builder, Failure};
use crate::error::{Error, Result};
use crate::load::{BuildFlags, Target, cgo};

#[derive(clap::Args)]
pub struct TargetArgs {
    /// Go files of one package, a package's folder, or package patterns
    #[arg(default_value = ".", value_name = "TARGET")]
    targets: Vec<String>,
    #[command(flatten)]
    flags: BuildFlags,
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
        let builder = Builder::open(self.jobs).await?;
        let target = target.with_flags(&self.flags.or_goflags(&builder.toolchains().go)?);
        Ok((builder, target))
    }
}

/// The error to show for a failed build. Where Go rejects the target too, that is Go's own, word for word.
pub fn explain(builder: &Builder, target: &Target, error: BuildError) -> Error {
    let (BuildError::Packages(failures), Target::Go { dir, args, flags }) = (&error, target) else {
        return error.into();
    };
    let in_goroot = |file: &str| file.starts_with("$GOROOT");
    // Go would take long over what is too large, and has nothing to say of it.
    let is_ours = |failure: &Failure| {
        failure.message.starts_with("too large: ") || failure.position.as_ref().is_some_and(|at| in_goroot(&at.file))
    };
    if failures.iter().all(is_ours) {
        return error.into();
    }
    let mut go = builder.toolchains().go.command();
    go.arg("build").args(flags.for_go()).args(["-o", "/dev/null", "--"]).args(args);
    match go.current_dir(dir).env("PWD", dir).output() {
        Ok(output) if !output.status.success() => {
            let errors = String::from_utf8_lossy(&output.stderr);
            let errors = cgo::explain(&builder.toolchains().go, target, false, errors.trim_end());
            Error::user(format_args!("the build failed\n{errors}"))
        }
        _ => error.into(),
    }
}
