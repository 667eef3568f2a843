//! Results as text, in each form that is printed or stored.

mod changes;
mod document;
mod evidence;
mod junit;
mod markdown;
mod summary;
mod terminal;

pub use changes::changes;
pub use document::Document;
pub use junit::junit;
pub use summary::{overview, summary};
