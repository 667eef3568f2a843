//! The hash of an entry's files, which is kept inside it. An entry that does not match its seal is not there.

use std::fs::{self, File};
use std::io;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use walkdir::WalkDir;

use super::Key;

const SEAL: &str = ".seal";
const EXECUTABLE: u32 = 0o100;

/// Seals a folder, and gives the bytes of its files.
pub(super) fn apply(folder: &Path) -> io::Result<u64> {
    let (digest, bytes) = measure(folder)?;
    fs::write(folder.join(SEAL), digest)?;
    Ok(bytes)
}

pub(super) fn is_intact(folder: &Path) -> bool {
    fs::read(folder.join(SEAL)).is_ok_and(|seal| measure(folder).is_ok_and(|(digest, _)| seal == digest.as_ref()))
}

fn measure(folder: &Path) -> io::Result<(Key, u64)> {
    let (mut key, mut bytes) = (Key::builder(), 0);
    for entry in WalkDir::new(folder).sort_by_file_name() {
        let entry = entry?;
        let name = entry.path().strip_prefix(folder).expect("the walk stays inside");
        if entry.file_type().is_file() && name != SEAL {
            let file = File::open(entry.path())?;
            let found = file.metadata()?;
            bytes += found.len();
            key.add(name.as_os_str().as_encoded_bytes()).add((found.permissions().mode() & EXECUTABLE).to_le_bytes());
            key.add(blake3::Hasher::new().update_reader(file)?.finalize().as_bytes());
        }
    }
    Ok((key.finish(), bytes))
}
