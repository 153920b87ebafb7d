//! Puts one case to a solution, and reads its answer.

use std::time::Duration;

use super::Options;
use super::solution::{Failure, Location, Question, Response, Route, Solution};
use super::subject::{Case, Subject};
use crate::problem::Problem;

const TIME_FOR_A_CALL: Duration = Duration::from_secs(2);
const TIME_FOR_A_PROCESS: Duration = Duration::from_secs(4);

pub struct Examiner<'a, S> {
    pub subject: &'a S,
    pub solution: Solution,
    pub location: &'a Location,
    pub options: &'a Options,
    pub progress: &'a dyn Fn(&str),
}

#[derive(Clone)]
pub struct Candidate<C> {
    pub route: Route,
    pub convention: C,
}

impl<C> Candidate<C> {
    pub fn starts_a_process_a_case(&self) -> bool {
        matches!(self.route, Route::Process(_))
    }
}

/// A case, and what came of it.
#[derive(Clone)]
pub struct Seen<C: Case> {
    pub case: C,
    pub outcome: Result<C::Answer, Failure>,
    pub is_right: bool,
}

impl<C: Case> Seen<C> {
    pub fn ran_out(&self) -> bool {
        matches!(self.outcome, Err(Failure::RanOut(_)))
    }
}

/// How long to wait for an answer, unless the user has said.
#[derive(Clone, Copy)]
pub enum Patience {
    /// For a probe, which may be feeding nonsense to a helper.
    Short,
    Usual,
    /// Before silence is called a fault.
    Long,
}

impl<S: Subject> Examiner<'_, S> {
    pub fn time_limit(&self, candidate: &Candidate<S::Convention>, patience: Patience) -> Duration {
        let is_process = candidate.starts_a_process_a_case();
        self.options.timeout.unwrap_or(match patience {
            Patience::Long => TIME_FOR_A_CALL * 3,
            _ if is_process => TIME_FOR_A_PROCESS,
            Patience::Usual => TIME_FOR_A_CALL,
            Patience::Short => TIME_FOR_A_CALL / 2,
        })
    }

    pub fn call(
        &mut self,
        candidate: &Candidate<S::Convention>,
        case: &S::Case,
        patience: Patience,
    ) -> Result<Result<Response, Failure>, Problem> {
        let question = Question {
            arguments: self.subject.arguments(&candidate.convention, case),
            time: self.time_limit(candidate, patience),
            answer_in: S::answer_in,
        };
        self.solution.call(&candidate.route, &question)
    }

    pub fn ask(
        &mut self,
        candidate: &Candidate<S::Convention>,
        case: &S::Case,
        patience: Patience,
    ) -> Result<Seen<S::Case>, Problem> {
        let response = self.call(candidate, case, patience)?;
        if let Err(Failure::Missing(what)) = &response {
            return Err(missing(what));
        }
        let (subject, convention) = (self.subject, &candidate.convention);
        let mut outcome = response.clone().and_then(|it| subject.read(convention, case, &it));
        let mut is_right = outcome.as_ref().is_ok_and(|answer| case.accepts(answer));
        let strictly = response.ok().filter(|_| is_right && self.options.strict);
        if let Some(departure) = strictly.and_then(|it| subject.departure(convention, case, &it)) {
            (outcome, is_right) = (Err(Failure::Unreadable(departure)), false);
        }
        Ok(Seen { case: case.clone(), outcome, is_right })
    }

    /// Asks `case` in a fresh process, after the `earlier` ones.
    pub fn ask_afresh(
        &mut self,
        candidate: &Candidate<S::Convention>,
        earlier: &[S::Case],
        case: &S::Case,
    ) -> Result<Seen<S::Case>, Problem> {
        self.solution.restart();
        for case in earlier {
            let _only_its_effects = self.call(candidate, case, Patience::Usual)?;
        }
        self.ask(candidate, case, Patience::Long)
    }
}

pub fn missing(what: &str) -> Problem {
    Problem::new(format!("the solution needs something that is not here: {what}"))
        .help("install it, or put a command that can run the solution after `--`")
}
