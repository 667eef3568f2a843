use crate::project::{GO_MOD, Project, printing};

#[test]
fn arguments_streams_and_exit_code_are_the_programs() {
    let source = r#"package main
import ("fmt"; "os")
func main() { fmt.Println(os.Args[1:]); fmt.Fprint(os.Stderr, "oops"); os.Exit(7) }"#;
    let ended = Project::warm(&[("main.go", source)]).gosharp(&["run", "main.go", "--", "-v", "é"]);
    assert_eq!((ended.code, &*ended.stdout, &*ended.stderr), (Some(7), "[-v é]\n", "oops"));
}

#[test]
fn a_folder_needs_no_module_and_may_come_from_windows() {
    let helper = "\u{feff}package main\r\n\r\nconst answer = 42\r\n";
    let project = Project::warm(&[("p/main.go", &printing("answer")), ("p/héllo there.go", helper)]);
    assert_eq!(project.gosharp(&["run", "p"]).success(), "42\n");
}

#[test]
fn edits_to_imports_and_embedded_files_are_seen() {
    let library = |body: &str| {
        format!(
            "package lib\nimport _ \"embed\"\n//go:embed word.txt\nvar word string\nfunc F() string {{ return {body} }}"
        )
    };
    let main = "package main\nimport (\"fmt\"; \"example.com/m/lib\")\nfunc main() { fmt.Print(lib.F()) }";
    let project = Project::warm(&[GO_MOD, ("main.go", main), ("lib/lib.go", &library("word")), ("lib/word.txt", "a")]);
    assert_eq!(project.gosharp(&["run", "."]).success(), "a");
    project.write("lib/word.txt", "b");
    assert_eq!(project.gosharp(&["run", "."]).success(), "b");
    project.write("lib/lib.go", &library("word + word"));
    assert_eq!(project.gosharp(&["run", "."]).success(), "bb");
}
