//! `gosharp convert`

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Arc;

use gosharp_converter::{SourceFile, assembly_name};

use super::report;
use super::target::{TargetArgs, explain};
use crate::error::{Error, Result};
use crate::load::{Package, Target};
use crate::solution;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    target: TargetArgs,
    /// The folder of the solution
    #[arg(short, long, value_name = "DIR")]
    output: PathBuf,
    /// Replace files that gosharp did not write, or that were edited since
    #[arg(long)]
    force: bool,
}

pub async fn run(args: Args) -> Result<ExitCode> {
    let (builder, target) = args.target.open().await?;
    let mut packages = builder.all_sources(&target).await.map_err(|error| explain(&builder, &target, error))?;
    if packages.is_empty() {
        return Err(Error::user(format_args!("{target} matches no packages")));
    }
    let way_in = way_in(&args.output, &packages);
    if !packages.iter().any(|(package, _)| package.path == solution::RUNTIME) {
        let mut runtime = builder.all_sources(&Target::patterns([solution::RUNTIME])?).await?;
        runtime.retain(|(package, _)| packages.iter().all(|(other, _)| other.path != package.path));
        packages.extend(runtime);
    }
    let count = packages.len();
    let files = solution::layout(packages, &builder.toolchains().go.version)?;
    let changes = solution::sync(&args.output, &files, args.force)?;
    report::print(&format!(
        "{count} packages in {}: {} files written, {} removed, {} unchanged\n{way_in}",
        args.output.display(),
        changes.written,
        changes.removed,
        changes.unchanged
    ))?;
    Ok(ExitCode::SUCCESS)
}

/// Tells the class and the project of the library that imports all the rest, if there is one.
fn way_in(folder: &Path, packages: &[(Arc<Package>, Vec<SourceFile>)]) -> String {
    match packages.last() {
        Some((top, _)) if !top.is_program() && top.below().len() + 1 == packages.len() => {
            let project = folder.join(solution::project_file(top));
            format!("{} is the class {} in {}\n", top.path, assembly_name(&top.path), project.display())
        }
        _ => String::new(),
    }
}
