//! Statements.

mod assignment;
mod chains;
mod defer;
mod dispatch;
mod go;
mod in_place;
mod jumps;
mod loops;
mod postponed;
mod range;
mod range_func;
mod returns;
mod select;
mod switch;
mod type_switch;
mod variables;

pub use jumps::Jumps;
