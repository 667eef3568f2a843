//! `gosharp run`

use std::ffi::OsString;
use std::os::unix::process::CommandExt;
use std::process::{Command, ExitCode};

use super::target::{TargetArgs, explain};
use crate::error::{Context, Result};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    target: TargetArgs,
    /// The program's arguments
    #[arg(last = true, value_name = "ARGS")]
    arguments: Vec<OsString>,
}

pub async fn run(args: Args) -> Result<ExitCode> {
    let (builder, target) = args.target.open().await?;
    let program = builder.program(&target).await.map_err(|error| explain(&builder, &target, error))?;
    // The program takes this process over, so its streams, signals and exit status need no passing on.
    Err(Command::new(&program.executable).args(args.arguments).exec()).at(&program.executable)
}
