//! `fuzz` and `reduce`, as a user drives them.

mod fuzz;
#[allow(dead_code)]
#[path = "../building/project.rs"]
mod project;
mod reduce;
