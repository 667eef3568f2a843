//! Random Go programs, in the manner of Csmith. A program is a function of its seed and size alone.
//!
//! These rules keep a program valid, finite, and clear of what the specification leaves open:
//!
//! - An expression writes no variable and cannot panic. Its only effect is to print, and calls have a set order.
//! - A call that writes is alone in its statement. So is an operation that may panic, and its operands print nothing.
//! - No pointer, map, function or interface is nil, and a slice has at least two elements, outside those statements.
//! - A function calls only earlier ones. Whatever can be called through a value makes no such call itself.
//! - Loop counters are never written, and a call is made only where its loops keep the work small.
//! - Each float operation is rounded by a conversion, a float is in range when it is converted, a capacity that
//!   `append` chose is cut off, and a map's order is never seen.

mod decl;
mod dice;
mod expr;
mod layout;
mod scope;
mod stmt;
mod types;

const PRELUDE: &str = include_str!("prelude.go.txt");

/// The source of one executable that runs the program of each seed in turn. Each has about `size` statements.
pub fn source(seeds: &[u64], size: u32) -> String {
    // The programs of a batch differ from the single ones only in the ending of their package-level names.
    let suffix = |seed| if seeds.len() == 1 { String::new() } else { format!("_{seed}") };
    let calls: String = seeds.iter().map(|seed| format!("start(\"{seed}\", run{})\n", suffix(*seed))).collect();
    let programs: String = seeds.iter().map(|&seed| decl::program(seed, size, suffix(seed))).collect();
    let own = layout::indent(&format!("func main() {{\n{calls}}}\n\n{programs}"));
    format!("// A program that gosharp fuzz generated.\npackage main\n\n{own}{PRELUDE}")
}
