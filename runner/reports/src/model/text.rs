//! Bytes that a program wrote.

use std::fmt::{self, Write};

use serde::{Deserialize, Serialize};

/// Untrusted bytes. They are stored without loss, and displayed with control characters and invalid UTF-8 escaped.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Json", into = "Json")]
pub struct Text(pub Vec<u8>);

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum Json {
    Utf8(String),
    Bytes {
        #[serde(with = "hex")]
        hex: Vec<u8>,
    },
}

impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for chunk in self.0.utf8_chunks() {
            for character in chunk.valid().chars() {
                match character {
                    '\n' | '\t' => f.write_char(character)?,
                    _ if character.is_ascii_control() => write!(f, "\\x{:02x}", u32::from(character))?,
                    _ if character.is_control() || is_disruptive(character) => {
                        write!(f, "\\u{:04x}", u32::from(character))?;
                    }
                    _ => f.write_char(character)?,
                }
            }
            chunk.invalid().iter().try_for_each(|byte| write!(f, "\\x{byte:02x}"))?;
        }
        Ok(())
    }
}

/// Whether a character breaks lines, reorders the text around it, or is not allowed in XML.
fn is_disruptive(character: char) -> bool {
    matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}')
}

impl From<Vec<u8>> for Text {
    fn from(bytes: Vec<u8>) -> Self {
        Self(bytes)
    }
}

impl From<String> for Text {
    fn from(text: String) -> Self {
        Self(text.into_bytes())
    }
}

impl From<&str> for Text {
    fn from(text: &str) -> Self {
        Self(text.into())
    }
}

impl From<Json> for Text {
    fn from(json: Json) -> Self {
        match json {
            Json::Utf8(text) => text.into(),
            Json::Bytes { hex } => Self(hex),
        }
    }
}

impl From<Text> for Json {
    fn from(text: Text) -> Self {
        String::from_utf8(text.0).map_or_else(|error| Self::Bytes { hex: error.into_bytes() }, Self::Utf8)
    }
}
