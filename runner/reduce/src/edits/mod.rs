//! The ways to make a program smaller.

mod edit;
mod expressions;
mod lists;
mod statements;
mod unused;

pub use edit::{Edit, all};
