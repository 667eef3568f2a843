//! Untyped constants: `-128`, `(1<<70>>68 + k1)`, `'a'`, `0.1`, `"é\xff"`.

use std::ops::RangeInclusive;

use crate::scope::Scope;
use crate::types::Type;

const FLOATS: [&str; 14] = [
    "0",
    "1",
    "-1",
    "0.1",
    "2.5",
    "-0.75",
    "(1.0 / 3)",
    "(7 / 2)",
    "16777217",
    "1e-40",
    "3e38",
    "-1e10",
    "0x1p-3",
    "(1e400 / 1e398)",
];
const STRINGS: [&str; 9] = [
    r#""""#,
    r#""a""#,
    r#""go""#,
    r#""é""#,
    r#""\xff""#,
    r#""世\x80界""#,
    r#"`\"`"#,
    r#"("a" + "\x00b")"#,
    r#""\U0001F600z""#,
];

impl Scope<'_> {
    /// One that the basic type can hold.
    pub fn constant(&self, ty: &Type) -> String {
        match ty.under() {
            Type::Int(int) => self.integer_constant(int.range()),
            Type::Float(64) if self.dice.one_in(6) => self.dice.of(&["1e308", "5e-324", "(1 << 63)"]).into(),
            Type::Float(_) => self.dice.of(&FLOATS).into(),
            Type::Complex(_) => format!("({} + {}i)", self.dice.of(&FLOATS), self.dice.of(&["0", "2", "0.1"])),
            Type::String => self.dice.of(&STRINGS).into(),
            _ => self.dice.of(&["true", "false", "(1 < 2.5)"]).into(),
        }
    }

    pub fn integer_constant(&self, range: RangeInclusive<i128>) -> String {
        let dice = self.dice;
        let value = match dice.below(8) {
            0 => range.start() + dice.wide(0..=1),
            1 => range.end() - dice.wide(0..=1),
            2 => (1 << dice.below(64)) - dice.wide(0..=1),
            3 | 4 => dice.wide(range.clone()),
            _ => dice.wide(-4..=12),
        };
        let value = value.clamp(*range.start(), *range.end());
        let (name, named) = dice.of(&self.constants);
        match dice.below(16) {
            0 => format!("({name} + {})", value - named),
            1 if range.contains(&named) => name,
            2 => format!("({value} << 70 >> 70)"),
            3 => format!("({} / 3)", value * 3 + value.signum()),
            4 => format!("(^{})", !value),
            5 if value >= 0 => format!("{value:#x}"),
            6 if range.contains(&97) => "'a'".into(),
            _ => value.to_string(),
        }
    }
}
