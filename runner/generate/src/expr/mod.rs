//! Expressions. Each is a primary expression or is in parentheses, unless it is an untyped constant.

mod booleans;
mod calls;
mod complex;
mod composites;
mod constants;
mod dispatch;
mod floats;
mod functions;
mod integers;
mod interfaces;
mod places;
mod pointers;
mod slices;
mod strings;

pub use places::Place;
