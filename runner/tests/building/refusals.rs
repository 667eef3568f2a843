//! Unsafe code that has no meaning on .NET is refused by name.

use crate::project::Project;

const PRELUDE: &str = r#"package main
import ("reflect"; "syscall"; "unsafe")
type words struct{ kind, data unsafe.Pointer }
var table, boxed, header = map[int]int{}, any(3), reflect.StringHeader{}
var _, _ = syscall.Getpid, unsafe.Pointer(nil)
func try(attempt func()) { defer func() { print(recover().(error).Error(), "\n") }(); attempt() }
"#;

#[test]
fn casts_are_refused_when_they_run() {
    let cases = [
        ("p := *(*unsafe.Pointer)(unsafe.Pointer(&table)); println(*(*int)(p))", "looking into Go's record"),
        ("p := (*words)(unsafe.Pointer(&boxed)).kind; println(*(*int)(p))", "looking into Go's record"),
        ("w := (*words)(unsafe.Pointer(&boxed)); w.data = nil", "*interface {} to *main.words"),
        ("p := unsafe.Pointer(&struct{ a, b int; s string }{}); println((*words)(p).data)", "} to *main.words"),
        ("*(*words)(unsafe.Pointer(&boxed)) = words{kind: unsafe.Pointer(new(int))}", "that no interface gave"),
        ("syscall.Syscall(syscall.SYS_WRITEV, 1, uintptr(unsafe.Pointer(&syscall.Iovec{})), 1)", "syscall.Iovec"),
    ];
    let attempts: String = cases.iter().map(|(code, _)| format!("try(func() {{ {code} }})\n")).collect();
    let project = Project::warm(&[("main.go", &format!("{PRELUDE}func main() {{\n{attempts}}}"))]);
    let stderr = project.gosharp(&["run", "main.go"]).stderr;
    let messages: Vec<_> = stderr.lines().filter(|line| line.ends_with("is not supported")).collect();
    assert_eq!(messages.len(), cases.len(), "{stderr}");
    for (message, (code, expected)) in messages.iter().zip(cases) {
        assert!(message.contains(expected), "{code}: {message}");
    }
}

#[test]
fn headers_and_links_are_refused_when_they_are_converted() {
    for (code, message) in [
        ("var _ = &header.Data", "the address of the Data"),
        ("var _ = (*struct{ Data uintptr; Len int })(&header)", "header and to another struct"),
        ("//go:linkname hidden os.errFinished\nvar hidden error", "a variable that is not exported"),
    ] {
        let project = Project::warm(&[("main.go", &format!("{PRELUDE}{code}\nfunc main() {{}}"))]);
        project.gosharp(&["build", "main.go"]).assert_refused(message);
    }
}
