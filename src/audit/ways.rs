//! The ways in which the tests of a project might be run, where nobody has said how.

use std::path::{Path, PathBuf};

use super::copy::Copies;
use super::loan::Loan;
use super::manifest::{AuditManifest, LastResort};
use crate::language::{Language, SourceFile, TestCommand};
use crate::problem::Problem;

#[derive(Clone)]
pub struct Way {
    pub command: TestCommand,
    pub folder: PathBuf,
    /// What the learner should know, if the command is not the project's own.
    pub note: Option<String>,
    pub loan: Option<Loan>,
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
        Ok(Self { command, folder, note: None, loan: None })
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
    let folder = copies.untouched.join(place);
    let sources = SourceFile::all_in(&folder)?;
    let relative = |path: &Path| Path::new(".").join(path).display().to_string();
    let tests =
        Vec::from_iter(sources.iter().filter(|it| it.is_test()).map(|it| relative(&it.path)));
    let home = solution.path.parent().and_then(|it| it.strip_prefix(place).ok()).map(relative);
    let home = shlex::try_quote(home.as_deref().unwrap_or(".")).unwrap_or_default();
    let suits = |last: &&LastResort| last.needs.iter().all(|it| folder.join(it).exists());
    for last in manifest.last_resorts.iter().filter(|_| !tests.is_empty()).filter(suits) {
        let Ok(loan) = Loan::of(last, solution.language, &folder, &sources) else { continue };
        let filled = |word: String| {
            if word == "{tests}" { tests.clone() } else { vec![word.replace("{home}", &home)] }
        };
        let words =
            Vec::from_iter(solution.language.as_typed(&last.command).into_iter().flat_map(filled));
        let way = instead(&words, loan.as_ref().map(Loan::in_words).as_deref());
        ways.push(way.map(|way| Way { loan, ..way }));
    }

    let why_not = ways.iter().find_map(|it| it.as_ref().err().cloned()).unwrap_or_else(|| {
        Problem::new("the files in this folder do not show how its tests are run")
            .help("put the command that runs them after `--`")
    });
    let mut ways = ways.into_iter().flatten();
    Ok((ways.next().ok_or(why_not)?, ways.collect()))
}
