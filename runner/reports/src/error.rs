//! What can be wrong with a stored file or a request.

/// Bad input. The caller adds the file's name.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("not a valid {kind} file: {cause}")]
    Malformed { kind: &'static str, cause: serde_json::Error },
    #[error("the {kind} file has format version {found}, and this gosharp reads version {supported}")]
    Version { kind: &'static str, found: u32, supported: u32 },
    #[error("a shard is written I/N, with I from 1 to N, not `{0}`")]
    Shard(String),
    #[error("the disclosure of {name} {problem}")]
    Disclosure { name: String, problem: &'static str },
    #[error("`{0}` names no regression")]
    NoSuchRegression(String),
    #[error("cannot merge: {0}")]
    Merge(String),
}
