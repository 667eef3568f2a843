use gosharp::cache::{Cache, Key};

use crate::project::{Ended, Project};

#[test]
fn doctor_names_the_toolchains() {
    let stdout = Project::new(&[]).gosharp(&["doctor"]).success();
    assert!(stdout.contains("go1.26.") && stdout.contains("SDK 10."), "{stdout}");
}

#[test]
fn fetching_can_be_turned_off() {
    let project = Project::new(&[]);
    let mut doctor = project.command(&["doctor"]);
    doctor.env("PATH", "").env("GOSHARP_NO_FETCH", "1").env("GOSHARP_CACHE", project.path("cache"));
    Ended::of(&mut doctor).assert_refused("Go 1.26 is not on PATH");
}

#[test]
fn clean_removes_entries_and_nothing_else() {
    let project = Project::new(&[("cache/notes.txt", "mine")]);
    let cache = Cache::at(&project.path("cache")).unwrap();
    let [old, recent] = ["old", "recent"].map(|name| cache.get_or_fill("kind", Key::of(name), |_| Ok(())).unwrap());
    std::fs::File::open(&old).unwrap().set_modified(std::time::UNIX_EPOCH).unwrap();
    drop(cache);
    let clean = |args| Ended::of(project.command(args).env("GOSHARP_CACHE", project.path("cache"))).success();

    clean(&["clean"]);
    assert!(!old.exists() && recent.exists());
    clean(&["clean", "--all"]);
    assert!(!recent.exists() && project.path("cache/notes.txt").exists());
}
