//! gosharp's own repository: its fixtures, goldens and reports.

use std::path::{Path, PathBuf};

use gosharp_reports::{Baseline, Disclosures};

use crate::error::{Context, Error, Result};
use crate::files;

const FIXTURES: &str = "behavioral-tests";

/// What is disclosed where there is no checkout.
const BUILT_IN_DISCLOSURES: &[u8] = include_bytes!("../../../reports/disclosures.json");

pub struct Checkout {
    pub root: PathBuf,
}

impl Checkout {
    /// The checkout that the working folder is in.
    pub fn find() -> Option<Self> {
        let here = std::env::current_dir().ok()?;
        let is_root = |folder: &&Path| folder.join(FIXTURES).is_dir() && folder.join("reports").is_dir();
        here.ancestors().find(is_root).map(|root| Self { root: root.to_owned() })
    }

    pub fn require() -> Result<Self> {
        Self::find().ok_or_else(|| {
            Error::user(format_args!("run this in a checkout of gosharp: no folder above has {FIXTURES} and reports"))
        })
    }

    pub fn fixtures(&self) -> PathBuf {
        self.root.join(FIXTURES)
    }

    pub fn goldens(&self) -> PathBuf {
        self.root.join("goldens")
    }

    pub fn commit(&self) -> Option<String> {
        duct::cmd!("git", "rev-parse", "HEAD").dir(&self.root).stderr_null().read().ok()
    }

    /// The packages that the gate tests.
    pub fn quick_packages(&self) -> Result<Vec<String>> {
        let path = self.root.join("reports/gate-packages.txt");
        let text = String::from_utf8(files::read(&path)?).at(&path)?;
        let lines = text.trim_start_matches('\u{feff}').lines().map(str::trim);
        Ok(lines.filter(|line| !line.is_empty() && !line.starts_with('#')).map(str::to_owned).collect())
    }

    pub fn baseline_file(&self) -> PathBuf {
        self.root.join("reports/baseline.json")
    }

    /// Empty until the first `bless`.
    pub fn baseline(&self) -> Result<Baseline> {
        let path = self.baseline_file();
        if path.exists() { Baseline::parse(&files::read(&path)?).at(&path) } else { Ok(Baseline::default()) }
    }

    /// The checkout's disclosures, or those that this gosharp was built with.
    pub fn disclosures(checkout: Option<&Self>) -> Result<Disclosures> {
        match checkout.map(|checkout| checkout.root.join("reports/disclosures.json")).filter(|path| path.exists()) {
            Some(path) => Disclosures::parse(&files::read(&path)?).at(&path),
            None => Disclosures::parse(BUILT_IN_DISCLOSURES).or_internal("the built-in disclosures"),
        }
    }
}
