//! The Go toolchain and the .NET SDK.

mod dotnet;
#[cfg(feature = "fetch")]
mod fetch;
mod find;
mod go;
mod pins;

pub use dotnet::{Dotnet, MAJOR, check_for_dotnet};
pub use find::Toolchains;
pub use go::{BUILD_TAGS, Go, SERIES};
