//! Makes an executable from the SDK's template, which has slots for the program's path and the runtime's.

use std::fs::File;
use std::io::Write;
use std::os::unix::fs::OpenOptionsExt;
use std::path::Path;

use crate::error::{Context, Error, Result};
use crate::files;
use crate::toolchains::Dotnet;

struct Slot {
    placeholder: &'static [u8],
    size: usize,
}

const PROGRAM: Slot =
    Slot { placeholder: b"c3ab8ff13720e8ad9047dd39466b3c8974e592c2fa383d4a3960714caef0c4f2", size: 1024 };
const RUNTIME: Slot =
    Slot { placeholder: b"\0\x0019ff3e9c3602ae8e841925bb461a0adb064a1f1903667a5e0d87e8f608f425ac", size: 512 };

/// Where to look for .NET: at the path in the slot (2), then by DOTNET_ROOT (4), then where it is installed (8).
const SEARCH: u8 = 2 | 4 | 8;

/// A slot's path counts from the executable's folder. An absolute one first climbs to the root, from up to this deep.
const DEEPEST_FOLDER: usize = 48;

/// Writes a new executable that runs `assembly`: an absolute path, or one from the executable's folder.
pub(super) fn write(dotnet: &Dotnet, executable: &Path, assembly: &Path) -> Result<()> {
    let mut image = files::read(&dotnet.sdk_file("AppHostTemplate/apphost"))?;
    PROGRAM.fill(&mut image, &[], assembly)?;
    RUNTIME.fill(&mut image, &[SEARCH, 0], &dotnet.root)?;
    write_executable(executable, &image).at(executable)
}

impl Slot {
    fn fill(&self, image: &mut [u8], prefix: &[u8], path: &Path) -> Result<()> {
        let climb = if path.is_absolute() { "../".repeat(DEEPEST_FOLDER) } else { String::new() };
        let value = [prefix, climb.as_bytes(), path.as_os_str().as_encoded_bytes()].concat();
        if value.len() >= self.size {
            return Err(Error::user(format_args!("{} is too long for a .NET executable to name", path.display())));
        }
        let start = memchr::memmem::find(image, self.placeholder);
        let slot = &mut image[start.ok_or_else(|| Error::internal("the SDK's apphost has an unknown format"))?..];
        slot[..self.placeholder.len()].fill(0);
        slot[..value.len()].copy_from_slice(&value);
        Ok(())
    }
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
