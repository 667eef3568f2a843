//! Seeded random results.

use gosharp_reports::{Results, Text};
use proptest::collection::{btree_map, vec};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};

use crate::samples::{fixture, package_of, run, verdict};

pub fn seeded() -> Config {
    Config { cases: 64, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// Bytes that are rich in what some form of report would take for markup.
pub fn text() -> impl Strategy<Value = Text> {
    let markup = vec![
        "<b>", "</pre>", "]]>", "&amp;", "```", "~~~", "|", "\n", "\r", "\x1b[31m", "\0", "[a](b)", "**", "_", "\\",
        "# ", "\"", "'", "\u{202e}", "\u{ffff}", "é", " ", "panic: ",
    ];
    let piece = prop_oneof![4 => select(markup).prop_map(|text| text.as_bytes().to_vec()), 1 => vec(any::<u8>(), 1..3)];
    vec(piece, 0..12).prop_map(|pieces| Text(pieces.concat()))
}

/// Runs that draw on few names, so that two of them have much in common.
pub fn results() -> impl Strategy<Value = Results> {
    let tests = select(vec!["TestA", "TestA/x", "TestA/x/y", "TestA/z", "TestB", "TestB/x", "Example"]);
    let sides = select(vec!["pp", "pp", "pp", "pf", "ps", "p-", "-p", "ss", "ff", "pf?"]);
    let packages = btree_map(select(vec!["io", "io/fs", "os", "fmt"]), btree_map(tests, (sides, text()), 0..7), 0..4);
    let fixtures = btree_map(select(vec!["a/one", "a/two", "b/one", "top"]), any::<bool>(), 0..4);
    (packages, fixtures).prop_map(|(packages, fixtures)| {
        let packages = packages.into_iter().map(|(name, tests)| {
            package_of(
                name,
                tests.into_iter().map(|(test, (sides, output))| verdict(&format!("{test}:{sides}"), output)),
            )
        });
        run(packages.chain(fixtures.into_iter().map(|(name, matches)| fixture(name, matches))))
    })
}
