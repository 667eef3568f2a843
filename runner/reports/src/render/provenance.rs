//! When, and with what, a run was made.

use time::OffsetDateTime;

use crate::Results;

/// One line that tells a run from every other, and says so if it is only a part of one.
pub fn provenance(results: &Results) -> String {
    let header = &results.header;
    let mut parts = vec![date(header.started), header.go.clone(), format!(".NET SDK {}", header.dotnet)];
    parts.extend(header.commit.as_ref().map(|commit| format!("commit {commit:.10}")));
    parts.extend((!header.flags.is_empty()).then(|| header.flags.join(" ")));
    parts.extend(header.shard.map(|shard| format!("shard {shard}")));
    if let pending @ 1.. = results.pending().len() {
        parts.push(format!("unfinished, with {pending} to go"));
    }
    parts.join(", ")
}

pub(crate) fn date(seconds: u64) -> String {
    match i64::try_from(seconds).ok().and_then(|seconds| OffsetDateTime::from_unix_timestamp(seconds).ok()) {
        Some(time) => format!("{} {:02}:{:02} UTC", time.date(), time.hour(), time.minute()),
        None => format!("{seconds} s after 1970"),
    }
}
