//! Finds the candidate that a solution's author meant, by trying each on a few easy cases.

mod audition;
mod refusal;
mod standing;

use std::cmp::Reverse;
use std::collections::VecDeque;
use std::time::{Duration, Instant};

pub use audition::Audition;
pub use refusal::unusable;
pub use standing::Standing;

use super::examiner::{Candidate, Examiner};
use super::solution::{Failure, Feed, Location, Route};
use super::subject::Subject;
use crate::problem::Problem;

const TIME_FOR_PROBING: Duration = Duration::from_secs(20);
/// A route that has kept the judge waiting this long is given no more guesses.
const TIME_WASTED_ON_A_ROUTE: Duration = Duration::from_secs(3);
/// The share of the probes, in percent, that shows a candidate to be the solution and no part of it.
const CONVINCING: u32 = 75;
/// What a half-built solution scores, such as one that knows no discount.
const PLAUSIBLE: u32 = 40;
/// What a private function must score above a public one, in percent, to be preferred to it.
const HANDICAP_OF_THE_HIDDEN: u32 = 100 - PLAUSIBLE;

/// Auditions are held only as they are needed, so a right solution's helpers are never called.
pub struct Probe<C> {
    waiting: VecDeque<(Standing, Candidate<C>)>,
    heard: Vec<Audition<C>>,
    time_spent: Duration,
}

impl<C: Clone> Probe<C> {
    pub fn new<S: Subject<Convention = C>>(examiner: &Examiner<S>) -> Result<Self, Problem> {
        let (driver, listing) = (examiner.solution.driver(), examiner.solution.listing());
        let classes = listing.entries.iter().filter(|entry| entry.is_class() && entry.takes_some());
        let classes: Vec<&str> = classes.map(|class| class.name.as_str()).collect();
        let mut waiting = VecDeque::new();
        for (standing, route) in routes(examiner)? {
            let guesses = examiner.subject.guesses(&route, driver, &classes).into_iter();
            let candidate = |convention| (standing, Candidate { route: route.clone(), convention });
            waiting.extend(guesses.map(candidate));
        }
        Ok(Self { waiting, heard: Vec::new(), time_spent: Duration::ZERO })
    }

    /// The likeliest candidate, however unlikely that is.
    pub fn favourite<S: Subject<Convention = C>>(
        &mut self,
        examiner: &mut Examiner<S>,
    ) -> Result<Option<Audition<C>>, Problem> {
        self.next_perfect(examiner)?;
        let entry_answers =
            self.heard.iter().any(|it| it.standing == Standing::Certain && it.failure.is_none());
        let hidden_handicap = if entry_answers { 100 } else { HANDICAP_OF_THE_HIDDEN };
        let merit = |it: &&Audition<C>| {
            let handicap = if it.standing == Standing::Hidden { hidden_handicap } else { 0 };
            let is_certain = it.standing == Standing::Certain && it.percent >= CONVINCING;
            let earned = it.percent.saturating_sub(handicap);
            let answered = it.failure.is_none() && it.standing <= Standing::Suggestive;
            Reverse((is_certain, earned, Reverse(it.standing), answered))
        };
        Ok(self.heard.iter().min_by_key(merit).cloned())
    }

    /// The next candidate that is right on every probe.
    pub fn next_perfect<S: Subject<Convention = C>>(
        &mut self,
        examiner: &mut Examiner<S>,
    ) -> Result<Option<Audition<C>>, Problem> {
        while let Some((standing, guess)) = self.waiting.pop_front() {
            if !self.is_worth_hearing(standing, &guess.route)
                || self.rules_out(examiner.subject, &guess)
            {
                continue;
            }
            (examiner.progress)(&format!("trying {}", guess.route));
            let started = Instant::now();
            let audition = Audition {
                number: self.heard.len(),
                ..audition::hold(examiner, &guess, standing)?
            };
            self.time_spent += started.elapsed();
            self.heard.push(audition.clone());
            if audition.is_perfect() {
                return Ok(Some(audition));
            }
        }
        Ok(None)
    }

    /// The candidates so far that were right on every probe.
    pub fn perfect(&self) -> impl Iterator<Item = &Audition<C>> {
        self.heard.iter().filter(|audition| audition.is_perfect())
    }

    /// Whether this candidate's wrong answers are the solution's, and not a misunderstanding.
    pub fn trusts<S: Subject<Convention = C>>(&self, subject: &S, audition: &Audition<C>) -> bool {
        let Audition { standing, percent, failure, candidate, .. } = audition;
        let offered = self.heard.iter().filter(|it| it.standing < Standing::Hidden);
        let mut names = offered.filter_map(|it| it.candidate.route.name());
        let is_sole = names.all(|name| Some(name) == candidate.route.name());
        let is_the_entry =
            *standing == Standing::Certain || is_sole && *standing < Standing::Helper;
        let enough = match standing {
            _ if !subject.is_usual(&candidate.convention) => CONVINCING,
            Standing::Usual => 1,
            Standing::Suggestive | Standing::Unknown | Standing::Script => PLAUSIBLE,
            _ => CONVINCING,
        };
        match failure {
            None if *percent > 0 => is_the_entry || *percent >= enough,
            None => is_the_entry && *standing <= Standing::Suggestive,
            Some(Failure::RanOut(_)) => is_the_entry || *standing == Standing::Usual,
            Some(Failure::Missing(_) | Failure::Mismatch(_)) => false,
            Some(Failure::Unreadable(_)) if is_sole && *standing == Standing::Usual => true,
            Some(_) => *standing == Standing::Certain && candidate.route.entry().is_some(),
        }
    }

    fn rules_out<S: Subject<Convention = C>>(&self, subject: &S, guess: &Candidate<C>) -> bool {
        let same_route = self.heard.iter().filter(|it| it.candidate.route == guess.route);
        let usual = same_route.filter(|it| subject.is_usual(&it.candidate.convention));
        let best = usual.map(|it| it.percent).max().unwrap_or(0);
        subject.ruled_out_at(&guess.convention).is_some_and(|enough| best >= enough)
    }

    fn is_worth_hearing(&self, standing: Standing, route: &Route) -> bool {
        let same_route = self.heard.iter().filter(|it| it.candidate.route == *route);
        let wasted: Duration = same_route.map(|it| it.wasted).sum();
        let is_last_resort =
            standing == Standing::Script || *route == Route::Process(Feed::JsonLine);
        let has_answered = |it: &Audition<C>| match it.candidate.route {
            Route::Lines => it.failure.is_none(),
            Route::Process(_) => false,
            _ => it.percent >= CONVINCING,
        };
        self.time_spent < TIME_FOR_PROBING
            && wasted < TIME_WASTED_ON_A_ROUTE
            && !(is_last_resort && self.heard.iter().any(has_answered))
    }
}

fn routes<S: Subject>(examiner: &Examiner<S>) -> Result<Vec<(Standing, Route)>, Problem> {
    let certain =
        |routes: Vec<Route>| routes.into_iter().map(|it| (Standing::Certain, it)).collect();
    let Some(driver) = examiner.solution.driver() else {
        return Ok(certain(match examiner.location {
            // A program that holds back its output answers only when its input ends.
            Location::Command { lines: true, .. } => {
                vec![Route::Lines, Route::Process(Feed::JsonLine)]
            }
            _ => vec![Route::Process(Feed::Arguments)],
        }));
    };
    let mut routes = Route::all_in(examiner.solution.listing());
    if let Some(name) = &examiner.options.call {
        let (named, others): (Vec<_>, _) = routes.into_iter().partition(|it| it.is_called(name));
        return if named.is_empty() {
            Err(refusal::no_such_entry(name, &others))
        } else {
            Ok(certain(named))
        };
    }
    let is_hidden = |route: &Route| route.entry().is_some_and(|entry| entry.hidden);
    let offers_nothing = routes.iter().all(is_hidden);
    routes.extend([Route::Process(Feed::StandardInput), Route::Process(Feed::Arguments)]);
    let exercism_name = S::exercism_name(driver.exercism());
    let by_name = |route: &Route| Standing::of(route, exercism_name, &S::NAMES);
    let standing = |route: &Route| {
        if is_hidden(route) && !offers_nothing { Standing::Hidden } else { by_name(route) }
    };
    routes.sort_by_key(|route| (standing(route), by_name(route)));
    Ok(routes.into_iter().map(|route| (standing(&route), route)).collect())
}
