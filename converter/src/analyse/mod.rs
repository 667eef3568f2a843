//! What lowering needs to know about the whole package. It is computed once, and only read after that.

mod blocking;
mod cycles;
mod escapes;
mod flows;
mod functions;
mod goroutines;
mod lazy;
mod local_types;
mod variables;

pub use blocking::Blocking;
pub use cycles::Cycles;
pub use escapes::{Escapes, Leak};
pub use functions::{Functions, calls_recover};
pub use goroutines::Spawning;
pub use lazy::LazyVariables;
pub use local_types::LocalTypes;
pub use variables::Variables;
