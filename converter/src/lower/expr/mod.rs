//! Expressions. Each lowers to a C# expression of exactly its type, and may emit statements that must come first.

mod allocation;
mod awaiting;
mod builtins;
mod calls;
mod coercion;
mod comparison;
mod composite;
mod constants;
mod conversion;
mod copying_casts;
mod data;
mod dispatch;
mod foreign_shapes;
mod indexing;
mod methods;
mod operators;
mod order;
mod places;
mod pointers;
mod tables;
mod wrappers;

pub use calls::Callee;
pub use data::Data;
pub use methods::ParamMethod;
pub use order::has_call;
pub use tables::{MOST_IN_A_METHOD, weight};
