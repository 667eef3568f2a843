//! Converted packages as an ordinary .NET solution.

mod layout;
mod projects;
mod sync;

pub use layout::{Files, RUNTIME, layout, project_file};
pub use sync::sync;
