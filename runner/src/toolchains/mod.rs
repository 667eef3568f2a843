//! The Go toolchain and the .NET SDK.

mod dotnet;
mod find;
mod go;

pub use dotnet::{Dotnet, MAJOR};
pub use find::Toolchains;
pub use go::{BUILD_TAGS, Go, SERIES};
