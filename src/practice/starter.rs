//! The files that a practice begins with.
//!
//! A starter is layers of folders under `languages/<name>/`, each laid over the last: `starter/`
//! for what every kata shares, `<kata>/` and, to begin at the refactoring, `<kata>-shameless/`.

use std::collections::BTreeMap;

use crate::language::Language;
use crate::problem::Problem;
use crate::words;

/// Each kata's name and its brief.
const BRIEFS: [(&str, &str); 2] = [
    ("diamond", include_str!("../../templates/briefs/diamond.md")),
    ("potter", include_str!("../../templates/briefs/potter.md")),
];
const SHAMELESS_BRIEF: &str = include_str!("../../templates/briefs/shameless.md");

/// `cargo package` drops a folder that holds a `Cargo.toml`, and mishandles dotfiles.
const STORED_NAMES: [(&str, &str); 2] =
    [("Cargo.toml.txt", "Cargo.toml"), ("gitignore.txt", ".gitignore")];

/// Where in the kata a practice begins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Beginning {
    /// With a stub and one failing test.
    #[default]
    Stub,
    /// Green, with the first answers hard-coded and tested.
    Shameless,
}

/// The text of each file, by its path in the practice folder, with `/` between names.
pub fn files(
    kata: &str,
    language: &Language,
    beginning: Beginning,
) -> Result<BTreeMap<String, String>, Problem> {
    let mut brief = brief(kata)?.to_owned();
    let mut stored = language.files("starter");
    stored.extend(language.files(kata));
    if beginning == Beginning::Shameless {
        stored.extend(shameless(kata, language)?);
        brief.push_str(SHAMELESS_BRIEF);
    }
    let named = stored.iter().map(|(path, &text)| (real_name(path).to_owned(), text.to_owned()));
    Ok(named.chain([("README.md".to_owned(), brief)]).collect())
}

fn brief(kata: &str) -> Result<&'static str, Problem> {
    let found = BRIEFS.iter().find(|(name, _)| *name == kata);
    found.map(|&(_, brief)| brief).ok_or_else(|| {
        let katas = words::list(BRIEFS.map(|(name, _)| name), "or");
        Problem::new(format!("there is no starter for `{kata}`")).help(format!(
            "choose {katas}, or record your own project with `bunkai start --here -- COMMAND`"
        ))
    })
}

fn shameless(kata: &str, language: &Language) -> Result<BTreeMap<String, &'static str>, Problem> {
    let files = language.files(&format!("{kata}-shameless"));
    if files.is_empty() {
        return Err(Problem::new(format!("{kata} has no shameless solution to start from"))
            .help("leave out `--from`, or start diamond"));
    }
    Ok(files)
}

fn real_name(path: &str) -> &str {
    STORED_NAMES.iter().find(|(stored, _)| *stored == path).map_or(path, |(_, real)| real)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::is_test_file;

    #[test]
    fn every_starter_has_a_brief_a_solution_and_a_test_apart_from_it() {
        let beginnings = [
            ("diamond", Beginning::Stub),
            ("diamond", Beginning::Shameless),
            ("potter", Beginning::Stub),
        ];
        for language in Language::all() {
            for (kata, beginning) in beginnings {
                let files = files(kata, language, beginning).unwrap();
                let solution = language.solution_file(kata).unwrap();
                assert!(files.contains_key("README.md") && files.contains_key(solution));
                assert!(files.keys().any(is_test_file) && !is_test_file(solution), "{files:?}");
            }
        }
    }

    #[test]
    fn files_that_cargo_would_not_package_get_their_names_back() {
        let files = files("potter", Language::named("rust").unwrap(), Beginning::Stub).unwrap();
        let names: Vec<&str> = files.keys().map(String::as_str).collect();
        assert_eq!(
            names,
            [".gitignore", "Cargo.toml", "README.md", "src/lib.rs", "tests/potter.rs"]
        );
    }
}
