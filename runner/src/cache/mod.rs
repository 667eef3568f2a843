//! The content-addressed cache.

mod key;
mod store;

pub use key::{Key, KeyBuilder};
pub use store::Cache;
