//! Puts one input to a solution, and marks its answer.

use std::rc::Rc;
use std::time::Duration;

use serde_json::Value;

use super::reading::{self, Reading, StrictForm};
use super::solution::{CallResult, Failure, Location, Question, Route, Solution};
use super::{Check, Options};
use crate::kata::{Dialect, Evidence, Form, Input, Inputs, Kata, Ruling, Spelling, Version};
use crate::problem::Problem;

const TIME_FOR_A_CALL: Duration = Duration::from_secs(2);
const TIME_FOR_A_PROCESS: Duration = Duration::from_secs(4);

pub struct Examiner<'a> {
    pub kata: &'a Kata,
    pub inputs: Rc<Inputs>,
    pub dialect: Dialect,
    pub solution: Solution,
    pub location: Location,
    pub options: &'a Options,
    pub progress: &'a dyn Fn(&dyn Fn() -> String),
    /// What the running process has been asked.
    pub history: Vec<Input>,
}

#[derive(Clone)]
pub struct Candidate {
    pub route: Route,
    pub form: Rc<Form>,
    pub reading: Reading,
    /// `None` for the brief's own rules.
    pub version: Option<Version>,
}

/// An input, and what came of it.
#[derive(Clone)]
pub struct Seen {
    pub input: Input,
    pub outcome: Result<Value, Failure>,
    pub expected: Ruling,
    pub mark: Mark,
}

/// From the gravest to the least grave.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mark {
    Wrong,
    /// Wrong by the version that the solution otherwise follows, but right by the brief.
    Inconsistent,
    Unclear,
    /// The input could not be given to it, or its answer could not be marked.
    Unreached,
    /// Its version of the rules says nothing of this input.
    Irrelevant,
    Right,
}

/// How long to wait for an answer, unless the user has said.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Patience {
    /// For a probe, which may be feeding nonsense to a helper.
    Short,
    Usual,
    /// Before silence is called a fault, and where an answer must be a new one.
    Long,
}

impl Candidate {
    pub fn starts_a_process_a_case(&self) -> bool {
        matches!(self.route, Route::Process(_) | Route::Shared { .. })
    }
}

impl Seen {
    pub fn is_wrong(&self) -> bool {
        self.mark <= Mark::Inconsistent
    }

    pub fn is_marked(&self) -> bool {
        self.is_wrong() || self.mark == Mark::Right
    }

    pub fn ran_out(&self) -> bool {
        matches!(self.outcome, Err(Failure::RanOut(_)))
    }

    /// Of several right answers, a model of a fault knows only the reference's.
    pub fn as_evidence(&self) -> Evidence {
        let given = match &self.outcome {
            _ if self.mark == Mark::Right => self.expected.clone(),
            _ if self.ran_out() || !self.is_marked() => Ruling::Silent,
            Ok(answer) => Ruling::Gives(answer.clone()),
            Err(_) => Ruling::Refuses,
        };
        (self.input.clone(), given)
    }
}

impl<'a> Examiner<'a> {
    pub fn new(check: Check<'a>, location: Location) -> Result<Self, Problem> {
        let Check { kata, options, progress } = check;
        if kata.manifest.commands_only && matches!(location, Location::File { .. }) {
            let cause =
                format!("a solution to {} is checked as a command, not as a file", kata.name());
            return Err(Problem::new(cause)
                .help("put the command that runs it after `--`, as in `-- python3 solver.py`"));
        }
        progress(&|| "loading the solution".to_owned());
        let mut solution = Solution::open(&location)?;
        let inputs = Rc::new(kata.inputs(options.seed)?);
        solution.await_listing(&location)?;
        let dialect = kata.manifest.dialect(solution.language().map_or("", |it| it.name()));
        let history = Vec::new();
        Ok(Self { kata, inputs, dialect, solution, location, options, progress, history })
    }

    /// Up to this weight, to give no answer is wrong and not just slow.
    pub fn small(&self) -> (u64, u64) {
        let largest_example = self.inputs.examples.iter().map(|input| input.weight).max();
        let stated = self.kata.manifest.small.map(|size| (size, u64::MAX));
        stated.or(largest_example).unwrap_or_default()
    }

    pub fn time_limit(&self, route: &Route, patience: Patience) -> Duration {
        self.options.timeout.unwrap_or(match patience {
            Patience::Long => TIME_FOR_A_CALL * 3,
            _ if matches!(route, Route::Process(_)) => TIME_FOR_A_PROCESS,
            Patience::Usual => TIME_FOR_A_CALL,
            Patience::Short => TIME_FOR_A_CALL / 2,
        })
    }

    pub fn call(
        &mut self,
        (route, form): (&Route, &Form),
        (input, spelling): (&Input, &Spelling),
        patience: Patience,
    ) -> Result<CallResult, Problem> {
        if !self.solution.may_remember() {
            self.history.clear();
        }
        self.history.push(input.clone());
        let question = Question {
            spelling,
            inspect: self.kata.needs_inspection(form),
            time: self.time_limit(route, patience),
            is_easy: patience == Patience::Short || self.inputs.examples.first() == Some(input),
            may_reuse: patience != Patience::Long,
            answer_in: reading::answer_in(self.kata.returns(form)),
        };
        self.solution.call(route, &question)
    }

    pub fn ask(
        &mut self,
        candidate: &Candidate,
        input: &Input,
        patience: Patience,
    ) -> Result<Seen, Problem> {
        Ok(self.ask_exactly(candidate, input, patience)?.0)
    }

    /// Also gives the solution's result as it was before it was read.
    pub fn ask_exactly(
        &mut self,
        candidate: &Candidate,
        input: &Input,
        patience: Patience,
    ) -> Result<(Seen, Option<Value>), Problem> {
        let Candidate { route, form, reading, version } = candidate;
        let expected = self.kata.ruling(form, version.as_ref(), input)?;
        let spelling = self.kata.spell(form, input)?.filter(|spelling| route.takes(spelling));
        let Some(spelling) = spelling.filter(|_| expected != Ruling::Silent) else {
            let mark = if expected == Ruling::Silent { Mark::Irrelevant } else { Mark::Unreached };
            let outcome = Err(Failure::Unfit("it was not asked".to_owned()));
            return Ok((Seen { input: input.clone(), outcome, expected, mark }, None));
        };
        let response = self.call((route, form), (input, &spelling), patience)?;
        let raw = response.as_ref().ok().map(|response| reading.raw(response));
        let outcome = match response {
            Err(Failure::Missing(what)) => return Err(missing(&what)),
            Err(failure) => Err(failure),
            Ok(response) => match reading.answer(self.kata, form, input, &response)? {
                Ok(answer) if self.options.strict && expected == Ruling::Gives(answer.clone()) => {
                    let is_command = self.solution.language().is_none();
                    let wanted = StrictForm { dialect: &self.dialect, is_command };
                    let departure = reading.strictly(&answer, &response, &wanted);
                    departure.map_or(Ok(answer), |words| Err(Failure::Unreadable(words)))
                }
                answer => answer,
            },
        };
        let mut mark = self.mark(&outcome, &expected, input)?;
        if mark == Mark::Wrong && version.is_some() {
            let by_the_brief = self.kata.ruling(form, None, input)?;
            if self.mark(&outcome, &by_the_brief, input)? == Mark::Right {
                mark = Mark::Inconsistent;
            }
        }
        Ok((Seen { input: input.clone(), outcome, expected, mark }, raw))
    }

    /// Asks `input` in a fresh process, after the `earlier` ones.
    pub fn ask_afresh(
        &mut self,
        candidate: &Candidate,
        earlier: &[Input],
        input: &Input,
    ) -> Result<Seen, Problem> {
        self.solution.restart();
        for input in earlier {
            self.ask(candidate, input, Patience::Usual)?;
        }
        self.ask(candidate, input, Patience::Long)
    }

    pub fn mark(
        &self,
        outcome: &Result<Value, Failure>,
        expected: &Ruling,
        input: &Input,
    ) -> Result<Mark, Problem> {
        Ok(match (expected, outcome) {
            (Ruling::Silent, _) => Mark::Irrelevant,
            (Ruling::Gives(right), Ok(answer)) => match self.kata.accepts(answer, right, input)? {
                Some(true) => Mark::Right,
                Some(false) => Mark::Wrong,
                None => Mark::Unreached,
            },
            (Ruling::Gives(_), Err(Failure::Unfit(_))) => Mark::Unreached,
            (Ruling::Gives(_), Err(Failure::Unclear(_))) => Mark::Unclear,
            (Ruling::Gives(_), Err(_)) => Mark::Wrong,
            (Ruling::Refuses, Ok(_) | Err(Failure::RanOut(_))) => Mark::Wrong,
            // Any way of giving no answer is a refusal, even a type that cannot hold the input.
            (Ruling::Refuses, Err(_)) => Mark::Right,
        })
    }
}

pub fn missing(what: &str) -> Problem {
    Problem::new(format!("the solution needs something that is not here: {what}"))
        .help("install it, or put a command that can run the solution after `--`")
}
