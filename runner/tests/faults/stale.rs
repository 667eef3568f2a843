//! No entry is taken for one of other inputs. `building/run.rs` has edits to imports and embedded files.

use std::fs;
use std::os::unix::fs::symlink;

use gosharp::cache::Cache;
use gosharp::embedded::Sources;

use crate::own_cache::{OwnCache, TOOLCHAINS, path_with};
use crate::project::{Ended, GO_MOD, Project};
use crate::results::program;

#[test]
fn a_changed_tag_is_seen() {
    let file =
        |constraint: &str, word: &str| format!("//go:build {constraint}\n\npackage main\n\nconst word = {word:?}\n");
    let project = Project::warm(&[
        GO_MOD,
        ("main.go", &program(&[], "println(word)")),
        ("with.go", &file("extra", "with")),
        ("without.go", &file("!extra", "without")),
    ]);
    project.gosharp(&["run", "."]).assert_printed("without");
    project.gosharp(&["run", "--tags", "extra", "."]).assert_printed("with");
    project.gosharp(&["run", "."]).assert_printed("without");
}

#[test]
fn a_changed_toolchain_is_seen() {
    let cache = OwnCache::new(&[("main.go", &program(&["runtime"], "println(runtime.Version())"))]);
    let (real, other) = (&TOOLCHAINS.go.root, cache.project.path("_go"));
    fs::create_dir_all(other.join("bin")).unwrap();
    fs::copy(real.join("bin/go"), other.join("bin/go")).unwrap();
    ["src", "pkg", "lib", "go.env"].iter().for_each(|name| symlink(real.join(name), other.join(name)).unwrap());
    for version in ["go1.26.98", "go1.26.99"] {
        fs::write(other.join("VERSION"), version).unwrap();
        Ended::of(cache.command(&["run", "main.go"]).env("PATH", path_with(&other))).assert_printed(version);
    }
    assert_eq!((cache.count("frontends"), cache.count("overlays")), (2, 2));
}

/// A package's key has the hash of each file that is read for it, so new overlays need only be read from a new place.
#[test]
fn a_changed_overlay_is_unpacked_anew() {
    let own = OwnCache::new(&[]);
    let (cache, mut overlay) = (Cache::at(&own.root).unwrap(), Sources::overlay());
    let before = overlay.unpack(&cache).unwrap();
    let name = overlay.0.keys().next().unwrap().clone();
    overlay.0.insert(name.clone(), b"changed".into());
    let after = overlay.unpack(&cache).unwrap();
    assert_ne!(before, after);
    assert_eq!(fs::read(after.join(name)).unwrap(), b"changed");
}
