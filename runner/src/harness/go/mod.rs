//! The Go side: real builds with the user's toolchain, and the results that are kept of them.

mod build;
mod kept;
mod side;

pub use build::{Built, Executable};
pub use kept::Kept;
pub use side::GoSide;
