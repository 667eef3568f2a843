use crate::project::{Ended, GO_MOD, Project, printing};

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

#[test]
fn running_out_of_threads_is_said_plainly() {
    let source = "package main\n\nimport \"sync\"\n\nfunc main() {\n\tvar held sync.Mutex\n\tvar started sync.WaitGroup\n\theld.Lock()\n\t\
        for range 100000 {\n\t\tstarted.Add(1)\n\t\tgo func() { started.Done(); held.Lock() }()\n\t}\n\tstarted.Wait()\n}\n";
    // With this much address space, a few dozen stacks fill it.
    let project = Project::warm(&[("main.go", source)]);
    project.gosharp(&["build", "main.go", "-o", "held"]).success();
    let mut limited = std::process::Command::new("sh");
    limited.args(["-c", "ulimit -v 67108864 && exec ./held"]).env("DOTNET_GCHeapHardLimit", "0x10000000");
    Ended::of(limited.current_dir(project.path(""))).assert_refused("fatal error: gosharp: out of threads after ");
}
