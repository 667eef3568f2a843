//! The SDK's compiler server. Speaking to it directly saves the start of a .NET client for each compile.

mod protocol;
mod server;

pub use server::Compiler;
