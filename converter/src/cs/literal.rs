//! Spells text and numbers as C# literals.

use std::fmt::Write;

use super::Expr;

pub fn string_literal(text: &str) -> Expr {
    Expr::Literal(quoted(text, '"'))
}

pub fn char_literal(c: char) -> Expr {
    Expr::Literal(quoted(&c.to_string(), '\''))
}

/// A span over the bytes, in the assembly's data.
pub fn bytes_literal(bytes: &[u8]) -> Expr {
    match std::str::from_utf8(bytes) {
        Ok(text) => Expr::Literal(quoted(text, '"') + "u8"),
        Err(_) => Expr::Collection(bytes.iter().map(|byte| Expr::Literal(format!("0x{byte:02x}"))).collect()),
    }
}

pub fn double_literal(value: f64) -> Expr {
    Expr::Literal(format!("{value:?}"))
}

pub fn float_literal(value: f32) -> Expr {
    Expr::Literal(format!("{value:?}f"))
}

fn quoted(text: &str, quote: char) -> String {
    let mut out = String::from(quote);
    for c in text.chars() {
        match c {
            '\n' => out.push_str("\\n"),
            '\r' => out.push_str("\\r"),
            '\t' => out.push_str("\\t"),
            '\0' => out.push_str("\\0"),
            c if c == quote || c == '\\' => out.extend(['\\', c]),
            c if c == ' ' || c.is_ascii_graphic() || c.is_alphanumeric() => out.push(c),
            c => c.encode_utf16(&mut [0; 2]).iter().for_each(|unit| _ = write!(out, "\\u{unit:04x}")),
        }
    }
    out.push(quote);
    out
}
