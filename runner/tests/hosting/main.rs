//! Converted libraries in C# applications. MSBuild is slow, so the tests share what `workspace` builds.
//!
//! goldmark comes from the Go module proxy.

#[allow(dead_code)]
#[path = "../building/project.rs"]
mod project;
mod scenarios;
mod solutions;
mod workspace;
