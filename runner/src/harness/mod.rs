//! Runs programs and tests on both sides, and compares them.
//!
//! A [`corpus`] gives [`Job`]s. A [`Run`] hands each to `programs` or `packages`, and journals the record.

pub mod bench;
mod checkout;
mod clip;
pub mod corpus;
mod failure;
mod generated;
mod go;
mod job;
mod packages;
mod programs;
mod reduction;
mod repository;
mod run;
mod settings;
mod sides;
mod test_flags;

pub use checkout::Checkout;
pub use failure::rejected_by_go;
pub use generated::Generated;
pub use job::{Job, command_line};
pub use reduction::reduce;
pub use repository::Repository;
pub use run::{Run, Selection};
pub use settings::{Goldens, Settings};
pub use sides::Sides;
pub use test_flags::TestFlags;
