//! Shrinks a diverging program.

mod judge;
mod validity;

pub use judge::reduce;
