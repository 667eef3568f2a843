//! Installs pinned conda-forge packages.

use std::fs::{self, File};
use std::path::Path;
use std::time::Duration;

use rattler_conda_types::{Channel, ChannelConfig, Subdir};
use rattler_package_streaming::reqwest::tokio::extract;

use super::pins::{Archive, Pin};
use crate::error::{Context, Error, Result};
use crate::progress::note;

const CHANNEL: &str = "conda-forge";
const MIRROR: &str = "GOSHARP_MIRROR";
const LONGEST_SILENCE: Duration = Duration::from_secs(60);

/// Unpacks a toolchain's archives into one folder, which appears only when all have matched their hashes.
pub(super) async fn install(pin: &Pin, folder: &Path) -> Result<()> {
    let parent = folder.parent().expect("the folder is in the cache");
    fs::create_dir_all(parent).at(parent)?;
    let lock = File::create(folder.with_added_extension("lock")).at(parent)?;
    let _lock = tokio::task::spawn_blocking(|| lock.lock().map(|()| lock)).await.or_internal("locking")?.at(parent)?;
    if folder.exists() {
        return Ok(());
    }

    let staging = folder.with_added_extension("partial");
    if staging.exists() {
        fs::remove_dir_all(&staging).at(&staging)?;
    }
    let channel = std::env::var(MIRROR).ok().filter(|url| !url.is_empty()).unwrap_or(CHANNEL.into());
    let channel =
        Channel::from_str(channel, &ChannelConfig::default_with_root_dir(parent.to_owned())).or_user(MIRROR)?;
    note(format_args!("{}: fetching it from {} into {}", pin.absence(), channel.name(), folder.display()));
    for archive in pin.archives {
        note(format_args!("fetching {}", archive.file));
        // What did not match its hash must not stay on the disk. If it does, the next try removes it.
        unpack(&channel, archive, &staging).await.inspect_err(|_| drop(fs::remove_dir_all(&staging)))?;
    }
    fs::rename(&staging, folder).at(folder)
}

async fn unpack(channel: &Channel, archive: &Archive, folder: &Path) -> Result<()> {
    let url = channel.platform_url(Subdir::Linux64).join(archive.file).or_internal("the archive's address")?;
    let client = reqwest::Client::builder().connect_timeout(LONGEST_SILENCE).read_timeout(LONGEST_SILENCE).build();
    let unpacked = extract(client.or_user("setting up HTTPS")?.into(), url, folder, None, None).await;
    let found = hex::encode(unpacked.or_user(format_args!("cannot fetch {}", archive.file))?.sha256);
    if found != archive.sha256 {
        return Err(Error::user(format_args!("{} has the SHA-256 {found}, not {}", archive.file, archive.sha256)));
    }
    Ok(())
}
