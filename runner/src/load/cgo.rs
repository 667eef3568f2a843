//! With cgo off, Go leaves out the files that import `C`, and then only complains of what they would have declared.

use super::listing::{Lister, without_variant};
use super::{Target, chain};
use crate::toolchains::Go;

/// Go's errors for a target, or for its tests. Where the lack of cgo is their cause, a message that says so leads them.
pub fn explain(go: &Go, target: &Target, with_tests: bool, errors: &str) -> String {
    let Target::Go { dir, args, flags } = target else { return errors.to_owned() };
    let lister = Lister { go, dir, flags, environment: &[("CGO_ENABLED", "1")] };
    let listing = lister.list_blocking(&["-deps", if with_tests { "-test" } else { "-test=false" }], args);
    let listing = listing.unwrap_or_default();
    let culprit = listing.iter().filter(|listed| !listed.standard && !listed.cgo_files.is_empty()).find(|listed| {
        let misses = |what: &str| errors.contains(what);
        let heading =
            |line: &str| line.strip_prefix("# ").map(without_variant) == Some(without_variant(&listed.import_path));
        misses(&format!("exclude all Go files in {}", listed.dir.display()))
            || misses(&format!("undefined: {}.", listed.name))
            || errors.lines().any(heading) && (misses("undefined") || misses("undeclared"))
    });
    let Some(culprit) = culprit else { return errors.to_owned() };
    format!(
        "{} needs cgo, which gosharp does not convert: {} imports \"C\"\n{}\nWithout cgo, Go says:\n{errors}",
        without_variant(&culprit.import_path),
        culprit.cgo_files[0],
        chain::describe(&listing, &culprit.import_path),
    )
}
