//! Puts green steps to the judge, out of the learner's way, and keeps each verdict beside its step.

use std::fs;
use std::path::Path;
use std::thread;
use std::time::{Duration, Instant};

use super::checkable::LENT;
use crate::judge::{self, Check, Location, Options, Reveal};
use crate::kata::{Flags, Folder, Kata};
use crate::language::Language;
use crate::problem::Problem;
use crate::record::snapshot::Snapshot;
use crate::record::{Finding, Settings, Step, Store, Verdict};
use crate::system::atomic::{self, Lock};
use crate::system::interrupt;

/// Shared by all who mean to check, so that a reader can wait for them.
const EXPECTED: &str = "verdicts-expected.lock";
/// Held by the one who is checking.
const CHECKING: &str = "checking.lock";

const NAP: Duration = Duration::from_millis(20);

/// The judge of one record's green steps.
#[derive(Clone)]
pub struct Checker {
    store: Store,
    kata: Folder,
    pub ceiling: Reveal,
    solution: Vec<String>,
    lines: bool,
}

impl Checker {
    /// `None` if the record is not of a kata that can be judged.
    pub fn new(store: &Store, settings: &Settings) -> Option<Self> {
        let kata = settings.kata()?;
        let solution = if settings.check.is_empty() {
            let language = Language::named(settings.language.as_ref()?).ok()?;
            vec![super::starter::solution_file(&kata, language).ok()?]
        } else {
            settings.check.clone()
        };
        Some(Self {
            store: store.clone(),
            kata,
            ceiling: settings.ceiling(),
            solution,
            lines: settings.lines,
        })
    }

    /// While this is held, readers know that a verdict is on its way.
    pub fn promise(&self) -> Result<Lock, Problem> {
        let path = self.store.path(EXPECTED);
        Lock::share(&path).map_err(|error| Problem::io("lock", &path, &error))
    }

    /// Judges the green steps since the last verdict, unless another checker is at work.
    pub fn catch_up(&self) -> Result<(), Problem> {
        let _promise = self.promise()?;
        let path = self.store.path(CHECKING);
        // Looking again after letting go catches a step whose own checker found the lock held.
        while !interrupt::requested() && self.is_behind()? {
            let turn =
                Lock::try_acquire(&path).map_err(|error| Problem::io("lock", &path, &error))?;
            let Some(_turn) = turn else { break };
            self.clear(self.backlog()?)?;
        }
        Ok(())
    }

    /// The verdict that is kept for a step, or else a new one. `None` if the user interrupted it.
    pub fn verdict_on(&self, number: u32) -> Result<Option<Verdict>, Problem> {
        // The verdicts before this one must be in, or `catch_up` would later pass them over.
        self.catch_up()?;
        wait(&self.store, Duration::MAX, || ());
        let step = self.store.step(number)?;
        lasting_verdict(&step).map_or_else(|| self.judge(&step), |verdict| Ok(Some(verdict)))
    }

    fn judge(&self, step: &Step) -> Result<Option<Verdict>, Problem> {
        let copy = tempfile::Builder::new().prefix("bunkai-check-").tempdir();
        let copy = copy.map_err(|error| Problem::io("write in", &std::env::temp_dir(), &error))?;
        write_out(&step.snapshot, copy.path())?;
        lend_libraries(self.store.folder(), copy.path());
        let verdict = self.ask_the_judge(copy.path());
        if interrupt::requested() {
            return Ok(None);
        }
        self.store.writer()?.set_verdict(step.number, &verdict)?;
        Ok(Some(verdict))
    }

    /// Whether the last green step has no verdict.
    pub fn is_behind(&self) -> Result<bool, Problem> {
        Ok(self.store.reader()?.rfind(Step::is_green).is_some_and(|step| step.verdict.is_none()))
    }

    fn backlog(&self) -> Result<Backlog, Problem> {
        let mut backlog = Backlog::default();
        for step in self.store.reader()?.rev().filter(Step::is_green) {
            if step.verdict.is_some() {
                backlog.judged = Some(step);
                break;
            }
            backlog.unjudged.push(step);
        }
        Ok(backlog)
    }

    fn clear(&self, Backlog { mut judged, unjudged }: Backlog) -> Result<(), Problem> {
        for mut step in unjudged.into_iter().rev() {
            let same = judged.filter(|judged| judged.snapshot == step.snapshot);
            step.verdict = same.as_ref().and_then(lasting_verdict);
            match &step.verdict {
                Some(verdict) => self.store.writer()?.set_verdict(step.number, verdict)?,
                None if interrupt::requested() => break,
                None => step.verdict = self.judge(&step)?,
            }
            judged = Some(step);
        }
        Ok(())
    }

    fn ask_the_judge(&self, copy: &Path) -> Verdict {
        let checked = Kata::load(self.kata.clone(), &Flags::new()).and_then(|kata| {
            Check { kata: &kata, options: &Options::default(), progress: &|_| () }
                .judge(&self.location(copy))
        });
        // The copy is gone by the time that anyone reads this.
        let without_the_copy =
            |text: String| text.replace(&copy.join("").display().to_string(), "");
        match checked {
            Ok(report) => {
                let summary =
                    |rung| without_the_copy(judge::text::summary(&report.revealing(rung)));
                let allowed = Reveal::ALL.into_iter().filter(|&rung| rung <= self.ceiling);
                Verdict {
                    verdict: report.verdict,
                    summary: summary(self.ceiling.min(Reveal::default())),
                    rungs: allowed.map(summary).collect(),
                }
            }
            Err(problem) => Verdict {
                verdict: Finding::Unusable,
                summary: without_the_copy(format!("It could not be checked: {problem}")),
                rungs: Vec::new(),
            },
        }
    }

    fn location(&self, copy: &Path) -> Location {
        match self.solution.as_slice() {
            [file] if !self.lines && Language::of_file(file.as_ref()).is_some() => {
                Location::File { path: copy.join(file), within: Some(copy.to_owned()) }
            }
            words => Location::Command {
                words: words.iter().map(Into::into).collect(),
                lines: self.lines,
                folder: Some(copy.to_owned()),
            },
        }
    }
}

/// The green steps that await a verdict, newest first, and the green step before them.
#[derive(Default)]
struct Backlog {
    judged: Option<Step>,
    unjudged: Vec<Step>,
}

/// What could not be built or decided may well be, with a tool installed or a quieter computer.
fn lasting_verdict(step: &Step) -> Option<Verdict> {
    step.verdict
        .clone()
        .filter(|kept| ![Finding::Unusable, Finding::Undecided].contains(&kept.verdict))
}

/// Whether some bunkai is judging this store's steps now.
pub fn are_expected(store: &Store) -> bool {
    Lock::is_held(&store.path(EXPECTED))
}

/// Runs nothing itself. Says whether the verdicts came within `patience`.
pub fn wait(store: &Store, patience: Duration, meanwhile: impl Fn()) -> bool {
    let started = Instant::now();
    while are_expected(store) {
        if started.elapsed() >= patience || interrupt::requested() {
            return false;
        }
        meanwhile();
        thread::sleep(NAP);
    }
    true
}

/// Where no link can be made, the verdict says what is missing.
fn lend_libraries(folder: &Path, copy: &Path) {
    #[cfg(unix)]
    use std::os::unix::fs::symlink;
    #[cfg(windows)]
    use std::os::windows::fs::symlink_dir as symlink;

    if folder.join(LENT).is_dir() {
        symlink(folder.join(LENT), copy.join(LENT)).ok();
    }
}

/// The judge gets a copy, so that the learner can carry on editing.
fn write_out(snapshot: &Snapshot, folder: &Path) -> Result<(), Problem> {
    for (path, file) in &snapshot.files {
        let place = path.under(folder);
        let permit = |permissions| fs::set_permissions(&place, permissions);
        fs::create_dir_all(place.parent().unwrap_or(folder))
            .and_then(|()| fs::write(&place, file.body.bytes()))
            .and_then(|()| atomic::permissions(file.mode).map_or(Ok(()), permit))
            .map_err(|error| Problem::io("write", &place, &error))?;
    }
    Ok(())
}
