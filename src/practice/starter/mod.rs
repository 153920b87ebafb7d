//! The files that a practice begins with: a language's `starter/`, filled from a kata's shape.
//!
//! To begin at the refactoring, the kata's own `shameless/<language>/` is laid over them.

mod names;
mod shape;

use std::collections::BTreeMap;

use crate::kata::{BRIEF, Folder, Kata};
use crate::language::Language;
use crate::problem::Problem;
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
}

/// The text of each file, by its path in the practice folder, with `/` between names.
pub fn files(
    kata: &Kata,
    language: &Language,
    beginning: Beginning,
) -> Result<BTreeMap<String, String>, Problem> {
    if kata.manifest.commands_only {
        return Err(Problem::new(format!("there is no starter for `{}`", kata.name()))
            .help("record your own project with `bunkai start --here -- COMMAND`"));
    }
    let mut files = filled(language, &Shape::of(kata, language)?)?;
    let mut sections = vec![brief(kata), HOW_TO_PRACTISE.to_owned()];
    if beginning == Beginning::Shameless {
        files.extend(shameless(&kata.folder, language)?);
        sections.push(kata.folder.text("shameless/README.md").to_owned());
    }
    files.insert(BRIEF.to_owned(), sections.join("\n"));
    Ok(files)
}

/// The file of the starter that holds the learner's solution.
pub fn solution_file(kata: &Folder, language: &Language) -> Result<String, Problem> {
    language.render_text(language.solution(), Names::of(&kata.name, &kata.manifest()?, language))
}

fn filled(language: &Language, shape: &Shape) -> Result<BTreeMap<String, String>, Problem> {
    let fill = |(path, text): (String, &str)| match path.strip_suffix(".jinja") {
        Some(name) => Ok((
            language.render_text(name, shape)?,
            language.render(&format!("starter/{path}"), shape)?,
        )),
        None => Ok((path.replace(STORED_GITIGNORE, ".gitignore"), text.to_owned())),
    };
    language.files("starter").into_iter().map(fill).collect()
}

fn brief(kata: &Kata) -> String {
    match kata.folder.text(BRIEF).trim_end() {
        "" => format!("# {}\n", kata.manifest.title),
        brief => format!("{brief}\n"),
    }
}

fn shameless(kata: &Folder, language: &Language) -> Result<Vec<(String, String)>, Problem> {
    let folder = format!("shameless/{}/", language.name());
    let own = |(path, text): (&String, &String)| {
        Some((path.strip_prefix(&folder)?.to_owned(), text.clone()))
    };
    let files = Vec::from_iter(kata.files.iter().filter_map(own));
    if files.is_empty() {
        return Err(Problem::new(format!("{} has no shameless solution to start from", kata.name))
            .help("leave out `--from`, or start diamond"));
    }
    Ok(files)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kata::Flags;
    use crate::language::is_test_file;

    #[test]
    fn every_starter_has_a_brief_a_solution_and_a_test_apart_from_it() {
        let potter = Folder::find("potter").unwrap();
        let renamed = ["2048", "my-test", "test kata", "é", "queue"]
            .map(|name| Folder { name: name.into(), ..potter.clone() });
        for folder in Folder::catalogue().chain(renamed).filter(|it| it.name != "grid") {
            let kata = Kata::load(folder, &Flags::new()).unwrap();
            for language in Language::all() {
                let files = files(&kata, language, Beginning::Stub).unwrap();
                let solution = solution_file(&kata.folder, language).unwrap();
                assert!(files["README.md"].ends_with(HOW_TO_PRACTISE));
                assert!(files.contains_key(&solution), "no {solution} in {files:?}");
                assert!(files.keys().any(is_test_file) && !is_test_file(&solution), "{files:?}");
            }
        }
    }

    #[test]
    fn a_shameless_solution_replaces_the_stub_and_its_test() {
        let diamond = Kata::find("diamond").unwrap();
        for language in Language::all() {
            let [stub, green] = [Beginning::Stub, Beginning::Shameless]
                .map(|beginning| files(&diamond, language, beginning).unwrap());
            assert!(stub.keys().eq(green.keys()));
            assert_eq!(stub.values().zip(green.values()).filter(|(a, b)| a != b).count(), 3);
        }
    }

    #[test]
    fn files_that_cargo_would_not_package_get_their_names_back() {
        let (potter, rust) = (Kata::find("potter").unwrap(), Language::named("rust").unwrap());
        let files = files(&potter, rust, Beginning::Stub).unwrap();
        let names: Vec<&str> = files.keys().map(String::as_str).collect();
        assert_eq!(
            names,
            [".gitignore", "Cargo.toml", "README.md", "src/lib.rs", "tests/potter.rs"]
        );
    }
}
