//! Lets flags be spelled as for the `go` command: `-run X`, `-count=1`, `-args`.

use std::ffi::OsString;

use clap::Command;

use crate::error::{Error, Result};

/// The commands that stand in for one of Go's, or run its tests.
const COMMANDS: [&str; 8] = ["run", "build", "convert", "compare", "test", "gate", "bless", "bench"];

/// Go's flags that cannot be honoured, and why.
const REFUSED: [(&str, &str); 9] = [
    ("race msan asan", "converted code has no sanitizers"),
    ("cover covermode coverpkg coverprofile", "coverage is not measured"),
    ("bench benchmem benchtime", "a benchmark has no verdict to compare; gosharp bench times it"),
    ("fuzz fuzztime fuzzminimizetime", "only the seeds of a fuzz test are run"),
    (
        "blockprofile blockprofilerate cpuprofile memprofile memprofilerate mutexprofile mutexprofilefraction trace \
         outputdir artifacts",
        "profiles, traces and artifacts are not kept",
    ),
    (
        "asmflags buildmode compiler gccgoflags gcflags installsuffix ldflags linkshared pgo pkgdir toolexec trimpath",
        "it is for Go's own compiler and linker",
    ),
    ("json", "--results FILE writes the verdicts as JSON"),
    ("c exec list", "gosharp build --test gives the test executable"),
    ("C modfile overlay", "gosharp builds the module in the working folder, as it is on disk"),
];

/// The command line in the spelling that `cli` parses.
pub fn respell(cli: &Command, words: impl IntoIterator<Item = OsString>) -> Result<Vec<OsString>> {
    let mut words = words.into_iter();
    let mut respelled: Vec<_> = words.by_ref().take(2).collect();
    let name = respelled.get(1).filter(|name| COMMANDS.iter().any(|known| name == known));
    let command = name.and_then(|name| cli.find_subcommand(name));
    while let Some(command) = command
        && let Some(word) = words.next()
    {
        let Some(flag) = word.to_str().and_then(|word| word.strip_prefix('-')) else {
            respelled.push(word);
            continue;
        };
        let (is_long, flag) = flag.strip_prefix('-').map_or((false, flag), |flag| (true, flag));
        let (name, value) = flag.split_once('=').map_or((flag, None), |(name, value)| (name, Some(value)));
        let is_test = command.get_name() == "test";
        if is_long && flag.is_empty() || is_test && flag == "args" {
            respelled.push("--".into());
            break;
        }
        let name = match name.strip_prefix("test.").unwrap_or(name) {
            "p" => "jobs",
            name => name,
        };
        let is_short = |letter: char| !is_long && name.len() == 1 && name.starts_with(letter);
        let mut known = command.get_arguments();
        let Some((arg, long)) = known
            .find(|arg| arg.get_long() == Some(name) || arg.get_short().is_some_and(is_short))
            .and_then(|arg| Some((arg, arg.get_long()?)))
        else {
            refuse(name, is_test && !is_long)?;
            respelled.push(if name == "help" { "--help".into() } else { word });
            continue;
        };
        let takes_value = arg.get_action().takes_values();
        let is_next = value.is_none() && takes_value && !arg.is_require_equals_set();
        let value = if is_next { words.next() } else { value.map(OsString::from) };
        let mut spelled = OsString::from(format!("--{long}"));
        match value {
            Some(value) if !takes_value && value == "false" => continue,
            Some(value) if !takes_value && value == "true" => {}
            // To Go, this means no limit.
            Some(value) if long == "timeout" && !is_long && (value == "0" || value == "0s") => spelled.push("=365d"),
            Some(value) => spelled.extend(["=".into(), value]),
            None => {}
        }
        respelled.push(spelled);
    }
    respelled.extend(words);
    Ok(respelled)
}

/// `go test` hands the flags that it does not know to the tests, which would hide a slip of the finger.
fn refuse(name: &str, may_be_the_tests: bool) -> Result<()> {
    let is_joined_short = name.strip_prefix('j').is_some_and(|jobs| jobs.parse::<u32>().is_ok());
    match REFUSED.iter().find(|(names, _)| names.split_whitespace().any(|refused| refused == name)) {
        Some((_, why)) => Err(Error::user(format_args!("-{name} is not supported: {why}"))),
        None if may_be_the_tests && !is_joined_short && !["h", "help"].contains(&name) => {
            Err(Error::user(format_args!("-{name} is no flag of gosharp test: the tests' own flags go after -args")))
        }
        None => Ok(()),
    }
}
