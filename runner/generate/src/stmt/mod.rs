//! Statements, as whole lines. One that finds nothing to work on gives `None`.

mod assignment;
mod branches;
mod calls;
mod collections;
mod defer;
mod dispatch;
mod goroutines;
mod iterators;
mod jumps;
mod loops;
mod panics;
mod select;
mod show;
mod type_switch;
mod variables;
