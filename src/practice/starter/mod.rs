//! The files that a practice begins with: a language's `starter/`, filled from a kata's shape.
//!
//! A framework's `frameworks/<name>/` is laid over them. So, to begin at the refactoring, is the
//! kata's own `shameless/<language>/`, and then its `shameless/<language>-<framework>/`; or
//! its `legacy/<language>/`.

mod adapter;
mod names;
mod shape;

use std::collections::BTreeMap;

use serde::Serialize;

pub use adapter::adapter;

use crate::kata::{BRIEF, Folder, Kata};
use crate::language::{Framework, Language, is_test_file};
use crate::problem::Problem;
use crate::words::list;
use names::Names;
use shape::Shape;

const HOW_TO_PRACTISE: &str = include_str!("how-to-practise.md");
/// A `.gitignore` among the templates would hide its neighbours from `cargo package`.
const STORED_GITIGNORE: &str = "gitignore.txt";

/// Where in the kata a practice begins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Beginning {
    /// With a stub and one failing test.
    #[default]
    Stub,
    /// Green, with the first answers hard-coded and tested.
    Shameless,
    /// With working, tangled code and no test.
    Legacy,
}

/// The text of each file, by its path in the practice folder, with `/` between names.
pub fn files(
    kata: &Kata,
    language: &Language,
    framework: &Framework,
    beginning: Beginning,
) -> Result<BTreeMap<String, String>, Problem> {
    if kata.manifest.commands_only {
        return Err(Problem::new(format!("there is no starter for `{}`", kata.name()))
            .help("record your own project with `bunkai start --here -- COMMAND`"));
    }
    let shape = Shape::of(kata, language)?;
    let mut files = filled(language, framework, &shape)?;
    let mut sections = vec![brief(kata), HOW_TO_PRACTISE.to_owned()];
    match beginning {
        Beginning::Stub => {}
        Beginning::Shameless => {
            let mut green = code_in(&kata.folder, "shameless", language, "")?;
            if framework.name() != language.usual_framework().name() {
                let suffix = format!("-{}", framework.name());
                green.extend(code_in(&kata.folder, "shameless", language, &suffix)?);
            }
            let is_wanted = |path: &str| files.contains_key(path) || !is_test_file(path);
            files.extend(Vec::from_iter(green.into_iter().filter(|(path, _)| is_wanted(path))));
            sections.push(kata.folder.text("shameless/README.md").to_owned());
        }
        Beginning::Legacy => {
            files.extend(code_in(&kata.folder, "legacy", language, "")?);
            sections.push(kata.folder.text("legacy/README.md").to_owned());
            let tests = files.extract_if(.., |path, _| is_the_first_test(path, &shape));
            sections.extend(tests.map(|(path, text)| as_an_example(&path, &text, language)));
        }
    }
    files.insert(BRIEF.to_owned(), sections.join("\n"));
    Ok(files)
}

/// The file of the starter that holds the learner's solution.
pub fn solution_file(kata: &Folder, language: &Language) -> Result<String, Problem> {
    language.render_text(language.solution(), Names::of(&kata.name, &kata.manifest()?, language))
}

/// What a starter's templates are given.
#[derive(Serialize)]
struct Variables<'a> {
    #[serde(flatten)]
    shape: &'a Shape,
    framework: &'a str,
}

fn filled(
    language: &Language,
    framework: &Framework,
    shape: &Shape,
) -> Result<BTreeMap<String, String>, Problem> {
    let variables = Variables { shape, framework: framework.name() };
    let mut files = BTreeMap::new();
    for folder in ["starter".to_owned(), format!("frameworks/{}", framework.name())] {
        let mut templates = language.files(&folder);
        templates.retain(|path, _| !framework.leaves_out.contains(path));
        for (path, text) in templates {
            match path.strip_suffix(".jinja") {
                Some(name) => files.insert(
                    language.render_text(name, &variables)?,
                    language.render(&format!("{folder}/{path}"), &variables)?,
                ),
                None => files.insert(path.replace(STORED_GITIGNORE, ".gitignore"), text.to_owned()),
            };
        }
    }
    Ok(files)
}

fn brief(kata: &Kata) -> String {
    match kata.folder.text(BRIEF).trim_end() {
        "" => format!("# {}\n", kata.manifest.title),
        brief => format!("{brief}\n"),
    }
}

/// The kata's `shameless` or `legacy` code in one language. A framework's folder has a `suffix`.
fn code_in(
    kata: &Folder,
    kind: &str,
    language: &Language,
    suffix: &str,
) -> Result<Vec<(String, String)>, Problem> {
    let folder = format!("{kind}/{}{suffix}/", language.name());
    files_in(kata, &folder).ok_or_else(|| {
        let others = Folder::catalogue().filter(|it| files_in(it, &folder).is_some());
        let choices = others.map(|it| format!("start {}", it.name));
        let help = list(["leave out `--from`".to_owned()].into_iter().chain(choices), "or");
        Problem::new(format!(
            "{} has no {kind} code in {} to start from",
            kata.name,
            language.title()
        ))
        .help(help)
    })
}

/// The path and text of each file in one of the kata's folders, if it has that folder.
fn files_in(kata: &Folder, folder: &str) -> Option<Vec<(String, String)>> {
    let own = |(path, text): (&String, &String)| {
        Some((path.strip_prefix(folder)?.to_owned(), text.clone()))
    };
    Some(Vec::from_iter(kata.files.iter().filter_map(own))).filter(|files| !files.is_empty())
}

/// The other files among the tests only run them, and are not named after the kata.
fn is_the_first_test(path: &str, shape: &Shape) -> bool {
    is_test_file(path) && shape.names.occur_in(path)
}

fn as_an_example(path: &str, test: &str, language: &Language) -> String {
    format!("A first test, to save as `{path}`:\n\n```{}\n{test}```\n", language.name())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kata::Flags;

    fn starters() -> impl Iterator<Item = (&'static Language, &'static Framework)> {
        Language::all().iter().flat_map(|it| it.starter_frameworks().map(move |each| (it, each)))
    }

    #[test]
    fn every_starter_has_a_brief_a_solution_and_a_test_apart_from_it() {
        let potter = Folder::find("potter").unwrap();
        let renamed = ["2048", "my-test", "test kata", "é", "queue"]
            .map(|name| Folder { name: name.into(), ..potter.clone() });
        for folder in Folder::catalogue().chain(renamed).filter(|it| it.name != "grid") {
            let kata = Kata::load(folder, &Flags::new()).unwrap();
            for (language, framework) in starters() {
                let files = files(&kata, language, framework, Beginning::Stub).unwrap();
                let solution = solution_file(&kata.folder, language).unwrap();
                assert!(files["README.md"].ends_with(HOW_TO_PRACTISE));
                assert!(files.contains_key(&solution), "no {solution} in {files:?}");
                assert!(files.keys().any(is_test_file) && !is_test_file(&solution), "{files:?}");
            }
        }
    }

    #[test]
    fn a_kata_without_code_to_start_from_names_one_that_has_it() {
        let (kata, ruby) = (Kata::find("bowling").unwrap(), Language::named("ruby").unwrap());
        let problem = files(&kata, ruby, ruby.usual_framework(), Beginning::Legacy).unwrap_err();
        assert_eq!(problem.cause, "bowling has no legacy code in Ruby to start from");
        assert_eq!(problem.help.unwrap(), "leave out `--from` or start gilded-rose");
    }

    #[test]
    fn a_shameless_solution_replaces_the_stub_and_its_test() {
        let diamond = Kata::find("diamond").unwrap();
        for (language, framework) in starters() {
            let [stub, green] = [Beginning::Stub, Beginning::Shameless]
                .map(|beginning| files(&diamond, language, framework, beginning).unwrap());
            assert!(stub.keys().eq(green.keys()));
            assert_eq!(stub.values().zip(green.values()).filter(|(a, b)| a != b).count(), 3);
        }
    }

    #[test]
    fn legacy_code_replaces_the_stub_and_its_test_moves_to_the_brief() {
        let rose = Kata::find("gilded-rose").unwrap();
        for (language, framework) in starters() {
            let [stub, legacy] = [Beginning::Stub, Beginning::Legacy]
                .map(|beginning| files(&rose, language, framework, beginning).unwrap());
            let solution = solution_file(&rose.folder, language).unwrap();
            assert_ne!(legacy[&solution], stub[&solution]);
            let gone = Vec::from_iter(stub.keys().filter(|path| !legacy.contains_key(*path)));
            assert_eq!((gone.len(), legacy.len()), (1, stub.len() - 1), "{gone:?}");
            assert!(legacy[BRIEF].contains(&stub[gone[0]]));
        }
    }

    #[test]
    fn files_that_cargo_would_not_package_get_their_names_back() {
        let (potter, rust) = (Kata::find("potter").unwrap(), Language::named("rust").unwrap());
        let files = files(&potter, rust, rust.usual_framework(), Beginning::Stub).unwrap();
        let names: Vec<&str> = files.keys().map(String::as_str).collect();
        assert_eq!(
            names,
            [".gitignore", "Cargo.toml", "README.md", "src/lib.rs", "tests/potter.rs"]
        );
    }
}
