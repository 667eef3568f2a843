//! The envelope of every stored file: a JSON object whose `format` field is its version.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::Error;

/// A type that is stored in a file of its own.
pub(crate) trait Stored: Serialize + DeserializeOwned {
    const KIND: &'static str;
    const VERSION: u32;

    /// Reads the object at the start of a file, and gives back what follows it.
    fn read_first(bytes: &[u8]) -> Result<(Self, &[u8]), Error> {
        #[derive(Deserialize)]
        struct Version {
            format: u32,
        }
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        let mut values = serde_json::Deserializer::from_slice(bytes).into_iter::<Version>();
        let version = values.next().unwrap_or_else(|| serde_json::from_slice(bytes)).map_err(Self::malformed)?;
        if version.format != Self::VERSION {
            return Err(Error::Version { kind: Self::KIND, found: version.format, supported: Self::VERSION });
        }
        let (first, rest) = bytes.split_at(values.byte_offset());
        Ok((serde_json::from_slice(first).map_err(Self::malformed)?, rest))
    }

    /// Reads a file that holds the object and nothing else.
    fn read(bytes: &[u8]) -> Result<Self, Error> {
        let (value, rest) = Self::read_first(bytes)?;
        serde_json::Deserializer::from_slice(rest).end().map_err(Self::malformed)?;
        Ok(value)
    }

    fn versioned(&self) -> impl Serialize {
        #[derive(Serialize)]
        struct Versioned<'a, T> {
            format: u32,
            #[serde(flatten)]
            content: &'a T,
        }
        Versioned { format: Self::VERSION, content: self }
    }

    fn malformed(cause: serde_json::Error) -> Error {
        Error::Malformed { kind: Self::KIND, cause }
    }
}

/// JSON on one line.
pub(crate) fn line(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("every map key is a string") + "\n"
}

/// JSON with one entry to a line.
pub(crate) fn pretty(value: &impl Serialize) -> String {
    serde_json::to_string_pretty(value).expect("every map key is a string") + "\n"
}

/// Keeps fields that hold nothing out of a file.
pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
