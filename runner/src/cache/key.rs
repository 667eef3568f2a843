//! The hash of a step's inputs.

use std::fmt;

use serde::{Deserialize, Serialize};

/// Names a cache entry.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Key(blake3::Hash);

impl Key {
    pub fn builder() -> KeyBuilder {
        KeyBuilder(blake3::Hasher::new())
    }

    /// The key of one input.
    pub fn of(input: impl AsRef<[u8]>) -> Self {
        Self(blake3::hash(input.as_ref()))
    }
}

impl AsRef<[u8]> for Key {
    fn as_ref(&self) -> &[u8] {
        self.0.as_bytes()
    }
}

impl From<Key> for String {
    fn from(key: Key) -> Self {
        key.0.to_string()
    }
}

impl TryFrom<String> for Key {
    type Error = blake3::HexError;

    fn try_from(hex: String) -> Result<Self, Self::Error> {
        hex.parse().map(Self)
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.to_hex()[..32])
    }
}

/// Hashes a sequence of inputs. Their borders count: "ab", "c" is not "a", "bc".
pub struct KeyBuilder(blake3::Hasher);

impl KeyBuilder {
    pub fn add(&mut self, input: impl AsRef<[u8]>) -> &mut Self {
        let input = input.as_ref();
        self.0.update(&input.len().to_le_bytes()).update(input);
        self
    }

    /// Adds a list, whose length counts.
    pub fn add_all(&mut self, inputs: impl IntoIterator<Item = impl AsRef<[u8]>>) -> &mut Self {
        let mut list = Key::builder();
        for input in inputs {
            list.add(input);
        }
        self.add(list.finish())
    }

    pub fn finish(&self) -> Key {
        Key(self.0.finalize())
    }
}
