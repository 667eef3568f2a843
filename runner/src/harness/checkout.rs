//! gosharp's own repository: its fixtures, goldens and pinned modules.

use std::path::{Path, PathBuf};

use super::repository::{lines, read_lines};
use crate::error::Result;

const FIXTURES: &str = "behavioral-tests";

/// What is pinned where there is no checkout.
const BUILT_IN_MODULES: &str = include_str!("../../../reports/modules.txt");

pub struct Checkout {
    pub root: PathBuf,
}

impl Checkout {
    /// The checkout that a folder is in.
    pub(super) fn around(folder: &Path) -> Option<Self> {
        let is_root = |folder: &&Path| folder.join(FIXTURES).is_dir() && folder.join("reports").is_dir();
        folder.ancestors().find(is_root).map(|root| Self { root: root.to_owned() })
    }

    pub fn fixtures(&self) -> PathBuf {
        self.root.join(FIXTURES)
    }

    pub fn goldens(&self) -> PathBuf {
        self.root.join("goldens")
    }

    pub(super) fn reports(&self) -> PathBuf {
        self.root.join("reports")
    }

    pub(super) fn pinned_modules(checkout: Option<&Self>) -> Result<Vec<String>> {
        let file = checkout.map(|checkout| checkout.reports().join("modules.txt")).filter(|file| file.exists());
        file.map_or_else(|| Ok(lines(BUILT_IN_MODULES)), |file| read_lines(&file))
    }
}
