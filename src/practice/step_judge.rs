//! Puts copies of steps to the judge, and words its findings for the record.

use std::path::{Path, PathBuf};

use super::scratch::Scratch;
use super::starter::solution_file;
use crate::judge::{self, Behaviour, Check, Location, Options, Report, Reveal, Verdict};
use crate::kata::{Flags, Folder, Kata};
use crate::language::Language;
use crate::problem::Problem;
use crate::record::{Judgement, Settings, Step};

#[derive(Clone)]
pub struct StepJudge {
    kata: Folder,
    /// A file or a command. Without either, the solution is sought in the folder.
    solution: Vec<String>,
    lines: bool,
    /// The folder whose libraries a copy is lent.
    lender: Option<PathBuf>,
}

impl StepJudge {
    pub fn new(kata: Folder, settings: &Settings, lender: Option<&Path>) -> Self {
        let starters =
            || solution_file(&kata, Language::named(settings.language.as_ref()?).ok()?).ok();
        let solution = match settings.check.as_slice() {
            [] => Vec::from_iter(starters()),
            words => words.to_vec(),
        };
        Self { kata, solution, lines: settings.lines, lender: lender.map(Path::to_owned) }
    }

    pub fn verdict(&self, step: &Step, ceiling: Reveal) -> Judgement {
        let unusable =
            |why| Judgement::new(Verdict::Unusable, format!("It could not be checked: {why}"));
        let copy = match self.copy_of(step) {
            Ok(copy) => copy,
            Err(problem) => return unusable(problem.to_string()),
        };
        match self.with_the_judge(|check| check.judge(&self.location(&copy))) {
            Ok(report) => worded(&report, ceiling, &copy),
            Err(problem) => unusable(copy.left_out_of(&problem.to_string())),
        }
    }

    pub fn behaviour(&self, before: &Step, after: &Step, ceiling: Reveal) -> Behaviour {
        let (before, after) = match (self.copy_of(before), self.copy_of(after)) {
            (Ok(before), Ok(after)) => (before, after),
            (Err(problem), _) | (_, Err(problem)) => return Behaviour::unchecked(problem),
        };
        let compared = self.with_the_judge(|check| {
            Ok(check.compare(&self.location(&before), &self.location(&after)))
        });
        match compared.unwrap_or_else(Behaviour::unchecked) {
            Behaviour::Unchecked { reason } => {
                Behaviour::unchecked(before.left_out_of(&after.left_out_of(&reason)))
            }
            checked => checked.revealing(ceiling),
        }
    }

    pub fn with_the_judge<T>(
        &self,
        ask: impl FnOnce(Check) -> Result<T, Problem>,
    ) -> Result<T, Problem> {
        let kata = Kata::load(self.kata.clone(), &Flags::new())?;
        ask(Check { kata: &kata, options: &Options::default(), progress: &|_| () })
    }

    fn copy_of(&self, step: &Step) -> Result<Scratch, Problem> {
        Scratch::of(&step.snapshot, self.lender.as_deref())
    }

    fn location(&self, copy: &Scratch) -> Location {
        let folder = copy.path().to_owned();
        match self.solution.as_slice() {
            [] => Location::Folder(folder),
            [file] if !self.lines && Language::of_file(file.as_ref()).is_some() => {
                match folder.join(file) {
                    path if path.exists() => Location::File { path, within: Some(folder) },
                    // The learner has renamed it or moved it.
                    _ => Location::Folder(folder),
                }
            }
            words => Location::Command {
                words: words.iter().map(Into::into).collect(),
                lines: self.lines,
                folder: Some(folder),
            },
        }
    }
}

fn worded(report: &Report, ceiling: Reveal, copy: &Scratch) -> Judgement {
    let summary = |rung| copy.left_out_of(&judge::text::summary(&report.revealing(rung)));
    let allowed = Reveal::ALL.into_iter().filter(|&rung| rung <= ceiling);
    let usual = report.revealing(ceiling.min(Reveal::default()));
    Judgement {
        rungs: allowed.map(summary).collect(),
        evidence: judge::text::evidence(&usual),
        right_for: usual.right_for.clone(),
        ..Judgement::new(report.verdict, summary(usual.reveal))
    }
}
