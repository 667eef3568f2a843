//! The first comment of a file in Go's `test` folder says what to do with it: `// run -gcflags=-l arg`.

use crate::harness::job::{Action, Recipe};

#[derive(Debug, Default, PartialEq)]
pub struct Directions {
    pub recipe: Recipe,
    /// Whether the sources are in the folder `NAME.dir`.
    pub in_folder: bool,
    /// Whether each file of that folder is a package of its own.
    pub package_per_file: bool,
    /// More files of the program.
    pub files: Vec<String>,
}

/// None for a file that tests something else, such as the compiler's error messages.
pub fn directions(source: &str) -> Option<Directions> {
    let is_constraint = |line: &str| line.starts_with("go:build") || line.starts_with("+build");
    let mut lines = source.lines().map(|line| line.strip_prefix("//").unwrap_or(line).trim());
    let mut words = shlex::split(lines.find(|line| !line.is_empty() && !is_constraint(line))?)?.into_iter().peekable();
    let (action, in_folder) = match &*words.next()? {
        "run" => (Action::Run, false),
        "rundir" => (Action::Run, true),
        "runoutput" => (Action::RunOutput, false),
        "compile" => (Action::Compile, false),
        "compiledir" => (Action::Compile, true),
        _ => return None,
    };
    let mut directions = Directions { in_folder, ..Directions::default() };
    let recipe = &mut directions.recipe;
    recipe.action = action;
    while let Some(flag) = words.next_if(|word| word.starts_with('-')) {
        match &*flag {
            "-s" => directions.package_per_file = true,
            "-t" => drop(words.next()),
            "-goexperiment" | "-godebug" => recipe.environment.push((flag[1..].to_uppercase(), words.next()?)),
            "-ldflags" if in_folder => recipe.link_flags.extend(words.by_ref()),
            _ => recipe.build_flags.push(flag),
        }
    }
    directions.files.extend(std::iter::from_fn(|| words.next_if(|word| word.ends_with(".go"))));
    recipe.arguments.extend(words);
    Some(directions)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn flags_files_and_arguments_are_told_apart() {
        let found = directions("//go:build linux\n\n// run -gcflags='all=-N -l' -godebug a=1 more.go x y\n").unwrap();
        assert_eq!(found.recipe.build_flags, ["-gcflags=all=-N -l"]);
        assert_eq!(found.recipe.environment, [("GODEBUG".to_owned(), "a=1".to_owned())]);
        assert_eq!((found.files, found.recipe.arguments), (vec!["more.go".into()], vec!["x".into(), "y".into()]));
    }

    #[test]
    fn folders_have_flags_of_their_own() {
        let found = directions("// rundir -s -l=4 -ldflags -w=0\n").unwrap();
        assert!(found.in_folder && found.package_per_file);
        assert_eq!((found.recipe.build_flags, found.recipe.link_flags), (vec!["-l=4".into()], vec!["-w=0".into()]));
    }

    #[test]
    fn other_kinds_of_test_are_left_out() {
        assert_eq!(directions("// errorcheck\n\n// run\n"), None);
        assert_eq!(directions("// skip\n"), None);
    }
}
