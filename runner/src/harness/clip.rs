//! Keeps outputs in results small.

use gosharp_reports::Text;

/// How much is kept at each end.
const KEPT: usize = 8 << 10;

/// The text without its middle, if it is long. Nothing before the byte `from` is lost.
pub fn clip(bytes: &[u8], from: usize) -> Text {
    let head = from + KEPT;
    match bytes.len().checked_sub(head + KEPT) {
        None | Some(0) => bytes.to_vec().into(),
        Some(cut) => {
            let note = format!("\n[{cut} bytes left out]\n");
            [&bytes[..head], note.as_bytes(), &bytes[head + cut..]].concat().into()
        }
    }
}
