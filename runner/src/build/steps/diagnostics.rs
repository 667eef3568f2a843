//! Shows the C# compiler's errors at the Go lines that caused them.

use std::fmt::Write;
use std::path::Path;
use std::sync::LazyLock;

use gosharp_converter::{Position, SourceFile};
use regex::Regex;

use crate::build::{Failure, Stage};

const MOST_SHOWN: usize = 20;
const LONGEST_QUOTE: usize = 200;

/// The errors by which C# says that it has met a limit of its own: of locals, line length, depth and string data.
const TOO_LARGE: [&str; 4] = ["CS0204", "CS1034", "CS8078", "CS8103"];

static ERROR: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?m)^(?:(?:.*/)?(?<file>.+)\((?<line>[0-9]+),[0-9]+\): )?error (?<code>CS[0-9]+): (?<message>.*)$")
        .expect("the pattern is valid")
});

struct Diagnostic<'a> {
    code: &'a str,
    message: &'a str,
    place: Option<(&'a SourceFile, u32)>,
}

impl Diagnostic<'_> {
    fn origin(&self) -> Option<&Position> {
        self.place.and_then(|(file, line)| file.origin(line))
    }

    fn describe(&self, folder: &Path) -> String {
        let origin = self.origin().map(|origin| format!("{origin}: ")).unwrap_or_default();
        let mut text = format!("{origin}{}: {}", self.code, self.message);
        if let Some((file, line)) = self.place {
            let quoted = file.text.lines().nth((line as usize).saturating_sub(1)).unwrap_or_default().trim();
            let _ = write!(text, "\n\t{}:{line}\n\t{quoted:.LONGEST_QUOTE$}", folder.join(&file.name).display());
        }
        text
    }
}

/// `output` is what the compiler printed about `sources`, which are in `folder`.
pub(super) fn failure(package: &str, output: &str, folder: &Path, sources: &[SourceFile]) -> Failure {
    let mut errors: Vec<_> = ERROR
        .captures_iter(output)
        .map(|found| {
            let part = |name| found.name(name).map_or("", |part| part.as_str());
            let file = sources.iter().find(|file| file.name == part("file"));
            Diagnostic { code: part("code"), message: part("message"), place: file.zip(part("line").parse().ok()) }
        })
        .collect();
    // The compiler reports in the order that its threads finish.
    errors.sort_by_key(|error| (error.place.map(|(file, line)| (&file.name, line)), error.code));
    let Some(first) = errors.first() else {
        let message = format!("the C# compiler failed: {}", output.lines().next().unwrap_or_default());
        return Failure::new(Stage::Compile, package, &message, &format!("the C# compiler failed: {output}"));
    };

    let is_too_large = TOO_LARGE.contains(&first.code);
    let heading = if is_too_large {
        "too large for the C# compiler"
    } else {
        "internal error: the converted C# does not compile"
    };
    let mut lines = vec![heading.to_owned()];
    lines.extend(errors.iter().take(MOST_SHOWN).map(|error| error.describe(folder)));
    if errors.len() > MOST_SHOWN {
        lines.push(format!("and {} more errors", errors.len() - MOST_SHOWN));
    }
    Failure {
        position: first.origin().cloned(),
        code: Some(first.code.to_owned()),
        ..Failure::new(Stage::Compile, package, first.message, &lines.join("\n"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_error_is_shown_at_its_go_line() {
        let position = Position { file: "/src/a.go".into(), line: 7 };
        let text = "class A {\n    int x = \"\";\n}".into();
        let sources = [SourceFile { name: "a.cs".into(), text, origins: vec![(2, position.clone())] }];
        let failure = failure("p", "./a.cs(2,13): error CS0029: Cannot convert\n", Path::new("/cache"), &sources);
        assert_eq!((failure.position, failure.code.as_deref()), (Some(position), Some("CS0029")));
        assert!(failure.details.ends_with("/src/a.go:7: CS0029: Cannot convert\n\t/cache/a.cs:2\n\tint x = \"\";"));
    }
}
