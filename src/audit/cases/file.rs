//! The suite as a file of tests, for a starter's framework.

use std::collections::BTreeMap;

use super::Exposure;
use crate::judge::Check;
use crate::language::is_test_file;
use crate::problem::Problem;
use crate::refactoring::Contents;
use crate::system::files;

/// The path and the text of the `starter`'s test file, with a test for each case. They are written
/// as a check would write them for the starter's stub, so the language's toolchain is needed.
pub fn of(
    check: Check,
    starter: &BTreeMap<String, String>,
    suite: &[Exposure],
) -> Result<(String, String), Problem> {
    let folder = files::temporary_folder("cases")?;
    starter.iter().try_for_each(|(path, text)| files::write(&folder.path().join(path), text))?;
    let (entry, (first, _)) = (check.entry(folder.path(), None)?, check.kata.first_example()?);
    let mut writer = entry.writer(starter.values());
    let mut tests = Vec::new();
    for input in suite.iter().map(|it| &it.case.input).filter(|it| **it != first) {
        let words = check.kata.in_words(input)?;
        tests.push(writer.test(input)?.ok_or_else(|| {
            Problem::new(format!("bunkai cannot write a test for {words} in this language"))
                .help("`--json` gives the cases as data")
        })?);
    }
    let mut files = starter.iter().filter(|(path, _)| is_test_file(path));
    let file = files.find_map(|(path, text)| Some((path.clone(), with_tests(path, text, &tests)?)));
    file.ok_or_else(|| Problem::new("bunkai cannot find the starter's own test"))
}

/// They follow the file's first test, and are indented as it is.
fn with_tests(path: &str, text: &str, tests: &[String]) -> Option<String> {
    let first = Contents::of(path, text)?.tests.into_iter().next()?.range;
    let line = text.get(..first.start)?.rsplit('\n').next()?;
    let indent = line.strip_suffix(line.trim_start())?;
    let end = text.get(..first.end)?.trim_end().len();
    let (before, after) = text.split_at(text[end..].find('\n').map_or(text.len(), |it| end + it));
    let indented =
        |line: &str| format!("\n{indent}{line}").trim_end_matches([' ', '\t']).to_owned();
    let added =
        tests.iter().map(|test| format!("\n{}", String::from_iter(test.lines().map(indented))));
    Some(format!("{before}{}{after}", String::from_iter(added)))
}
