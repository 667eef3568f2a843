//! `gosharp doctor`

use std::process::ExitCode;

use crate::cache::Cache;
use crate::error::Result;
use crate::toolchains::Toolchains;

#[derive(clap::Args)]
pub struct Args {}

pub async fn run(_: Args) -> Result<ExitCode> {
    let cache = Cache::open()?;
    let Toolchains { go, dotnet } = Toolchains::find(&cache).await?;
    println!("gosharp  {}", env!("CARGO_PKG_VERSION"));
    println!("Go       {} in {}", go.version, go.root.display());
    println!(".NET     SDK {} in {}", dotnet.version, dotnet.root.display());
    println!("cache    {} in {}", indicatif::HumanBytes(cache.size()), cache.root().display());
    Ok(ExitCode::SUCCESS)
}
