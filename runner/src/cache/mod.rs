//! The content-addressed cache.

mod key;
mod store;
mod trim;

pub use key::{Key, KeyBuilder};
pub use store::Cache;
