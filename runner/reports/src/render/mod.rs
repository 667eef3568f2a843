//! Results as text, in each form that is printed or stored.

mod changes;
mod document;
mod evidence;
pub mod html;
mod junit;
mod markdown;
mod provenance;
mod summary;
mod terminal;

pub use changes::changes;
pub(crate) use changes::some_of;
pub use document::Document;
pub(crate) use evidence::evidence;
pub use junit::junit;
pub(crate) use provenance::date;
pub use provenance::provenance;
pub use summary::{overview, summary};
