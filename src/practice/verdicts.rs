//! Puts green steps to the judge, out of the learner's way, and keeps beside each step its verdict
//! and what became of the behaviour.

use std::thread;
use std::time::{Duration, Instant};

use serde::Serialize;

use super::scratch::Scratch;
use super::step_judge::StepJudge;
use crate::audit;
use crate::judge::{Reveal, Verdict};
use crate::problem::Problem;
use crate::record::{Judgement, Record, Settings, Step, Store};
use crate::system::atomic::Lock;
use crate::system::interrupt;

/// Shared by all who mean to check, so that a reader can wait for them.
const EXPECTED: &str = "verdicts-expected.lock";
/// Held by the one who is checking.
const CHECKING: &str = "checking.lock";

const NAP: Duration = Duration::from_millis(20);

/// Has one record's green steps judged.
#[derive(Clone)]
pub struct Checker {
    store: Store,
    step_judge: StepJudge,
}

/// What an audit found of a step's tests.
#[derive(Serialize)]
pub struct Audited {
    pub step: u32,
    #[serde(rename = "audit")]
    pub report: audit::Report,
    #[serde(skip)]
    pub text: String,
}

impl Checker {
    /// `None` if the record is not of a kata that can be judged.
    pub fn new(store: &Store, settings: &Settings) -> Option<Self> {
        let kata = settings.kata().filter(|_| settings.is_checked())?;
        Some(Self {
            store: store.clone(),
            step_judge: StepJudge::new(kata, settings, Some(store.folder())),
        })
    }

    /// It is read each time, since a room may change it.
    pub fn ceiling(&self) -> Reveal {
        self.store.settings().map_or(Reveal::Verdict, |it| it.ceiling())
    }

    /// While this is held, readers know that a verdict is on its way.
    pub fn promise(&self) -> Result<Lock, Problem> {
        let path = self.store.path(EXPECTED);
        Lock::share(&path).map_err(|error| Problem::io("lock", &path, &error))
    }

    /// Judges the green steps since the last verdict, unless another checker is at work.
    /// `compared` is told each step whose behaviour has just been kept beside it.
    pub fn catch_up(&self, compared: impl Fn(u32)) -> Result<(), Problem> {
        let _promise = self.promise()?;
        let path = self.store.path(CHECKING);
        // Looking again after letting go catches a step whose own checker found the lock held.
        while !interrupt::requested() && self.is_behind()? {
            let turn =
                Lock::try_acquire(&path).map_err(|error| Problem::io("lock", &path, &error))?;
            let Some(_turn) = turn else { break };
            self.clear_backlog(&compared)?;
        }
        Ok(())
    }

    /// The verdict that is kept for a step, or else a new one. `None` if the user interrupted it.
    pub fn verdict_on(&self, number: u32) -> Result<Option<Judgement>, Problem> {
        // The verdicts before this one must be in, or `catch_up` would later pass them over.
        self.catch_up(drop)?;
        wait(&self.store, Duration::MAX, || ());
        let step = self.store.step(number)?;
        let has_every_rung =
            |it: &Judgement| it.rungs.is_empty() || it.rungs.len() > self.ceiling() as usize;
        lasting_verdict(&step)
            .filter(has_every_rung)
            .map_or_else(|| self.judge(&step), |verdict| Ok(Some(verdict)))
    }

    /// Audits a step's tests, and keeps the result beside it. `None` if the user interrupted it.
    pub fn audit(&self, number: u32, reveal: Reveal) -> Result<Option<Audited>, Problem> {
        let copy = Scratch::of(&self.store.step(number)?.snapshot, Some(self.store.folder()))?;
        let audited = self.step_judge.with_the_judge(|check| {
            let report = audit::audit_step(check, copy.path(), &self.store)?.revealing(reveal);
            Ok(Audited { step: number, text: audit::text::report(check.kata, &report), report })
        });
        if interrupt::requested() {
            return Ok(None);
        }
        let audited = audited.map_err(|it| Problem { cause: copy.left_out_of(&it.cause), ..it })?;
        self.store.writer()?.set_audit(number, &audit::text::summary(&audited.report))?;
        Ok(Some(audited))
    }

    /// Compares the steps that have a verdict but no behaviour, as those of an old record do.
    pub fn compare_the_rest(&self, comparing: impl Fn(u32)) -> Result<(), Problem> {
        let record = self.store.read()?;
        for step in record.steps.iter().take_while(|_| !interrupt::requested()) {
            self.compare(&record, step, &comparing)?;
        }
        Ok(())
    }

    /// Whether the last green step has no verdict.
    pub fn is_behind(&self) -> Result<bool, Problem> {
        Ok(self.store.reader()?.rfind(Step::is_green).is_some_and(|step| step.verdict.is_none()))
    }

    fn clear_backlog(&self, compared: impl Fn(u32)) -> Result<(), Problem> {
        let record = self.store.read()?;
        let greens = Vec::from_iter(record.steps.iter().filter(|step| step.is_green()));
        let judged = greens.iter().rposition(|step| step.verdict.is_some());
        let mut previous = judged.map(|place| greens[place].clone());
        let backlog = greens.into_iter().skip(judged.map_or(0, |place| place + 1));
        for step in backlog.take_while(|_| !interrupt::requested()) {
            // The behaviour is shown unasked, so it comes first.
            if self.compare(&record, step, drop)? {
                compared(step.number);
            }
            let same = previous.filter(|previous| previous.snapshot == step.snapshot);
            let mut verdict = same.as_ref().and_then(lasting_verdict);
            match &verdict {
                Some(verdict) => self.store.writer()?.set_verdict(step.number, verdict)?,
                None => verdict = self.judge(step)?,
            }
            previous = Some(Step { verdict, ..step.clone() });
        }
        Ok(())
    }

    /// Says whether there was a comparison to make, and it was made.
    fn compare(&self, record: &Record, step: &Step, begin: impl Fn(u32)) -> Result<bool, Problem> {
        let Some(green) = record.comparison_due(step) else { return Ok(false) };
        begin(step.number);
        let behaviour = self.step_judge.behaviour(green, step, self.ceiling());
        if !interrupt::requested() {
            self.store.writer()?.set_behaviour(step.number, &behaviour)?;
        }
        Ok(!interrupt::requested())
    }

    fn judge(&self, step: &Step) -> Result<Option<Judgement>, Problem> {
        let verdict = self.step_judge.verdict(step, self.ceiling());
        if interrupt::requested() {
            return Ok(None);
        }
        self.store.writer()?.set_verdict(step.number, &verdict)?;
        Ok(Some(verdict))
    }
}

/// What could not be built or decided may well be, with a tool installed or a quieter computer.
fn lasting_verdict(step: &Step) -> Option<Judgement> {
    step.verdict
        .clone()
        .filter(|kept| ![Verdict::Unusable, Verdict::Undecided].contains(&kept.verdict))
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
