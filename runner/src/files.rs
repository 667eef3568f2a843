//! File operations whose errors name the file.

use std::fs::{self, File, Permissions};
use std::io::Write;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::error::{Context, Result};

/// Writes a file as [`replace`] does. A device or a pipe is written in place.
pub fn write(path: &Path, content: impl AsRef<[u8]>) -> Result<()> {
    if path.exists() && !path.is_file() {
        return fs::write(path, content).at(path);
    }
    replace(path, content.as_ref()).map(drop)
}

/// Puts a file in place in one step, so that a kill or a full disk leaves the old one, and gives it open at its end.
/// It makes the folder if need be, follows a link, and keeps the permissions of an old file.
pub fn replace(path: &Path, content: &[u8]) -> Result<File> {
    let target = path.canonicalize().or_else(|_| std::path::absolute(path)).at(path)?;
    let folder = target.parent().unwrap_or(&target);
    fs::create_dir_all(folder).at(folder)?;
    let mut staged =
        tempfile::Builder::new().permissions(Permissions::from_mode(0o666)).tempfile_in(folder).at(path)?;
    if let Ok(old) = target.metadata() {
        staged.as_file().set_permissions(old.permissions()).at(path)?;
    }
    staged.as_file_mut().write_all(content).at(path)?;
    staged.persist(&target).map_err(|failure| failure.error).at(path)
}

pub fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).at(path)
}

pub fn write_json(path: &Path, value: &impl Serialize) -> Result<()> {
    write(path, serde_json::to_vec(value).at(path)?)
}

pub fn read_json<T: DeserializeOwned>(path: &Path) -> Result<T> {
    serde_json::from_slice(&read(path)?).at(path)
}
