//! `gosharp build`

use std::path::PathBuf;
use std::process::ExitCode;

use super::target::{TargetArgs, explain};
use crate::error::{Error, Result};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    target: TargetArgs,
    /// Where to leave the executable; its assemblies go in FILE.libs. Without it, packages are only compiled
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Build one package's test executable, as `go test -c` does
    #[arg(long)]
    test: bool,
}

pub async fn run(args: Args) -> Result<ExitCode> {
    let (builder, target) = args.target.open().await?;
    let explain = |error| explain(&builder, &target, error);
    let no_tests = || Error::user(format_args!("{target} has no test files"));
    let program = match (args.test, &args.output) {
        (true, _) => builder.test(&target).await.map_err(explain)?.ok_or_else(no_tests)?,
        (false, Some(_)) => builder.program(&target).await.map_err(explain)?,
        (false, None) if builder.compile(&target).await.map_err(explain)?.packages == 0 => {
            return Err(Error::user(format_args!("{target} matches no packages")));
        }
        (false, None) => return Ok(ExitCode::SUCCESS),
    };
    if let Some(output) = &args.output {
        program.export(&builder.toolchains().dotnet, output)?;
    }
    Ok(ExitCode::SUCCESS)
}
