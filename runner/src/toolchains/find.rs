//! Chooses the toolchains.

use super::{Dotnet, Go};
use crate::cache::Cache;
use crate::error::{Error, Result};

#[derive(Debug, Clone)]
pub struct Toolchains {
    pub go: Go,
    pub dotnet: Dotnet,
}

impl Toolchains {
    /// The toolchains on PATH.
    pub async fn find(_cache: &Cache) -> Result<Self> {
        let go = Go::on_path().ok_or_else(|| Error::user("Go 1.26 is not on PATH"))?;
        let dotnet = Dotnet::on_path().ok_or_else(|| Error::user("the .NET 10 SDK is not on PATH"))?;
        Ok(Self { go, dotnet })
    }
}
