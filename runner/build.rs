//! Gives the runner a hash of the converter's source, which keys cached conversions, and the launcher of converted programs.

use std::env::var;
use std::error::Error;
use std::process::Command;

const CONVERTER: &str = "../converter/src";

fn main() -> Result<(), Box<dyn Error>> {
    let mut hasher = blake3::Hasher::new();
    for entry in walkdir::WalkDir::new(CONVERTER).sort_by_file_name() {
        let entry = entry?;
        if entry.file_type().is_file() {
            hasher.update(entry.path().as_os_str().as_encoded_bytes());
            hasher.update(blake3::hash(&std::fs::read(entry.path())?).as_bytes());
        }
    }
    println!("cargo::rustc-env=GOSHARP_CONVERTER_HASH={}", hasher.finalize());
    println!("cargo::rerun-if-changed={CONVERTER}");

    let compiled = Command::new(var("RUSTC")?)
        .args(["launcher/main.rs", "--crate-name=launcher", "--edition=2024", "--out-dir", &var("OUT_DIR")?])
        .args(["--target", &var("TARGET")?, "-Copt-level=s", "-Clto", "-Cpanic=abort", "-Cstrip=symbols"])
        .status()?;
    if !compiled.success() {
        return Err("the launcher does not compile".into());
    }
    println!("cargo::rerun-if-changed=launcher");

    // A release build embeds these folders, and must notice new files. A debug build reads them as it runs.
    if std::env::var_os("CARGO_CFG_DEBUG_ASSERTIONS").is_none() {
        println!("cargo::rerun-if-changed=../converter/frontend");
        println!("cargo::rerun-if-changed=../golib");
    }
    Ok(())
}
