//! Where a baseline and disclosures are kept: gosharp's own checkout, or a user's module or workspace.

use std::path::{Path, PathBuf};

use gosharp_reports::{Baseline, Disclosures};

use super::Checkout;
use crate::cache::{Cache, Key};
use crate::error::{Context, Error, Result};
use crate::files;

/// What is disclosed outside a checkout, besides the user's own.
const BUILT_IN_DISCLOSURES: &[u8] = include_bytes!("../../../reports/disclosures.json");

pub enum Repository {
    Checkout(Checkout),
    /// The folder of `go.work`, or else of `go.mod`.
    Module(PathBuf),
}

impl Repository {
    /// The one that the working folder is in.
    pub fn find() -> Option<Self> {
        let here = std::env::current_dir().ok()?;
        let holding = |file: &str| here.ancestors().find(|folder| folder.join(file).is_file()).map(Path::to_owned);
        let workspace = match std::env::var_os("GOWORK").filter(|file| !file.is_empty() && file != "auto") {
            None => holding("go.work"),
            Some(off) if off == "off" => None,
            Some(file) => Path::new(&file).parent().map(Path::to_owned),
        };
        Checkout::around(&here)
            .map(Self::Checkout)
            .or_else(|| workspace.or_else(|| holding("go.mod")).map(Self::Module))
    }

    pub fn require() -> Result<Self> {
        let why = "run this in a Go module or workspace, or in a checkout of gosharp: no folder above has a go.mod";
        Self::find().ok_or_else(|| Error::user(why))
    }

    pub fn checkout(&self) -> Option<&Checkout> {
        match self {
            Self::Checkout(checkout) => Some(checkout),
            Self::Module(_) => None,
        }
    }

    pub fn root(&self) -> &Path {
        let (Self::Checkout(Checkout { root }) | Self::Module(root)) = self;
        root
    }

    pub fn commit(&self) -> Option<String> {
        duct::cmd!("git", "rev-parse", "HEAD").dir(self.root()).stderr_null().read().ok()
    }

    /// The patterns of the packages that the gate tests. A module that lists none has all its own tested.
    pub fn gate_packages(&self) -> Result<Vec<String>> {
        let file = self.file("gate-packages.txt");
        if self.checkout().is_some() || file.exists() { read_lines(&file) } else { Ok(vec!["work".to_owned()]) }
    }

    /// Where the last `gate` or `bless` leaves its results, unless it is given a file.
    pub fn last_results(&self, cache: &Cache) -> PathBuf {
        cache.path("sweeps", Key::of(self.root().as_os_str().as_encoded_bytes())).join("results.json")
    }

    pub fn baseline_file(&self) -> PathBuf {
        self.file("baseline.json")
    }

    /// Empty until the first `bless`.
    pub fn baseline(&self) -> Result<Baseline> {
        let path = self.baseline_file();
        if path.exists() { Baseline::parse(&files::read(&path)?).at(&path) } else { Ok(Baseline::default()) }
    }

    /// A checkout's disclosures stand in for those that this gosharp was built with. A module's are added to them.
    pub fn disclosures(repository: Option<&Self>) -> Result<Disclosures> {
        let mut all = Disclosures::parse(BUILT_IN_DISCLOSURES).or_internal("the built-in disclosures")?;
        if let Some(path) = repository.map(|it| it.file("disclosures.json")).filter(|path| path.exists()) {
            if repository.and_then(Self::checkout).is_some() {
                all.disclosures.clear();
            }
            all.disclosures.extend(Disclosures::parse(&files::read(&path)?).at(&path)?.disclosures);
        }
        Ok(all)
    }

    fn file(&self, name: &str) -> PathBuf {
        match self {
            Self::Checkout(checkout) => checkout.reports().join(name),
            Self::Module(root) => root.join(".gosharp").join(name),
        }
    }
}

pub(super) fn read_lines(path: &Path) -> Result<Vec<String>> {
    Ok(lines(&String::from_utf8(files::read(path)?).at(path)?))
}

/// The lines of a list, without blank ones and comments.
pub(super) fn lines(text: &str) -> Vec<String> {
    let lines = text.trim_start_matches('\u{feff}').lines().map(str::trim);
    lines.filter(|line| !line.is_empty() && !line.starts_with('#')).map(str::to_owned).collect()
}
