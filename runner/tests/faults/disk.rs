//! A full disk: a small tmpfs in a mount namespace of the test's own.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};

use crate::own_cache::{HELLO, TOOLCHAINS, kill_server, path_with};
use crate::project::{Ended, Project};

/// A project whose folder `_disk` is the tmpfs, for the commands that are run through this.
struct Disk {
    project: Project,
    /// Keeps the namespace until its stdin closes.
    holder: Child,
}

impl Disk {
    /// None where the kernel allows no such namespace.
    fn new(files: &[(&str, &str)]) -> Option<Self> {
        let project = Project::warm(files);
        let script = "mkdir _disk && mount -t tmpfs -o size=64k none _disk && echo mounted && read end";
        let mut command = Command::new("unshare");
        command.args(["--user", "--map-root-user", "--mount", "sh", "-c", script]).current_dir(project.path(""));
        let mut holder = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let mounted = BufReader::new(holder.stdout.take().unwrap()).lines().next();
        if mounted.is_none() {
            eprintln!("not run: the kernel allows no mount namespace");
        }
        mounted.and(Some(Self { project, holder }))
    }

    /// Runs a line of shell, in which `gosharp` is the binary under test.
    fn shell(&self, line: &str) -> Ended {
        let mut command = Command::new("nsenter");
        command.args(["--user", "--mount", "--preserve-credentials", "--target", &self.holder.id().to_string()]);
        command.args(["sh", "-c", &format!("cd \"$1\" && gosharp() {{ \"$0\" \"$@\"; }} && {line}")]);
        command.arg(env!("CARGO_BIN_EXE_gosharp")).arg(self.project.path(""));
        Ended::of(
            command.env("PATH", path_with(&TOOLCHAINS.go.root)).env("GOSHARP_CACHE", self.project.path("_disk/cache")),
        )
    }

    fn resize(&self, kibibytes: u32) {
        self.shell(&format!("mount -o remount,size={kibibytes}k none _disk")).success();
    }
}

impl Drop for Disk {
    fn drop(&mut self) {
        let doctor = self.shell("gosharp doctor").stdout;
        doctor
            .lines()
            .filter_map(|line| line.strip_prefix("compiler "))
            .for_each(|socket| _ = kill_server(Path::new(socket)));
        let _ = self.holder.wait();
    }
}

#[track_caller]
fn assert_full(ended: Ended) {
    let says_so = ended.stderr.to_lowercase().contains("no space left on device");
    assert!(ended.code == Some(2) && says_so && !ended.stderr.contains("internal error"), "{ended:?}");
}

#[test]
fn a_full_cache_is_an_error_and_never_a_verdict() {
    let Some(disk) = Disk::new(&[HELLO]) else { return };
    // Each try fills the disk at a later step.
    for (kibibytes, command) in [(64, "compare"), (2048, "compare"), (3072, "run"), (5120, "compare")] {
        disk.resize(kibibytes);
        assert_full(disk.shell(&format!("gosharp {command} main.go")));
    }
    disk.resize(64 << 10);
    disk.shell("gosharp compare main.go").concluded(0, "1 passed, 0 failed");

    disk.project.write("main.go", &HELLO.1.replace("hello", "again"));
    disk.shell("cat /dev/zero > _disk/filler");
    for refusals in 0.. {
        let ended = disk.shell("truncate -s -8K _disk/filler && gosharp run main.go");
        if ended.code == Some(0) {
            assert!(refusals > 0);
            ended.assert_printed("again");
            break;
        }
        assert_full(ended);
    }
    disk.shell("cat /dev/zero >> _disk/filler; gosharp clean --all").success();
}

#[test]
fn a_full_disk_leaves_the_baseline_and_the_results_as_they_were() {
    let Some(disk) = Disk::new(&[("behavioral-tests/topic/one.go", HELLO.1)]) else { return };
    // The cache is the shared one, which has room.
    let cache = gosharp::cache::Cache::open().unwrap();
    let in_checkout = |line: &str| {
        let cache = shlex::try_quote(cache.root().to_str().unwrap()).unwrap();
        disk.shell(&format!("export GOSHARP_CACHE={cache} && cd _disk && {line}"))
    };
    in_checkout("cp -r ../behavioral-tests . && mkdir reports && : > reports/gate-packages.txt").success();
    in_checkout("gosharp bless --results r.json").success();
    let show = || in_checkout("ls -AR && cat reports/baseline.json r.json goldens/topic/one.cs").success();
    in_checkout("echo '// More.' >> behavioral-tests/topic/one.go; cat /dev/zero > filler");
    let before = show();
    for command in ["bless r.json", "gate --results r.json"] {
        assert_full(in_checkout(&format!("gosharp {command}")));
    }
    assert_eq!(show(), before);
}
