//! The guide, the example, and what `dotnet` makes of a solution.

use std::fs::{self, File};
use std::io::read_to_string;

use zip::ZipArchive;

use crate::workspace::{GUIDE, MOVED, WORKSPACE, code_blocks};

#[test]
fn the_guide_prints_what_it_says() {
    let output = &WORKSPACE.guide_output;
    assert!(output.ends_with(code_blocks(GUIDE, "html")[0]), "{output}");
    assert!(output.contains("is the class Go.github_1com_yuin_goldmark_ in converted/"), "{output}");
    assert!(!output.contains("warning"), "{output}");
}

#[test]
fn the_example_renders_markdown() {
    let output = &WORKSPACE.example_output;
    assert!(output.contains(" 0 files written") && output.ends_with("<h1 id=\"hello\">Hello</h1>\n"), "{output}");
    assert!(WORKSPACE.path("converted/licenses/github.com/yuin/goldmark/LICENSE").exists());
}

#[test]
fn a_solution_holds_only_what_is_imported() {
    let holds = |project: &str| WORKSPACE.path(MOVED).join(project).exists();
    assert!(holds("Go.context_") && !holds("Go.fmt_") && !holds("licenses/github.com"));
}

#[test]
fn a_package_holds_its_docs_and_its_licence() {
    let mut package =
        ZipArchive::new(File::open(WORKSPACE.path("feed/Go.example_1com_sample_.1.0.0.nupkg")).unwrap()).unwrap();
    let mut read = |name| read_to_string(package.by_name(name).unwrap()).unwrap();
    assert_eq!(read("licenses/LICENSE"), fs::read_to_string(WORKSPACE.path("sample/LICENSE")).unwrap());
    assert_eq!(read("licenses/workers/NOTICE"), "A notice of one package.\n");
    let docs = read("lib/net10.0/Go.example_1com_sample_.xml");
    assert!(
        docs.contains("<summary>Greet is documented with a &lt; b &amp;&amp; */ and &lt;/summary&gt;.</summary>"),
        "{docs}"
    );
}

/// The compiler leaves a comment in the place of each doc that is not XML.
#[test]
fn every_doc_of_goldmark_and_its_imports_is_xml() {
    let docs = WORKSPACE.shell("cat converted/Go.*/bin/Debug/net10.0/*.xml");
    assert!(docs.contains("<member name=\"M:Go.fmt_.Sprintf(") && !docs.contains("<!--"));
}
