//! `gosharp reduce`

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use super::comparing::{SidesArgs, open_sides};
use super::report;
use crate::error::{Context, Error, Result};
use crate::harness;

#[derive(clap::Args)]
pub struct Args {
    /// A Go program in one file, on which the two sides differ
    file: PathBuf,
    /// Write the smaller program to FILE [default: NAME-reduced.go, in the working folder]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    sides: SidesArgs,
}

pub async fn run(args: Args) -> Result<ExitCode> {
    let output = destination(&args.file, args.output)?;
    let sides = open_sides(None, args.sides.settings()).await?;
    let reduced = harness::reduce(sides, &args.file, &output).await?;
    report::print(&format!("{}: {} lines\n", output.display(), reduced.lines().count()))?;
    Ok(ExitCode::SUCCESS)
}

fn destination(file: &Path, chosen: Option<PathBuf>) -> Result<PathBuf> {
    let refuse = |path: &Path, why| Err(Error::user(format_args!("{} {why}", path.display())));
    if !file.metadata().at(file)?.is_file() {
        return refuse(file, "is not a file: reduce takes a program in one .go file");
    }
    let default = || PathBuf::from(format!("{}-reduced.go", file.file_stem().unwrap_or_default().display()));
    match chosen {
        Some(path) if path.is_dir() => refuse(&path, "is a folder"),
        Some(path) if same_file::is_same_file(file, &path).unwrap_or(false) => {
            refuse(&path, "is the program itself: choose another file")
        }
        Some(path) => Ok(path),
        None if default().exists() => refuse(&default(), "exists already: name a file with -o"),
        None => Ok(default()),
    }
}
