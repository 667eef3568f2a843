//! The reports, through their public interface.

mod baseline;
#[cfg(feature = "browser-tests")]
mod browser;
mod counting;
mod diff;
mod disclosures;
mod files;
mod generate;
mod merge;
mod samples;
mod timings;
mod triage;
mod untrusted;
