//! The side table from C# lines to Go's functions and lines, in the form that `docs/runtime.md` gives.

use std::fmt::Write;

use crate::cs::Origin;
use crate::tree::Package;

pub fn line_table(go: &Package, origins: &[Origin]) -> String {
    let (mut table, mut function, mut file) = (String::new(), None, None);
    for origin in origins {
        let position = go.position(origin.pos);
        if function.replace(&origin.function) != Some(&origin.function) {
            _ = writeln!(table, "F {}", origin.function);
        }
        if file.replace(position.file.clone()).as_ref() != Some(&position.file) {
            // A `//line` directive may name no file.
            let path = if position.file.is_empty() { "??" } else { &position.file };
            _ = writeln!(table, "P {}", path.replace('\n', " "));
        }
        _ = writeln!(table, "{} {}", origin.line, position.line);
    }
    table
}
