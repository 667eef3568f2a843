//! The typed tree that the front end writes. Fields are read by position, so their order is the format.

mod package;
mod places;
mod syntax;
mod types;
mod walk;

pub use package::*;
pub use syntax::*;
pub use types::*;
pub use walk::*;
