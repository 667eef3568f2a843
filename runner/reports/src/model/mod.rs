//! What a run records.

mod case;
mod failure;
mod outcome;
mod output;
mod record;
mod results;
mod shard;
mod text;
mod verdict;

pub use case::{Case, Corpus};
pub use failure::{Failure, Position, Stage};
pub use outcome::Outcome;
pub use output::{Exit, Output};
pub use record::{Detail, Item, Package, Program, Record};
pub use results::{Header, Results};
pub use shard::Shard;
pub use text::Text;
pub use verdict::{Status, Verdict};
