//! `gosharp doctor`

use std::process::ExitCode;

use indicatif::HumanBytes;

use super::report;
use crate::build::Compiler;
use crate::cache::Cache;
use crate::error::Result;
use crate::toolchains::Toolchains;

#[derive(clap::Args)]
pub struct Args {}

pub async fn run(_: Args) -> Result<ExitCode> {
    let cache = Cache::open()?;
    let Toolchains { go, dotnet } = Toolchains::find(&cache).await?;
    let [size, limit] = [cache.size(), cache.limit()].map(HumanBytes);
    let lines = [
        format!("gosharp  {}", env!("CARGO_PKG_VERSION")),
        format!("Go       {} in {}", go.version, go.root.display()),
        format!(".NET     SDK {} in {}", dotnet.version, dotnet.root.display()),
        format!("cache    {size} of {limit} in {}", cache.root().display()),
        format!("compiler {}", Compiler::new(&dotnet, &cache).socket().display()),
    ];
    report::print(&(lines.join("\n") + "\n"))?;
    Ok(ExitCode::SUCCESS)
}
