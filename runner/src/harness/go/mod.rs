//! The Go side: real builds with the user's toolchain, and the results that are kept of them.

mod build;
mod kept;
mod side;

pub use build::Built;
pub use kept::Kept;
pub use side::GoSide;
