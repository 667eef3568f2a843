//! The user's text stays text in C#, and a file works the same however it is named or saved.

use std::process::Command;

use crate::own_cache::HELLO;
use crate::project::{Ended, GO_MOD, Project};
use crate::results::program;

/// What ends a comment, a string or a line in C#, or begins a directive.
const AWKWARD: &str = "\u{2028}#error \u{85}}\u{2029}\"\"\" ' {0} \\u000a $(x) <a> &";

#[test]
fn strings_comments_tags_and_names_stay_text() {
    let source = format!(
        r#"// Package doc */ {AWKWARD}
package main

import ("reflect"; "runtime"; "unsafe")

/* {AWKWARD}
#if false
*/
/**/
/// {AWKWARD}
type T struct {{
	// {AWKWARD}
	A int `*/{AWKWARD}` // {AWKWARD}
	B int "\xff\x00\r\n"
}}

// c is */ {AWKWARD}
const c = `*/{AWKWARD}`

func main() {{
	// a carriage{cr}return {AWKWARD}
	ǅ, ª, 𝐀, u1d400, class := 1, 2, 3, 4, 5
	println(c, `
#if X`, '\u2028', '\u0085', '\'', unsafe.Sizeof(`*/{AWKWARD}`), ǅ, ª, 𝐀, u1d400, class)
	t := reflect.TypeFor[T]()
	println(t.Field(0).Tag, t.Field(1).Tag, reflect.TypeOf(struct{{ X int `*/{AWKWARD}` }}{{}}).String())
//line */{AWKWARD}.go:7
	_, file, line, _ := runtime.Caller(0)
	println(file, line)
}}
"#,
        cr = '\r'
    );
    Project::warm(&[("main.go", &source)]).gosharp(&["compare", "main.go"]).concluded(0, "1 passed, 0 failed");
}

#[test]
fn file_names_and_import_paths_stay_text() {
    let caller =
        "package main\nimport \"runtime\"\nfunc init() { _, file, line, _ := runtime.Caller(0); println(file, line) }";
    let library = "ex.com/1-a~b/class/x_y.z+";
    let main = program(&["reflect", library], "println(reflect.TypeFor[lib.T]().PkgPath())");
    let project = Project::warm(&[
        ("go.mod", "module ex.com/1-a~b\n\ngo 1.26\n"),
        ("main.go", &main),
        ("class/x_y.z+/lib.go", "package lib\n\ntype T int\n"),
    ]);
    for name in [&format!("a{AWKWARD}"), "a*b", "a?b", "a,b;c=d", "a%41", "a:b", "é😀", "main.cs"] {
        project.write(&format!("{name}.go"), caller);
    }
    project.gosharp(&["compare", "."]).concluded(0, "1 passed, 0 failed");
}

#[test]
fn a_program_may_have_any_name() {
    let project = Project::warm(&[("it's: \"é\".go", HELLO.1)]);
    project.gosharp(&["run", "it's: \"é\".go"]).assert_printed("hello");
    project.gosharp(&["build", "it's: \"é\".go", "-o", "out \"é\"/it's"]).success();
    Ended::of(&mut Command::new(project.path("out \"é\"/it's"))).assert_printed("hello");
}

#[test]
fn a_bom_and_crlf_change_nothing_in_the_csharp() {
    let source = "// A comment.\npackage main\n\n/* Two\nlines. */\nfunc main() {\n\tprintln(`a\nb`) // After.\n}\n";
    let converted = |source: &str| {
        let project = Project::warm(&[GO_MOD, ("main.go", source)]);
        project.gosharp(&["convert", ".", "-o", "out"]).success();
        let folder = project.path("out").join(gosharp_converter::assembly_name("example.com/m"));
        std::fs::read_to_string(folder.join("main.cs")).unwrap()
    };
    assert_eq!(converted(&format!("\u{feff}{}", source.replace('\n', "\r\n"))), converted(source));
}
