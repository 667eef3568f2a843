//! The messages of Roslyn's compiler server: little-endian numbers and UTF-16 text, after a length.

use std::io;
use std::path::Path;

use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::UnixStream;

const COMPILE_CSHARP: u32 = 0x4453_2521;

const WORKING_FOLDER: u32 = 0x5114_7221;
const COMMAND_LINE: u32 = 0x5114_7222;
const KEEP_ALIVE: u32 = 0x5114_7224;
const TEMPORARY_FOLDER: u32 = 0x5114_7226;

const COMPLETED: u32 = 1;
const REJECTED: u32 = 4;

/// The reason of a server that takes no more work. It closes when any client leaves before its answer.
const CLOSING: &str = "Compilation not allowed at this time";

/// How long the server waits for more work before it exits.
const IDLE_SECONDS: &str = "600";

/// `commit` is the compiler's own, which a client must know.
pub(super) fn request(commit: &str, folder: &Path, arguments: &[String]) -> Vec<u8> {
    let (folder, temporary) = (folder.to_string_lossy(), std::env::temp_dir());
    let temporary = temporary.to_string_lossy();
    let settings = [(WORKING_FOLDER, 0, &*folder), (TEMPORARY_FOLDER, 0, &*temporary), (KEEP_ALIVE, 0, IDLE_SECONDS)];
    let command_line = (0..).zip(arguments).map(|(index, argument)| (COMMAND_LINE, index, argument.as_str()));
    let fields: Vec<(u32, u32, &str)> = settings.into_iter().chain(command_line).collect();

    let mut body = short_text("gosharp");
    body.extend(COMPILE_CSHARP.to_le_bytes());
    body.extend(short_text(commit));
    body.extend(length(fields.len()));
    for (kind, index, value) in fields {
        let value = utf16(value);
        body.extend([kind.to_le_bytes(), index.to_le_bytes(), length(value.len() / 2)].as_flattened());
        body.extend(value);
    }
    [&length(body.len())[..], &body].concat()
}

pub(super) enum Answer {
    /// The error is what a failed compile printed.
    Compiled(Result<(), String>),
    /// The server will exit when its other compiles are done.
    Closing,
}

pub(super) async fn exchange(stream: &mut UnixStream, request: &[u8]) -> io::Result<Answer> {
    stream.write_all(request).await?;
    let _length = stream.read_u32_le().await?;
    match stream.read_u32_le().await? {
        COMPLETED => {
            let exit_code = stream.read_i32_le().await?;
            let _is_utf8 = stream.read_u8().await?;
            let output = read_text(stream).await?;
            Ok(Answer::Compiled(if exit_code == 0 { Ok(()) } else { Err(output) }))
        }
        REJECTED => match read_text(stream).await? {
            reason if reason == CLOSING => Ok(Answer::Closing),
            reason => Err(io::Error::other(format!("it refused the request: {reason}"))),
        },
        kind => Err(io::Error::other(format!("it refused the request, with the answer {kind}"))),
    }
}

async fn read_text(stream: &mut UnixStream) -> io::Result<String> {
    let mut bytes = vec![0; 2 * stream.read_u32_le().await? as usize];
    stream.read_exact(&mut bytes).await?;
    let units: Vec<_> = bytes.as_chunks().0.iter().copied().map(u16::from_le_bytes).collect();
    Ok(String::from_utf16_lossy(&units))
}

fn length(length: usize) -> [u8; 4] {
    u32::try_from(length).expect("a command line is far shorter").to_le_bytes()
}

fn utf16(text: &str) -> Vec<u8> {
    text.encode_utf16().flat_map(u16::to_le_bytes).collect()
}

/// Text of under 64 characters, whose length takes one byte.
fn short_text(text: &str) -> Vec<u8> {
    let bytes = utf16(text);
    [&length(bytes.len())[..1], &bytes].concat()
}
