//! Damage, kills, sharing and the size limit.

use std::fs;
use std::net::Shutdown;
use std::os::unix::net::{UnixListener, UnixStream};
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::time::{Duration, SystemTime};

use gosharp::build::Compiler;
use gosharp::cache::{Cache, Key};
use gosharp::files;
use rustix::process::Signal;
use walkdir::WalkDir;

use crate::own_cache::{HELLO, OwnCache, TOOLCHAINS, block_on, kill_server, signal_server};
use crate::project::Ended;
use crate::results::eventually;

fn largest_file(entry: &Path) -> PathBuf {
    let files = WalkDir::new(entry).into_iter().map(Result::unwrap).filter(|file| file.file_type().is_file());
    files.max_by_key(|file| file.metadata().unwrap().len()).unwrap().into_path()
}

#[test]
fn damaged_and_deleted_entries_are_made_again() {
    let damages: [fn(&Path); 4] = [
        |file| fs::write(file, vec![0; file.metadata().unwrap().len() as usize]).unwrap(),
        |file| fs::write(file, "").unwrap(),
        |file| fs::remove_file(file).unwrap(),
        |file| fs::remove_dir_all(file.parent().unwrap()).unwrap(),
    ];
    let cache = OwnCache::new(&[HELLO]);
    let compare = || cache.gosharp(&["compare", "main.go"]).concluded(0, "1 passed, 0 failed");
    compare();
    for round in 0..2 {
        for (entry, damage) in cache.entries().iter().zip(damages.iter().cycle().skip(2 * round)) {
            damage(&largest_file(entry));
        }
        compare();
    }
    // One entry alone, under others that are whole.
    let program = cache.entries().into_iter().find(|entry| entry.join("main.libs").exists()).unwrap();
    damages[0](&program.join("main.libs/Golib.dll"));
    compare();
}

#[test]
fn a_build_may_be_killed_at_each_step() {
    let cache = OwnCache::new(&[HELLO]);
    for kind in ["sources", "tmp", "frontends", "trees", "conversions", "assemblies"] {
        let mut run = cache.command(&["run", "main.go"]).stderr(Stdio::null()).spawn().unwrap();
        eventually(|| cache.count(kind) > 0 || cache.count("programs") > 0);
        run.kill().unwrap();
        run.wait().unwrap();
    }
    cache.gosharp(&["run", "main.go"]).assert_printed("hello");
    eventually(|| cache.gosharp(&["doctor"]).code == Some(0) && cache.count("tmp") == 0);
}

#[test]
fn runs_share_a_cold_cache_and_outlive_its_compiler_server() {
    let cache = OwnCache::new(&[HELLO]);
    std::thread::scope(|scope| {
        for _ in 0..2 {
            scope.spawn(|| cache.gosharp(&["run", "main.go"]).assert_printed("hello"));
        }
        // Its first work is golib, which takes seconds.
        eventually(|| cache.socket.exists());
        std::thread::sleep(Duration::from_millis(300));
        eventually(|| kill_server(&cache.socket));
    });
    assert!(cache.gosharp(&["doctor"]).success().contains(cache.socket.to_str().unwrap()));

    // A server that is killed while idle leaves its socket behind.
    assert!(kill_server(&cache.socket));
    drop(UnixListener::bind(&cache.socket).unwrap());
    cache.project.write("main.go", &HELLO.1.replace("hello", "again"));
    cache.gosharp(&["run", "main.go"]).assert_printed("again");
}

#[test]
fn the_cache_trims_its_oldest_entries_when_nothing_else_uses_it() {
    let own = OwnCache::new(&[]);
    let cache = Cache::at(&own.root).unwrap();
    let entries = [1, 2, 3, 4, 5, 6].map(|days: u8| {
        let fill = |folder: &Path| files::write(&folder.join("data"), vec![0; 1_000_000]);
        let entry = cache.get_or_fill("kind", Key::of([days]), fill).unwrap();
        let used = SystemTime::now() - Duration::from_secs(24 * 3600) * days.into();
        fs::File::open(&entry).unwrap().set_modified(used).unwrap();
        entry
    });
    let doctor = |limit| Ended::of(own.command(&["doctor"]).env("GOSHARP_CACHE_MIB", limit));
    let left = || entries.each_ref().map(|entry| entry.exists());

    doctor("4").success();
    assert_eq!(left(), [true; 6]);
    drop(cache);
    doctor("6").success();
    assert_eq!(left(), [true; 6]);
    // A process that another test is starting holds a copy of the lock for a moment.
    eventually(|| doctor("4").success().contains("2.86 MiB of 4.00 MiB"));
    assert_eq!(left(), [true, true, true, false, false, false]);
    doctor("plenty").assert_refused("GOSHARP_CACHE_MIB");
}

#[test]
fn a_compiler_server_that_is_closing_is_waited_for() {
    let cache = OwnCache::new(&[HELLO]);
    cache.gosharp(&["run", "main.go"]).assert_printed("hello");
    cache.project.write("main.go", &HELLO.1.replace("hello", "again"));
    // One client keeps the server busy, and another leaves without its answer, as a command does that is interrupted.
    let [busy, interrupted] = [(); 2].map(|()| UnixStream::connect(&cache.socket).unwrap());
    std::thread::sleep(Duration::from_millis(200));
    drop(interrupted);
    std::thread::scope(|scope| {
        scope.spawn(|| cache.gosharp(&["run", "main.go"]).assert_printed("again"));
        std::thread::sleep(Duration::from_secs(2));
        busy.shutdown(Shutdown::Both).unwrap();
    });
}

#[test]
fn a_compiler_server_that_hangs_is_replaced() {
    let cache = OwnCache::new(&[]);
    let mut compiler = Compiler::new(&TOOLCHAINS.dotnet, &Cache::at(&cache.root).unwrap());
    let ask_version = |compiler: &Compiler| block_on(compiler.compile(&cache.root, &["-version".into()])).unwrap();
    assert_eq!(ask_version(&compiler), Ok(()));
    assert!(signal_server(&cache.socket, Signal::STOP));
    compiler.patience = Duration::from_secs(10);
    assert_eq!(ask_version(&compiler), Ok(()));
}
