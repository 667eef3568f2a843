use std::ffi::OsString;
use std::io::Write;
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Stdio;

use rustix::process::{Pid, Signal, kill_process_group};
use serde_json::json;

use crate::project::{Ended, Project};
use crate::results::{eventually, program};

/// Starts a process in a session of its own, notes its id, and then does `rest`.
fn daemonising(rest: &str) -> Project {
    let body = format!(
        "c := exec.Command(\"sleep\", \"3600\")\nc.Stdout = os.Stdout\nc.SysProcAttr = &syscall.SysProcAttr{{Setsid: true}}\n\
         c.Start()\nos.WriteFile(\"new\", []byte(strconv.Itoa(c.Process.Pid)), 0o666)\nos.Rename(\"new\", \"pid\")\n{rest}"
    );
    Project::new(&[("main.go", &program(&["os", "os/exec", "strconv", "syscall"], &body))])
}

fn daemon_is_gone(project: &Project) -> bool {
    !Path::new("/proc").join(std::fs::read_to_string(project.path("pid")).unwrap()).exists()
}

#[test]
fn a_daemon_ends_with_its_program() {
    let project = daemonising("for {\nprintln(\"until the output limit\")\n}");
    project.gosharp(&["compare", "main.go", "--max-output", "1"]).concluded(1, "0 passed, 1 failed");
    assert!(daemon_is_gone(&project));
}

#[test]
fn what_a_program_leaves_running_is_stopped_and_reported() {
    let project = daemonising("");
    let ended = project.gosharp(&["compare", "main.go"]);
    assert!(ended.stderr.contains("main.go: stopped what it left running (1 in all)"), "{ended:?}");
    ended.concluded(0, "1 passed, 0 failed");
    assert!(daemon_is_gone(&project));
}

#[test]
fn nothing_outlives_an_interrupted_or_killed_run() {
    for signal in [Signal::INT, Signal::KILL] {
        let project = daemonising("c.Wait()");
        let mut command = project.command(&["compare", "main.go", "--timeout", "1h"]);
        // A shell's background job inherits an ignored SIGINT, which a terminal's foreground job does not.
        // SAFETY: the closure makes one system call.
        unsafe { command.pre_exec(|| Ok(_ = libc::signal(libc::SIGINT, libc::SIG_DFL))) };
        let mut run = command.process_group(0).stderr(Stdio::null()).spawn().unwrap();
        eventually(|| project.path("pid").exists());
        kill_process_group(Pid::from_child(&run), signal).unwrap();
        assert!(!run.wait().unwrap().success());
        eventually(|| daemon_is_gone(&project));
    }
}

#[test]
fn each_limit_stops_a_program() {
    let hog = "b := make([]byte, 300<<20)\nfor i := range b {\nb[i] = 1\n}\ntime.Sleep(time.Hour)\nprintln(b[0])";
    for (source, flag, limit, message) in [
        (program(&["time"], "time.Sleep(time.Hour)"), "--timeout", "200ms", "timed out"),
        (program(&[], "for {\nprintln(\"more and more and more\")\n}"), "--max-output", "1", "over the output limit"),
        (program(&["time"], hog), "--max-memory", "100", "over the memory limit"),
    ] {
        let project = Project::new(&[("main.go", &source)]);
        let report = project.gosharp(&["compare", "main.go", flag, limit]).concluded(1, "0 passed, 1 failed");
        assert!(report.contains(message), "{report}");
    }
}

#[test]
fn each_limit_stops_a_converted_program() {
    let hog = "b := make([]byte, 600<<20)\nfor i := range b {\nb[i] = 1\n}\ntime.Sleep(time.Hour)\nprintln(b[0])";
    for (body, flag, limit, message) in [
        ("time.Sleep(time.Hour)", "--timeout", "2s", "run failed: timed out"),
        ("for {\nprintln(time.Hour, time.Hour)\n}", "--max-output", "1", "over the output limit"),
        (hog, "--max-memory", "300", "over the memory limit"),
    ] {
        let project = Project::warm(&[("main.go", &program(&["time"], &format!("if side != \"gc\" {{\n{body}\n}}")))]);
        let report =
            project.gosharp(&["compare", "main.go", "--no-retry", flag, limit]).concluded(1, "0 passed, 1 failed");
        assert!(report.contains(message) && !report.contains("Go's own"), "{report}");
    }
}

#[test]
fn an_isolated_child_has_only_loopback_or_does_not_start() {
    let (mut line, far_end) = UnixStream::pair().unwrap();
    let [program, devices, routes] = ["cat", "/proc/net/dev", "/proc/net/fib_trie"].map(OsString::from);
    let order = json!({
        "program": program, "arguments": [devices, routes], "memory": 1 << 30, "loopback_only": true, "own_temp": false,
    });
    writeln!(line, "{order}").unwrap();
    let seen = Ended::of(Project::new(&[]).command(&["supervise"]).stdin(OwnedFd::from(far_end))).success();
    let addresses: Vec<_> = seen.lines().filter_map(|line| line.trim().strip_prefix("|-- ")).collect();
    assert!(addresses.iter().all(|address| address.starts_with("127.")), "{seen}");
    assert!(seen.is_empty() || addresses.contains(&"127.0.0.1"), "{seen}");
}
