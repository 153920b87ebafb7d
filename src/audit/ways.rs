//! The ways in which the tests of a project might be run, where nobody has said how.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use serde_json::json;

use super::copy::Copies;
use super::manifest::{AuditManifest, LastResort};
use crate::language::{Language, SourceFile, TestCommand};
use crate::problem::Problem;
use crate::system::files;

#[derive(Clone)]
pub struct Way {
    pub command: TestCommand,
    pub folder: PathBuf,
    /// What the learner should know, if the command is not the project's own.
    pub note: Option<String>,
}

impl Way {
    /// `place` is the folder's path from the top of the project.
    pub fn of(words: &[String], place: &Path, copies: &Copies) -> Result<Self, Problem> {
        let [original, copy] = [&copies.original, &copies.hooked].map(|it| it.to_string_lossy());
        let moved = Vec::from_iter(words.iter().map(|it| it.replace(&*original, &copy)));
        // The program may lie in what is not copied, such as a virtual environment.
        let unmoved = Vec::from_iter(words.iter().take(1).chain(moved.iter().skip(1)).cloned());
        let folder = PathBuf::from_iter(copies.hooked.iter().chain(place));
        let command = TestCommand::own(&moved, &folder)
            .or_else(|_| TestCommand::own(&unmoved, &copies.original.join(place)))?;
        Ok(Self { command, folder, note: None })
    }
}

/// The first way that can start, and the others. They are for the outermost folder around the
/// solution whose files propose a command.
pub fn seek(
    solution: &SourceFile,
    manifest: &AuditManifest,
    copies: &Copies,
) -> Result<(Way, Vec<Way>), Problem> {
    let proposer = manifest.tested_as.as_deref().map_or(Ok(solution.language), Language::named)?;
    let places = Vec::from_iter(solution.path.ancestors().skip(1)).into_iter().rev();
    let mut proposals = places.map(|it| (it, proposer.ways_to_test(&copies.original.join(it))));
    let (place, commands) =
        proposals.find(|(_, commands)| !commands.is_empty()).unwrap_or((Path::new(""), Vec::new()));

    let why = match commands.is_empty() {
        true => "The project shows no way to run its tests",
        false => "The project's own command did not run here",
    };
    let instead = |words: &[String], what: Option<&str>| {
        let ran =
            format!("ran `{}`", shlex::try_join(words.iter().map(|it| &**it)).unwrap_or_default());
        let note = Some(format!("{why}, so bunkai {}.", what.unwrap_or(&ran)));
        Way::of(words, place, copies).map(|way| Way { note, ..way })
    };
    let own = commands.first().map(|it| Way::of(it, place, copies));
    let mut ways =
        Vec::from_iter(own.into_iter().chain(commands.iter().skip(1).map(|it| instead(it, None))));
    if let Some(last) = &manifest.last_resort
        && prepare(last, solution.language, &copies.hooked.join(place)).is_some()
    {
        let lent = last.build_file.as_ref().map(|_| "lent it a build file");
        ways.push(instead(&solution.language.as_typed(&last.command), lent));
    }

    let why_not = ways.iter().find_map(|it| it.as_ref().err().cloned()).unwrap_or_else(|| {
        Problem::new("the files in this folder do not show how its tests are run")
            .help("put the command that runs them after `--`")
    });
    let mut ways = ways.into_iter().flatten();
    Ok((ways.next().ok_or(why_not)?, ways.collect()))
}

/// `None` if the project has no tests, or the template of the build file gives up on it.
fn prepare(last: &LastResort, language: &Language, folder: &Path) -> Option<()> {
    let sources =
        SourceFile::all_in(folder).ok().filter(|it| it.iter().any(SourceFile::is_test))?;
    let Some(name) = &last.build_file else { return Some(()) };
    let extension = |it: ignore::DirEntry| Some(it.path().extension()?.to_str()?.to_owned());
    let project = json!({
        "code": String::from_iter(sources.into_iter().map(|it| it.text)),
        "extensions": BTreeSet::from_iter(ignore::Walk::new(folder).flatten().filter_map(extension)),
    });
    files::write(&folder.join(name), &language.render("audit/build.jinja", project).ok()?).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lent_build_has_the_libraries_that_the_code_names_and_leaves_out_no_language() {
        for (name, extension) in [("java", "java"), ("kotlin", "kt")] {
            let render = |extensions: &[&str]| {
                let project = json!({ "code": "import org.assertj.A", "extensions": extensions });
                Language::named(name).unwrap().render("audit/build.jinja", project)
            };
            let pom = render(&[extension, "md"]).unwrap();
            roxmltree::Document::parse(&pom).unwrap();
            assert!(pom.contains("assertj-core") && !pom.contains("mockito"), "{pom}");
            assert_eq!(pom.contains("kotlin-maven-plugin"), name == "kotlin");
            assert!(render(&[extension, "groovy"]).is_err());
        }
    }
}
