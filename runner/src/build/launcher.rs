//! Makes a program's executable from the launcher, which has slots for the program's path and the runtime's.

#[path = "../../launcher/slots.rs"]
mod slots;

use std::fs::File;
use std::io::Write;
use std::os::unix::fs::OpenOptionsExt;
use std::path::Path;

use crate::error::{Context, Error, Result};
use crate::toolchains::Dotnet;

pub(super) const IMAGE: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/launcher"));

/// The name of the library that the launcher needs beside the assemblies.
pub(super) fn nethost() -> &'static str {
    slots::NETHOST.to_str().expect("the name is ASCII")
}

/// Writes a new executable that runs `assembly`: an absolute path, or one from the executable's folder.
pub(super) fn write(dotnet: &Dotnet, executable: &Path, assembly: &Path) -> Result<()> {
    let mut image = IMAGE.to_vec();
    for (slot, path) in [(&slots::ASSEMBLY, assembly), (&slots::RUNTIME, &dotnet.root)] {
        let mut value = path.as_os_str().as_encoded_bytes().to_vec();
        if value.len() >= slot.len() {
            return Err(Error::user(format_args!("{} is too long for an executable to name", path.display())));
        }
        value.resize(slot.len(), 0);
        let start = memchr::memmem::find(IMAGE, slot).expect("the launcher has the slot");
        image[start..][..slot.len()].copy_from_slice(&value);
    }
    write_executable(executable, &image).at(executable)
}

/// A child that another thread is starting may hold the file open for writing, and then it cannot be run ("text file
/// busy"). Such a child shares the lock too, so taking the lock again waits it out.
fn write_executable(path: &Path, image: &[u8]) -> std::io::Result<()> {
    let mut file = File::options().write(true).create_new(true).mode(0o777).open(path)?;
    file.write_all(image)?;
    file.lock()?;
    drop(file);
    File::open(path)?.lock_shared()
}
