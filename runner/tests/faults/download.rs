//! A toolchain's download, from a mirror on the loopback interface that breaks it.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;

use walkdir::WalkDir;

use crate::project::{Ended, Project};

/// A zip file with nothing in it: a sound archive, but not the pinned one.
const EMPTY_ZIP: &[u8] = b"PK\x05\x06\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0";

/// Answers every request alike, and gives its address.
fn mirror(status: &'static str, length: usize, body: &'static [u8]) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = format!("http://{}/mirror", listener.local_addr().unwrap());
    std::thread::spawn(move || {
        for mut stream in listener.incoming().flatten() {
            BufReader::new(&stream).lines().map_while(Result::ok).find(String::is_empty);
            let head = format!("HTTP/1.1 {status}\r\nContent-Length: {length}\r\nConnection: close\r\n\r\n");
            let _ = stream.write_all(&[head.as_bytes(), body].concat());
        }
    });
    address
}

#[test]
fn a_broken_download_is_named_and_installs_nothing() {
    let project = Project::new(&[]);
    for (address, message) in [
        (mirror("404 Not Found", 0, b""), "404"),
        (mirror("200 OK", 6, b"<html>"), "go-1.26"),
        (mirror("200 OK", 1 << 20, b"PK\x03\x04"), "go-1.26"),
        (mirror("200 OK", EMPTY_ZIP.len(), EMPTY_ZIP), "SHA-256"),
    ] {
        let mut doctor = project.command(&["doctor"]);
        doctor.env_remove("GOSHARP_NO_FETCH").env("PATH", "").env("GOSHARP_CACHE", project.path("cache"));
        let ended = Ended::of(doctor.env("GOSHARP_MIRROR", address).envs([("NO_PROXY", "*"), ("no_proxy", "*")]));
        let last_line = ended.stderr.lines().last().unwrap_or_default();
        assert!(ended.code == Some(2) && last_line.contains(message), "{ended:?}");
        let kept = WalkDir::new(project.path("cache/toolchains")).min_depth(1).into_iter().map(Result::unwrap);
        assert_eq!(kept.filter(|entry| entry.file_type().is_dir()).count(), 0);
    }
}
