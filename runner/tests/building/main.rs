//! `run`, `build`, `convert`, `doctor` and `clean`, as a user drives them.

mod build;
mod convert;
mod errors;
mod loose;
mod project;
mod refusals;
mod run;
mod toolchains;
