use std::fs;
use std::process::Command;

use crate::project::{Ended, GO_MOD, Project, printing};

#[test]
fn executables_share_a_folder_move_and_need_no_environment() {
    let project = Project::warm(&[("one.go", &printing("1")), ("two.go", &printing("2"))]);
    for (source, output) in [("two.go", "out/one"), ("one.go", "out/one"), ("two.go", "out/two")] {
        project.gosharp(&["build", source, "-o", output]).success();
    }
    fs::rename(project.path("out"), project.path("moved")).unwrap();
    for (executable, expected) in [("moved/one", "1\n"), ("moved/two", "2\n")] {
        assert_eq!(Ended::of(Command::new(project.path(executable)).env_clear()).success(), expected);
    }
}

#[test]
fn an_executable_hides_its_settings_and_names_what_it_lacks() {
    let source = "package main\nimport (\"fmt\"; \"os\")\nfunc main() { fmt.Println(os.Environ()) }";
    let project = Project::warm(&[("main.go", source)]);
    project.gosharp(&["build", "main.go", "-o", "a b/é"]).success();
    let run = || Ended::of(Command::new(project.path("a b/é")).env_clear().env("DOTNET_GCgen0size", "800000"));
    assert_eq!(run().success(), "[DOTNET_GCgen0size=800000]\n");

    fs::remove_dir_all(project.path("a b/é.libs")).unwrap();
    let Ended { code, stderr, .. } = run();
    assert!(code == Some(1) && stderr.contains("é.libs"), "{code:?} {stderr}");
}

#[test]
fn an_executable_takes_dotnet_root_where_its_own_dotnet_is_gone() {
    let project = Project::warm(&[("main.go", &printing("1"))]);
    project.gosharp(&["build", "main.go", "-o", "x"]).success();
    let doctor = project.gosharp(&["doctor"]).success();
    let root = doctor.lines().find(|line| line.starts_with(".NET")).unwrap().split_once(" in ").unwrap().1;
    let mut image = fs::read(project.path("x")).unwrap();
    let start = memchr::memmem::find(&image, root.as_bytes()).unwrap();
    image[start + 1] = b'?';
    fs::write(project.path("patched"), image).unwrap();
    // Another test's child could hold a file that this process wrote, and keep it from being run.
    let mut command = Command::new("/bin/sh");
    command.args(["-c", "/bin/cat patched > x && ./x"]).current_dir(project.path("")).env_clear();
    assert_eq!(Ended::of(command.env("DOTNET_ROOT", root)).success(), "1\n");
}

#[test]
fn the_output_replaces_nothing_of_the_users() {
    let project = Project::warm(&[("main.go", &printing("1")), ("x.libs/notes.txt", "mine")]);
    project.gosharp(&["build", "main.go", "-o", "main.go"]).assert_refused("is not an executable");
    project.gosharp(&["build", "main.go", "-o", "x"]).assert_refused("gosharp did not write");
    project.gosharp(&["build", "main.go", "-o", "x.libs"]).assert_refused("is a folder");
    assert_eq!(fs::read_to_string(project.path("main.go")).unwrap(), printing("1"));
    assert!(project.path("x.libs/notes.txt").exists());
}

#[test]
fn an_external_test_and_its_imports_share_the_package_under_test() {
    let test = r#"package p_test
import ("testing"; "example.com/m/p"; "example.com/m/user")
func TestShared(t *testing.T) { p.Set(5); if got := user.Get(); got != (p.T{N: 5}) { t.Fatal(got) } }"#;
    let project = Project::warm(&[
        GO_MOD,
        ("p/p.go", "package p\ntype T struct{ N int }\nvar v T\nfunc Get() T { return v }"),
        ("p/export_test.go", "package p\nfunc Set(n int) { v.N = n }"),
        ("p/p_test.go", test),
        ("user/user.go", "package user\nimport \"example.com/m/p\"\nfunc Get() p.T { return p.Get() }"),
    ]);
    project.gosharp(&["build", "--test", "./p", "-o", "p.test"]).success();
    let stdout = Ended::of(Command::new(project.path("p.test")).arg("-test.v")).success();
    assert!(stdout.contains("--- PASS: TestShared"), "{stdout}");
    project.gosharp(&["build", "--test", "./user"]).assert_refused("has no test files");
}
