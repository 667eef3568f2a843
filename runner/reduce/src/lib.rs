//! Shrinks a Go program for as long as it keeps a property. Nothing here does I/O: an [`Oracle`] does.
//!
//! The syntax tree suggests edits, and the one that saves most is tried first. Go's compiler alone says what is valid.

mod edits;
mod repair;
mod search;
mod syntax;

pub use search::{Oracle, reduce};
