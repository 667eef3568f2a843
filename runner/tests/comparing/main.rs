//! `compare`, `test`, `gate`, `bless` and `sweep`, as a user drives them.

mod bench;
mod gate;
mod packages;
mod processes;
mod programs;
#[path = "../building/project.rs"]
mod project;
mod results;
mod sweeps;
