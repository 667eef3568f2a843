//! The flags that decide which files and which module versions a build takes.

use crate::error::{Context, Error, Result};
use crate::toolchains::{BUILD_TAGS, Go};

/// What many modules take in place of `purego`.
const NO_ASSEMBLY: &str = "noasm";

/// Go's build flags, which both sides get.
#[derive(Debug, Clone, Default, clap::Args)]
pub struct BuildFlags {
    /// Build tags, parted by commas [default: those of GOFLAGS]
    #[arg(long, value_name = "LIST", value_parser = tags)]
    tags: Option<String>,
    /// Where dependencies come from, as for go build -mod
    #[arg(long = "mod", value_name = "MODE", value_parser = ["readonly", "vendor", "mod"])]
    mode: Option<String>,
}

impl BuildFlags {
    /// Takes the tags from GOFLAGS if none are given. Go would drop those for the ones that gosharp always passes.
    pub fn or_goflags(&self, go: &Go) -> Result<Self> {
        if self.tags.is_some() {
            return Ok(self.clone());
        }
        let output = go.command().args(["env", "GOFLAGS"]).current_dir("/").output().or_user("cannot run go env")?;
        let flags = shlex::split(&String::from_utf8_lossy(&output.stdout)).unwrap_or_default();
        let given = flags.iter().rev().find_map(|flag| flag.trim_start_matches('-').strip_prefix("tags="));
        let tags = given.map(tags).transpose().map_err(|why| Error::user(format_args!("GOFLAGS: {why}")))?;
        Ok(Self { tags, ..self.clone() })
    }

    pub fn given_tags(&self) -> &str {
        self.tags.as_deref().unwrap_or_default()
    }

    /// The user's tags, after those that choose Go over assembly.
    pub fn all_tags(&self) -> String {
        let given = self.tags.as_deref().filter(|tags| !tags.is_empty());
        [BUILD_TAGS, NO_ASSEMBLY].into_iter().chain(given).collect::<Vec<_>>().join(",")
    }

    /// As the `go` command takes them.
    pub fn for_go(&self) -> Vec<String> {
        let mode = self.mode.iter().map(|mode| format!("-mod={mode}"));
        ["-buildvcs=false".to_owned(), format!("-tags={}", self.all_tags())].into_iter().chain(mode).collect()
    }

    /// As gosharp takes them.
    pub fn for_gosharp(&self) -> Vec<String> {
        let flags = [("tags", &self.tags), ("mod", &self.mode)].into_iter();
        flags.filter_map(|(name, value)| Some(format!("--{name}={}", value.as_ref()?))).collect()
    }
}

/// Go also takes a list that is parted by spaces.
fn tags(list: &str) -> Result<String, String> {
    let tags: Vec<_> = list.split([',', ' ']).filter(|tag| !tag.is_empty()).collect();
    match tags.iter().find(|tag| !tag.chars().all(|c| c.is_alphanumeric() || "_.-".contains(c))) {
        Some(tag) => Err(format!("{tag} is no build tag")),
        None => Ok(tags.join(",")),
    }
}
