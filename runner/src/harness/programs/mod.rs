//! A program goes through load, convert, compile, run and compare; a fixture also has its golden checked.

mod equality;
mod golden;
mod stages;
mod trial;

pub use stages::compare;
