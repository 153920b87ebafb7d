//! Puts the rounds of cases to one candidate.

use std::time::{Duration, Instant};

use super::allowance::{StartUps, Stopwatch};
use super::counterexample::{self, Counterexample};
use super::examiner::{Candidate, Examiner, Patience, Seen};
use super::solution::{Failure, Resource};
use super::subject::{Case, Purpose, Round, Subject};
use crate::problem::Problem;
use crate::words;

/// Each costs a new process, and so many are evidence enough.
const ENDINGS_WORTH_SEEING: usize = 10;
const ALLOWANCE_ONCE_WRONG: Duration = Duration::from_secs(2);

pub struct Findings<C: Case> {
    /// Every answer and failure, in order, apart from the edge case and from large cases unanswered.
    pub seen: Vec<Seen<C>>,
    pub edge_case: Option<Seen<C>>,
    pub counterexample: Option<Counterexample<C>>,
    /// The smallest case that was too much for it.
    pub limit: Option<(C, Resource)>,
}

impl<C: Case> Findings<C> {
    pub fn failed_edge_case(&self) -> Option<&Seen<C>> {
        self.edge_case.as_ref().filter(|seen| !seen.is_right)
    }

    pub fn is_wrong(&self) -> bool {
        self.counterexample.is_some() || self.failed_edge_case().is_some()
    }
}

/// A case that was failed, with those that the same process was asked before it.
pub struct Suspect<C: Case> {
    pub seen: Seen<C>,
    pub earlier: Vec<C>,
}

pub fn hold<S: Subject>(
    examiner: &mut Examiner<S>,
    candidate: &Candidate<S::Convention>,
) -> Result<Findings<S::Case>, Problem> {
    examiner.solution.restart();
    let mut exam = Exam {
        examiner,
        candidate,
        findings: Findings { seen: Vec::new(), edge_case: None, counterexample: None, limit: None },
        history: Vec::new(),
        first_suspect: None,
        smallest_failed: None,
        ceiling: usize::MAX,
        endings: 0,
        start_ups: StartUps::default(),
    };
    exam.ask_edge_case()?;
    for round in exam.examiner.subject.rounds(candidate.starts_a_process_a_case()) {
        exam.sit(&round)?;
    }
    exam.find_counterexample()?;
    Ok(exam.findings)
}

struct Exam<'a, 'b, S: Subject> {
    examiner: &'a mut Examiner<'b, S>,
    candidate: &'a Candidate<S::Convention>,
    findings: Findings<S::Case>,
    /// What the running process has been asked.
    history: Vec<S::Case>,
    first_suspect: Option<Suspect<S::Case>>,
    smallest_failed: Option<Seen<S::Case>>,
    /// Cases of this size or more are no longer asked.
    ceiling: usize,
    /// How often a case has ended the process.
    endings: usize,
    start_ups: StartUps,
}

impl<S: Subject> Exam<'_, '_, S> {
    fn ask_edge_case(&mut self) -> Result<(), Problem> {
        if let Some(case) = self.examiner.subject.edge_case() {
            self.findings.edge_case = Some(self.examiner.ask_afresh(self.candidate, &[], &case)?);
            self.history.push(case);
        }
        Ok(())
    }

    fn sit(&mut self, round: &Round<S::Case>) -> Result<(), Problem> {
        let starts_processes = self.candidate.starts_a_process_a_case();
        let mut stopwatch = Stopwatch::start(&self.examiner.solution, starts_processes);
        for case in &round.cases {
            if !self.is_worth_asking(case, round) {
                continue;
            }
            if stopwatch.is_past(self.allowance(round), &self.examiner.solution) {
                let is_required = matches!(round.purpose, Purpose::Coverage | Purpose::Reach);
                if is_required && self.smallest_failed.is_none() {
                    self.reach_limit(case, Resource::Time);
                }
                break;
            }
            if !self.examiner.solution.may_remember() {
                self.history.clear();
                stopwatch.note_new_process();
            }
            let asked = Instant::now();
            self.ask(case)?;
            let elapsed = asked.elapsed();
            stopwatch.add(if starts_processes {
                self.start_ups.deduct_from(elapsed)
            } else {
                elapsed
            });
        }
        Ok(())
    }

    fn allowance(&self, round: &Round<S::Case>) -> Duration {
        if self.smallest_failed.is_some() {
            return round.allowance.min(ALLOWANCE_ONCE_WRONG);
        }
        // Someone who allows more for one case expects the rounds to take longer too.
        round.allowance.max(self.examiner.options.timeout.unwrap_or_default() * 2)
    }

    fn is_worth_asking(&self, case: &S::Case, round: &Round<S::Case>) -> bool {
        let is_cheap =
            !self.candidate.starts_a_process_a_case() && self.endings < ENDINGS_WORTH_SEEING;
        let is_evidence = match round.purpose {
            Purpose::Coverage | Purpose::Variety => is_cheap,
            Purpose::Reach | Purpose::Luck => false,
            Purpose::Diagnosis => true,
        };
        let could_teach = |failed: &Seen<S::Case>| is_evidence || case.size() < failed.case.size();
        case.size() < self.ceiling && self.smallest_failed.as_ref().is_none_or(could_teach)
    }

    fn ask(&mut self, case: &S::Case) -> Result<(), Problem> {
        let asked = words::count(self.findings.seen.len(), "case");
        (self.examiner.progress)(&format!("{asked} asked, now at {}", case.size_in_words()));
        let mut seen = self.examiner.ask(self.candidate, case, Patience::Usual)?;
        if seen.ran_out() && case.is_small() {
            seen = self.ask_patiently(case)?;
        }
        match seen.outcome {
            Err(Failure::RanOut(resource)) if !case.is_small() => self.reach_limit(case, resource),
            _ => self.record(seen),
        }
        self.history.push(case.clone());
        Ok(())
    }

    /// A busy computer must not make a right solution wrong.
    fn ask_patiently(&mut self, case: &S::Case) -> Result<Seen<S::Case>, Problem> {
        self.history.clear();
        let asked = Instant::now();
        let seen = self.examiner.ask_afresh(self.candidate, &[], case)?;
        if seen.ran_out() {
            self.ceiling = case.size();
        } else if asked.elapsed() > self.examiner.time_limit(self.candidate, Patience::Usual) {
            self.reach_limit(case, Resource::Time);
        }
        Ok(seen)
    }

    fn reach_limit(&mut self, case: &S::Case, resource: Resource) {
        self.ceiling = case.size();
        self.findings.limit = Some((case.clone(), resource));
    }

    fn record(&mut self, seen: Seen<S::Case>) {
        if !seen.is_right {
            self.endings += usize::from(matches!(seen.outcome, Err(Failure::Ended(_))));
            let suspect = || Suspect { seen: seen.clone(), earlier: self.history.clone() };
            self.first_suspect.get_or_insert_with(suspect);
            if self.smallest_failed.as_ref().is_none_or(|it| seen.case.size() < it.case.size()) {
                self.smallest_failed = Some(seen.clone());
            }
        }
        self.findings.seen.push(seen);
    }

    fn find_counterexample(&mut self) -> Result<(), Problem> {
        let (Some(smallest), Some(first)) =
            (self.smallest_failed.take(), self.first_suspect.take())
        else {
            return Ok(());
        };
        (self.examiner.progress)("shrinking the counterexample");
        let found = counterexample::find(self.examiner, self.candidate, smallest, first)?;
        if let Some(found) = found.as_ref().filter(|found| found.is_steady()) {
            self.findings.seen.push(found.seen.clone());
            let mut cases = self.examiner.subject.follow_ups(&found.seen.case);
            cases.sort_by_key(Case::size);
            self.sit(&Round {
                cases,
                allowance: ALLOWANCE_ONCE_WRONG,
                purpose: Purpose::Diagnosis,
            })?;
        }
        self.findings.counterexample = found;
        Ok(())
    }
}
