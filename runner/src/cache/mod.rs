//! The content-addressed cache.

mod key;
mod ledger;
mod seal;
mod store;
mod trim;

pub use key::{Key, KeyBuilder};
pub use store::Cache;
