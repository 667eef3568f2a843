//! What a child may use.

use std::time::Duration;

#[derive(Debug, Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    /// Bytes on each stream.
    pub output: usize,
    /// Resident bytes of the child and its descendants. Address space is not limited: the CLR reserves terabytes.
    pub memory: u64,
}
