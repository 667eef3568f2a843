//! Converts one typed Go package to C#. The library reads no file and starts no process.

mod api;

pub use api::{Error, Input, Output, Position, SourceFile};

/// What converting an importer needs to know about a package.
#[derive(Debug, serde::Serialize, serde::Deserialize)]
pub struct Facts {}

/// The name of the assembly that holds a package.
pub fn assembly_name(import_path: &str) -> String {
    format!("Go.{}", import_path.replace('/', "_"))
}

/// Converts a package. Deeply nested source needs a deep stack: give the calling thread 256 MB.
pub fn convert(_input: Input<'_>) -> Result<Output, Error> {
    Err(Error::Unsupported { position: Position { file: String::new(), line: 0 }, construct: "lowering".into() })
}
