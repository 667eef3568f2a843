//! Converted packages as an ordinary .NET solution.

mod layout;
mod projects;
mod sync;

pub use layout::{Files, layout};
pub use sync::sync;
