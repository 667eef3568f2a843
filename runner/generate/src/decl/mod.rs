//! Package-level declarations.

mod constants;
mod functions;
mod globals;
mod named;
mod palette;
mod program;

pub use program::program;
