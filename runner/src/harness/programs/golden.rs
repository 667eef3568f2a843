//! The C# that a fixture is known to convert to.

use std::path::Path;

use gosharp_converter::SourceFile;
use gosharp_reports::{Failure, Stage};
use similar::TextDiff;

use crate::error::Result;
use crate::files;
use crate::harness::{Goldens, Job, Sides, failure};

/// Holds a fixture's C# against its golden, or makes it the golden.
pub async fn check(sides: &Sides, job: &Job, path: &Path) -> Result<Option<Failure>> {
    let text = match sides.csharp.sources(&job.target).await {
        Ok(sources) => joined(&sources),
        Err(error) => return failure::of_build(error).map(Some),
    };
    let golden = path.exists().then(|| files::read(path)).transpose()?;
    let golden =
        golden.map(|bytes| String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').replace("\r\n", "\n"));
    let problem = match (golden, sides.settings.goldens) {
        (Some(golden), _) if golden == text => return Ok(None),
        (_, Goldens::Rewrite) => return files::write(path, text).map(|()| None),
        (None, Goldens::Check) => "it has no golden, which gosharp bless writes".to_owned(),
        (Some(golden), Goldens::Check) => {
            let diff = TextDiff::from_lines(&golden, &text).unified_diff().context_radius(1).to_string();
            format!("the C# differs from its golden, which gosharp bless rewrites\n{diff}")
        }
    };
    Ok(Some(Failure::new(Stage::Golden, problem)))
}

fn joined(sources: &[SourceFile]) -> String {
    match sources {
        [only] => only.text.clone(),
        _ => sources.iter().map(|file| format!("// ---- {}\n{}", file.name, file.text)).collect::<Vec<_>>().join("\n"),
    }
}
