//! `gosharp diff`

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use gosharp_reports::diff::{self, Tree, TreeDiff};
use gosharp_reports::render::{self, Document};
use walkdir::WalkDir;

use super::report::{self, Destination};
use crate::error::{Context, Error, Result};
use crate::files;

#[derive(clap::Args)]
pub struct Args {
    /// A results file, or a folder of converted C#
    old: PathBuf,
    /// Another of the same kind
    new: PathBuf,
    /// Show this many kinds of changed line
    #[arg(long, value_name = "N", default_value_t = 25)]
    top: usize,
    #[command(flatten)]
    destination: Destination,
}

/// Exits with 1 if something fails that did not, or if the trees differ.
pub async fn run(Args { old, new, top, destination }: Args) -> Result<ExitCode> {
    let is_folder = |path: &Path| path.metadata().at(path).map(|metadata| metadata.is_dir());
    let (document, failed) = match (is_folder(&old)?, is_folder(&new)?) {
        (false, false) => runs(&old, &new)?,
        (true, true) => trees(&old, &new, top)?,
        _ => return Err(Error::user("give two results files or two folders, not one of each")),
    };
    destination
        .write(&[old, new], &document, || Err(Error::user("diff has no HTML form: use terminal or markdown")))?;
    Ok(if failed { ExitCode::FAILURE } else { ExitCode::SUCCESS })
}

fn runs(old: &Path, new: &Path) -> Result<(Document, bool)> {
    let (old, new) = (report::read(old)?, report::read(new)?);
    let changes = diff::between_runs(&old, &new);
    let mut document = render::changes(&new, &changes);
    document.paragraph(format!("Before: {}. After: {}.", old.tally(), new.tally()));
    Ok((document, changes.iter().any(|change| change.kind.is_failure())))
}

fn trees(old: &Path, new: &Path, top: usize) -> Result<(Document, bool)> {
    let (old, new) = (tree(old)?, tree(new)?);
    let diff = TreeDiff::new(&old, &new);
    Ok((diff.document(top), !diff.is_empty()))
}

/// The C# files under a folder, without those that MSBuild generates in `obj`.
fn tree(root: &Path) -> Result<Tree> {
    let mut tree = Tree::new();
    let is_generated = |folder: &Path| folder.ends_with("obj") && folder.join("project.assets.json").exists();
    for entry in WalkDir::new(root).into_iter().filter_entry(|entry| !is_generated(entry.path())) {
        let path = entry.at(root)?.into_path();
        if path.is_file() && path.extension().is_some_and(|extension| extension == "cs") {
            let name = path.strip_prefix(root).at(&path)?.display().to_string();
            tree.insert(name, String::from_utf8(files::read(&path)?).at(&path)?);
        }
    }
    if tree.is_empty() {
        return Err(Error::user(format_args!("{} holds no C# files", root.display())));
    }
    Ok(tree)
}
