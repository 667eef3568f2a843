//! Users' own modules, and published ones. Nothing here uses the network.

mod assembly;
mod gate;
mod layouts;
mod names;
#[allow(dead_code)]
#[path = "../building/project.rs"]
mod project;
mod published;
#[allow(dead_code)]
#[path = "../comparing/results.rs"]
mod results;
mod test_flags;
