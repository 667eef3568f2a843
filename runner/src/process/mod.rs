//! Child processes that cannot run for ever, fill the machine, or outlive gosharp.
//!
//! Each child runs under a supervisor: gosharp itself, started again. The supervisor adopts whatever the child leaves
//! behind, and kills it all once the child ends or its line to gosharp closes, which even SIGKILL brings about.

mod child;
mod descendants;
mod limits;
mod network;
mod order;
pub mod supervisor;

pub use child::Child;
pub use limits::Limits;
pub use network::can_isolate;
