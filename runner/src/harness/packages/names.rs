//! Pairs subtests whose names hold something that is not the same in any two runs.

use std::sync::LazyLock;

use regex::Regex;

use super::rounds::Account;

/// A name may hold an address.
pub fn adopt_addresses(go: &Account, csharp: &mut Account) {
    static ADDRESS: LazyLock<Regex> = LazyLock::new(|| Regex::new("0x[0-9a-f]{6,}").expect("the pattern is valid"));
    adopt(go, only_in(go, csharp), csharp, &ADDRESS);
}

/// A name may hold a time, a port or a random number. Only one that Go itself did not repeat is taken for such.
pub fn adopt_changing_numbers(go: &Account, go_again: &mut Account, csharp: [&mut Account; 2]) {
    static NUMBER: LazyLock<Regex> = LazyLock::new(|| Regex::new("[0-9]+").expect("the pattern is valid"));
    let mut changing = only_in(go, go_again);
    changing.retain(|name| name.split_once('/').is_some_and(|(top, _)| go_again.tests.contains_key(top)));
    for other in csharp.into_iter().chain([go_again]) {
        let unpaired = changing.iter().filter(|name| !other.tests.contains_key(*name)).cloned().collect();
        adopt(go, unpaired, other, &NUMBER);
    }
}

/// A test that only `other` has takes one of Go's unpaired names, if they differ in no more than what `varying` matches.
fn adopt(go: &Account, mut unpaired: Vec<String>, other: &mut Account, varying: &Regex) {
    for name in only_in(other, go).into_iter().filter(|name| varying.is_match(name)) {
        let masked = varying.replace_all(&name, "0");
        if let Some(twin) = unpaired.iter().position(|theirs| varying.replace_all(theirs, "0") == masked)
            && let Some(entry) = other.tests.remove(&name)
        {
            other.tests.insert(unpaired.remove(twin), entry);
        }
    }
}

fn only_in(one: &Account, other: &Account) -> Vec<String> {
    one.tests.keys().filter(|name| !other.tests.contains_key(*name)).cloned().collect()
}
