//! Puts a kata's inputs to one candidate, in rounds that each have a time allowance.

use std::collections::HashSet;
use std::time::Duration;

use super::counterexample::{self, Counterexample};
use super::examiner::{Examiner, Mark, Patience, Seen};
use super::probe::Attempt;
use super::solution::{Failure, Resource, Route, Stopwatch};
use crate::kata::{Input, Model};
use crate::problem::Problem;
use crate::words;

/// Each costs a new process, and so many are evidence enough.
const ENDINGS_WORTH_SEEING: usize = 10;
/// A solution that takes this long for an easy input cannot be asked thousands.
const COSTLY: Duration = Duration::from_millis(20);
const ALLOWANCE_ONCE_FALLEN_SHORT: Duration = Duration::from_secs(2);
/// Asked again at the end, for a cache that has gone bad.
const REPEATED: usize = 30;
/// Of an optional stage that has failed, so many inputs are enough to diagnose it.
const INPUTS_OF_A_FAILED_STAGE: usize = 60;

/// Decides how long a round may take, and what it means to run out of time in it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Round {
    /// The examples, and the inputs that expose the known faults. They are asked whatever they cost.
    Essential,
    /// A solution that does not finish it is slow.
    Sweep,
    /// For as long as there is time.
    Extras,
}

pub struct Findings {
    pub attempt: Attempt,
    /// In order, apart from the edge case, the optional stages and large inputs unanswered.
    pub seen: Vec<Seen>,
    pub edge_case: Option<Seen>,
    pub counterexample: Option<Counterexample>,
    /// The smallest input that was too much for it.
    pub limit: Option<(Input, Resource)>,
    /// Whether a part of the sweep was left out to save time.
    pub is_abridged: bool,
    /// Whether each input costs so much that only a few can be asked.
    pub is_costly: bool,
    /// For each known fault that the solution may still have, the smallest input that would tell.
    pub unsettled: Vec<Input>,
    /// What was seen of each optional stage, by its position among the kata's stages.
    pub optional: Vec<(usize, Vec<Seen>)>,
}

impl Findings {
    pub fn failed_edge_case(&self) -> Option<&Seen> {
        self.edge_case.as_ref().filter(|seen| seen.is_wrong())
    }

    /// The edge case only if nothing else fails.
    pub fn failed(&self) -> Option<&Seen> {
        self.counterexample.as_ref().map(|it| &it.seen).or(self.failed_edge_case())
    }

    pub fn is_wrong(&self) -> bool {
        self.failed().is_some()
    }

    pub fn are_good(&self) -> bool {
        !self.is_wrong() && self.unclear_answer().is_none()
    }

    pub fn unclear_answer(&self) -> Option<&Seen> {
        self.seen.iter().filter(|it| it.mark == Mark::Unclear).min_by_key(|it| it.input.weight)
    }
}

pub fn run(examiner: &mut Examiner, attempt: &Attempt) -> Result<Findings, Problem> {
    // The process is as good as new only if it has been asked nothing but this attempt's probes.
    if attempt.number > 0 || examiner.history.len() > attempt.answers.len() + 1 {
        examiner.solution.restart();
    }
    let inputs = examiner.inputs.clone();
    let mut exam = Exam::new(examiner, attempt);
    exam.ask_edge_case()?;
    exam.ask_round(&inputs.examples, Round::Essential)?;
    if exam.findings.is_costly {
        exam.rule_out_faults()?;
    }
    exam.ask_round(&inputs.sweep, Round::Sweep)?;
    exam.ask_round(&inputs.extras, Round::Extras)?;
    if !exam.findings.is_costly {
        exam.repeat(&inputs.examples)?;
    }
    if exam.has_left_some_out && exam.first_failed.is_none() {
        exam.rule_out_faults()?;
    }
    if let Some(first) = exam.first_failed.take() {
        (exam.examiner.progress)(&|| "looking for the smallest input that fails".to_owned());
        let Findings { seen, is_costly, .. } = &exam.findings;
        let found =
            counterexample::find(exam.examiner, &attempt.candidate, seen, first, *is_costly)?;
        exam.findings
            .seen
            .extend(found.iter().filter(|it| it.is_steady()).map(|it| it.seen.clone()));
        exam.findings.counterexample = found;
    }
    if !exam.findings.is_wrong() {
        exam.try_optional_stages()?;
    }
    Ok(exam.findings)
}

struct Exam<'a, 'b> {
    examiner: &'a mut Examiner<'b>,
    findings: Findings,
    /// Those that have been asked or set aside.
    dealt_with: HashSet<Input>,
    /// The inputs of optional stages, each with the stages that it needs.
    set_aside: Vec<(Input, Vec<usize>)>,
    /// The first input failed, last among those that its process had been asked.
    first_failed: Option<Vec<Input>>,
    smallest_failed: Option<(u64, u64)>,
    /// Inputs of this weight or more are no longer asked.
    ceiling: Option<(u64, u64)>,
    /// How often an input has ended the process.
    endings: usize,
    has_left_some_out: bool,
}

impl<'a, 'b> Exam<'a, 'b> {
    fn new(examiner: &'a mut Examiner<'b>, attempt: &Attempt) -> Self {
        let findings = Findings {
            attempt: attempt.clone(),
            seen: Vec::new(),
            edge_case: None,
            counterexample: None,
            limit: None,
            is_abridged: false,
            is_costly: attempt.candidate.starts_a_process_a_case() || attempt.pace > COSTLY,
            unsettled: Vec::new(),
            optional: Vec::new(),
        };
        Self {
            examiner,
            findings,
            dealt_with: HashSet::new(),
            set_aside: Vec::new(),
            first_failed: None,
            smallest_failed: None,
            ceiling: None,
            endings: 0,
            has_left_some_out: false,
        }
    }

    fn ask_edge_case(&mut self) -> Result<(), Problem> {
        let Some(input) = self.examiner.kata.edge_case()? else { return Ok(()) };
        let candidate = &self.findings.attempt.candidate;
        let mut seen = self.examiner.ask(candidate, &input, Patience::Usual)?;
        if seen.is_wrong() {
            seen = self.examiner.ask_afresh(candidate, &[], &input)?;
        }
        self.dealt_with.insert(input);
        self.findings.edge_case = Some(seen);
        Ok(())
    }

    fn ask_round(&mut self, inputs: &[Input], round: Round) -> Result<(), Problem> {
        let mut stopwatch = Stopwatch::start(self.allowance(round), &self.examiner.solution);
        for input in inputs.iter().step_by(self.spacing(inputs.len(), round)) {
            if !self.is_worth_asking(input, round) || self.sets_aside(input)? {
                continue;
            }
            let is_used_up = stopwatch.is_used_up(&self.examiner.solution);
            if is_used_up || stopwatch.is_in_overtime() {
                self.has_left_some_out = true;
                self.findings.is_abridged |= round != Round::Extras;
                if is_used_up && round != Round::Extras && !self.has_fallen_short() {
                    self.reach_limit(input, Resource::Time);
                }
                break;
            }
            self.ask(input)?;
            stopwatch.add_last_call(&self.examiner.solution);
        }
        Ok(())
    }

    /// Whether it is already known to be wrong or slow.
    fn has_fallen_short(&self) -> bool {
        self.first_failed.is_some() || self.findings.limit.is_some()
    }

    fn allowance(&self, round: Round) -> Duration {
        let usual = match round {
            Round::Essential => Duration::from_secs(20) + self.findings.attempt.pace * 10,
            _ if self.has_fallen_short() => ALLOWANCE_ONCE_FALLEN_SHORT,
            Round::Sweep => Duration::from_secs(8),
            Round::Extras => Duration::from_secs(3),
        };
        // Someone who allows more for one case expects the rounds to take longer too.
        usual.max(self.examiner.options.timeout.unwrap_or_default() * 2)
    }

    /// Where each input costs a process, a round is thinned evenly until its start-ups are bearable.
    fn spacing(&mut self, inputs: usize, round: Round) -> usize {
        let (time, most) = match round {
            _ if !self.findings.attempt.candidate.starts_a_process_a_case() => return 1,
            Round::Essential => return 1,
            Round::Sweep => (Duration::from_secs(40), 1000),
            Round::Extras => (Duration::from_secs(15), 250),
        };
        // A module is started anew only for bunkai's sake, so its author should not wait for that.
        let is_a_module = matches!(self.findings.attempt.candidate.route, Route::Shared { .. });
        let time = if is_a_module { time / 8 } else { time };
        let affordable = time.div_duration_f64(self.findings.attempt.pace) as usize;
        let spacing = inputs.div_ceil(affordable.clamp(1, most)).max(1);
        self.has_left_some_out |= spacing > 1;
        self.findings.is_abridged |= spacing > 1 && round == Round::Sweep;
        spacing
    }

    /// Once it is known to be wrong, a costly solution is asked only what may give a smaller input.
    fn is_worth_asking(&self, input: &Input, round: Round) -> bool {
        let is_below = |bound: Option<_>| bound.is_none_or(|bound| input.weight < bound);
        let is_evidence = round == Round::Essential || !self.findings.is_costly;
        is_below(self.ceiling)
            && (is_evidence || is_below(self.smallest_failed))
            && !self.dealt_with.contains(input)
    }

    fn sets_aside(&mut self, input: &Input) -> Result<bool, Problem> {
        let stages = self.examiner.kata.optional_stages_of(input)?;
        let is_optional = !stages.is_empty();
        if is_optional && self.dealt_with.insert(input.clone()) {
            self.set_aside.push((input.clone(), stages));
        }
        Ok(is_optional)
    }

    fn repeat(&mut self, examples: &[Input]) -> Result<(), Problem> {
        let again = Vec::from_iter(examples.iter().take(REPEATED).rev().cloned());
        let answered = self.findings.seen.iter().take(REPEATED).map(|seen| &seen.input);
        answered.for_each(|input| drop(self.dealt_with.take(input)));
        self.ask_round(&again, Round::Extras)
    }

    /// Says whether it got through.
    fn ask(&mut self, input: &Input) -> Result<bool, Problem> {
        let (kata, candidate) = (self.examiner.kata, &self.findings.attempt.candidate);
        (self.examiner.progress)(&|| {
            let size = kata.size_in_words(input).unwrap_or_default();
            format!("{} tried, now at {size}", words::count(self.findings.seen.len(), "case"))
        });
        self.dealt_with.insert(input.clone());
        let mut seen = self.examiner.ask(candidate, input, Patience::Usual)?;
        let mut is_excused = seen.ran_out() && input.weight > self.examiner.small();
        if seen.ran_out() && !is_excused {
            // A busy computer must not make a right solution wrong, so its pace is measured anew.
            let easiest = self.examiner.inputs.examples.first().unwrap_or(input).clone();
            let is_command =
                self.examiner.solution.language().is_none() || candidate.starts_a_process_a_case();
            is_excused =
                is_command && self.examiner.ask_afresh(candidate, &[], &easiest)?.ran_out();
            if !is_excused {
                seen = self.examiner.ask_afresh(candidate, &[], input)?;
            }
        }
        let got_through = !seen.ran_out();
        match seen.outcome {
            Err(Failure::RanOut(resource)) if is_excused => self.reach_limit(input, resource),
            _ => self.record(seen),
        }
        Ok(got_through)
    }

    fn reach_limit(&mut self, input: &Input, resource: Resource) {
        self.has_left_some_out = true;
        if self.ceiling.is_none_or(|ceiling| input.weight < ceiling) {
            self.ceiling = Some(input.weight);
            self.findings.limit = Some((input.clone(), resource));
        }
    }

    fn record(&mut self, seen: Seen) {
        let weight = seen.input.weight;
        if seen.is_wrong() {
            self.endings += usize::from(matches!(seen.outcome, Err(Failure::Ended(_))));
            self.findings.is_costly |= self.endings >= ENDINGS_WORTH_SEEING;
            self.first_failed.get_or_insert_with(|| self.examiner.history.clone());
            self.smallest_failed = Some(self.smallest_failed.map_or(weight, |it| it.min(weight)));
        }
        if seen.ran_out() {
            self.ceiling = Some(weight);
        }
        self.has_left_some_out |= seen.mark == Mark::Unreached;
        self.findings.seen.push(seen);
    }

    /// Asks the smallest input that exposes each fault which the answers so far would allow.
    fn rule_out_faults(&mut self) -> Result<(), Problem> {
        let (kata, form) = (self.examiner.kata, self.findings.attempt.candidate.form.clone());
        let mut suspects = Vec::new();
        let inputs = self.examiner.inputs.all();
        for model in kata.models(&form, &kata.with_answers(kata.essentials()?)?)? {
            if model.stage.is_none() && !self.has_ruled_out(&model)? {
                suspects.extend(self.exposing(&model, &inputs)?.map(|input| (input, model)));
            }
        }
        suspects.sort_by_key(|(input, _)| input.weight);
        self.findings.unsettled.clear();
        let mut gets_through = true;
        for (input, model) in suspects {
            if gets_through && !self.dealt_with.contains(&input) && !self.has_ruled_out(&model)? {
                gets_through = self.ask(&input)?;
            }
            if !self.has_ruled_out(&model)? {
                self.findings.unsettled.push(input);
            }
        }
        Ok(())
    }

    fn has_ruled_out(&self, model: &Model) -> Result<bool, Problem> {
        let form = &self.findings.attempt.candidate.form;
        for seen in self.findings.seen.iter().chain(&self.findings.edge_case) {
            if self.examiner.kata.refutes(form, model, &seen.as_evidence())? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// One that can be given to the solution, if there is any such.
    fn exposing(&self, model: &Model, inputs: &[Input]) -> Result<Option<Input>, Problem> {
        let (kata, candidate) = (self.examiner.kata, &self.findings.attempt.candidate);
        let mut out_of_reach = None;
        for input in inputs {
            let right = kata.ruling(&candidate.form, candidate.version.as_ref(), input)?;
            if kata.refutes(&candidate.form, model, &(input.clone(), right))?
                && kata.optional_stages_of(input)?.is_empty()
            {
                if kata.spell(&candidate.form, input)?.is_some() {
                    return Ok(Some(input.clone()));
                }
                out_of_reach.get_or_insert_with(|| input.clone());
            }
        }
        Ok(out_of_reach)
    }

    /// An input that needs a stage which has failed says nothing of the others that it needs.
    fn try_optional_stages(&mut self) -> Result<(), Problem> {
        let mut failed = Vec::new();
        for position in 0..self.examiner.kata.stages().len() {
            let mut stopwatch =
                Stopwatch::start(self.allowance(Round::Extras), &self.examiner.solution);
            let mut seen: Vec<Seen> = Vec::new();
            for (input, needs) in &self.set_aside {
                if needs.last() != Some(&position)
                    || needs.iter().any(|it| *it < position && failed.contains(it))
                {
                    continue;
                }
                let candidate = &self.findings.attempt.candidate;
                let last = self.examiner.ask(candidate, input, Patience::Usual)?;
                stopwatch.add_last_call(&self.examiner.solution);
                failed.extend((last.is_wrong() || last.mark == Mark::Unclear).then_some(position));
                let is_enough = last.ran_out()
                    || failed.contains(&position)
                        && (self.findings.is_costly || seen.len() >= INPUTS_OF_A_FAILED_STAGE);
                seen.push(last);
                if is_enough
                    || stopwatch.is_used_up(&self.examiner.solution)
                    || stopwatch.is_in_overtime()
                {
                    break;
                }
            }
            self.findings.optional.push((position, seen));
        }
        Ok(())
    }
}
