//! Declarations.

mod async_twins;
mod bodiless;
mod constants;
mod embed;
mod file;
mod function;
mod globals;
mod headers;
mod interfaces;
mod library;
mod named;
mod startup;
mod structs;
mod twins;

pub use globals::box_name;
pub use startup::Startup;
