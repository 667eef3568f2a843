//! The results of the harness, and everything that is a function of results alone. Nothing here does I/O.
//!
//! A run fills in [`Results`], marks what is excused with [`Disclosures::apply`], then prints [`render::summary`] and
//! the [`Tally`]. The gate also holds the results against a [`Baseline`] and prints [`render::changes`].

mod baseline;
mod board;
mod cause;
pub mod diff;
mod disclosures;
mod error;
mod format;
mod history;
mod merge;
mod model;
pub mod render;
mod tally;
mod timings;
mod triage;

pub use baseline::{Baseline, Change, ChangeKind};
pub use board::Board;
pub use cause::Cause;
pub use disclosures::{Class, Disclosure, Disclosures};
pub use error::Error;
pub use history::History;
pub use model::*;
pub use tally::{Standing, Tally};
pub use timings::{Timing, Timings};
pub use triage::Triage;
