//! Faults of the machine, and bad or extreme input: each ends in a right result or a clear error.

mod cache;
mod disk;
#[cfg(feature = "fetch")]
mod download;
mod input;
mod library;
mod own_cache;
#[allow(dead_code)]
#[path = "../building/project.rs"]
mod project;
#[allow(dead_code)]
#[path = "../comparing/results.rs"]
mod results;
mod sizes;
mod stale;
mod text;
