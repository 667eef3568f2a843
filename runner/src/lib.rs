//! The `gosharp` command: toolchains, the cache, builds, processes and comparison.

pub mod build;
pub mod cache;
pub mod cli;
pub mod commands;
pub mod embedded;
pub mod error;
pub mod files;
pub mod harness;
pub mod load;
pub mod process;
pub mod progress;
pub mod solution;
pub mod toolchains;
