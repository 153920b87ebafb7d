//! Finds the candidate that a solution's author meant, by trying each on a few easy inputs.

mod attempt;
mod trust;
mod unusable;

use std::cell::OnceCell;
use std::cmp::Reverse;
use std::rc::Rc;
use std::time::{Duration, Instant};

use indexmap::IndexSet;

pub use attempt::Attempt;
pub use trust::{CONVINCING, Likelihood, Trust, is_of_a_helper, rule_out_guesses};
pub use unusable::{unclear, unusable};

use super::adapter;
use super::examiner::Examiner;
use super::solution::{Feed, Hints, Location, Route};
use crate::kata::{Form, Input, Roles, Spelling};
use crate::problem::Problem;
use attempt::Hypothesis;
use trust::PLAUSIBLE;

/// On top of the time for this many easy calls, which is what counts where starting up is slow.
const TIME_FOR_PROBING: Duration = Duration::from_secs(20);
const CALLS_FOR_PROBING: u32 = 100;
/// A route that has kept the judge waiting this often is given no more guesses.
const SILENCES_OF_A_ROUTE: usize = 3;
/// What a private function must score above a public one, in percent, to be preferred to it.
const HANDICAP_OF_THE_HIDDEN: u32 = 100 - PLAUSIBLE;

type SpeltProbes = Vec<(Input, Spelling)>;

/// Attempts are made only as they are needed, so a right solution's helpers are never called.
pub struct Probe {
    probes: Vec<Input>,
    routes: Vec<(Likelihood, Route)>,
    /// Each with the probes as it spells them.
    forms: Vec<(Rc<Form>, OnceCell<SpeltProbes>)>,
    /// How many pairs of a route and a form have been tried or passed over.
    considered: usize,
    attempts: Vec<Attempt>,
    /// Where the attempts on the route that is being considered begin.
    first_on_this_route: usize,
    time_spent: Duration,
}

impl Probe {
    pub fn new(examiner: &Examiner) -> Result<Self, Problem> {
        let forms = forms(examiner)?;
        Ok(Self {
            probes: examiner.kata.probes()?,
            routes: routes(examiner, &forms)?,
            forms: forms.into_iter().map(|form| (Rc::new(form), OnceCell::new())).collect(),
            considered: 0,
            attempts: Vec::new(),
            first_on_this_route: 0,
            time_spent: Duration::ZERO,
        })
    }

    /// The likeliest candidate, if it is likely enough to be examined.
    pub fn choose(&mut self, examiner: &mut Examiner) -> Result<(Attempt, Trust), Problem> {
        self.next_perfect(examiner)?;
        let is_named = |it: &Attempt| it.likelihood <= Likelihood::Named;
        let entry_answers = self.attempts.iter().any(|it| is_named(it) && it.failure().is_none());
        let hidden_handicap = if entry_answers { 100 } else { HANDICAP_OF_THE_HIDDEN };
        let merit = |it: &&Attempt| {
            let is_a_part = matches!(it.likelihood, Likelihood::Hidden | Likelihood::Imported);
            let handicap = if is_a_part { hidden_handicap } else { 0 };
            let is_certain = is_named(it) && it.percent >= CONVINCING;
            let earned = it.percent.saturating_sub(handicap);
            let answered = it.failure().is_none() && it.likelihood <= Likelihood::Suggestive;
            Reverse((is_certain, earned, Reverse(it.likelihood), answered))
        };
        let favourite = self.attempts.iter().min_by_key(merit);
        let trusted = favourite.and_then(|favourite| {
            let offered = self.attempts.iter().filter(|it| it.likelihood < Likelihood::Hidden);
            let mut names = offered.filter_map(|it| it.candidate.route.name());
            let is_sole = names.all(|name| Some(name) == favourite.candidate.route.name());
            Some((favourite.clone(), trust::in_attempt(examiner, favourite, is_sole)?))
        });
        trusted.ok_or_else(|| unusable(examiner, favourite))
    }

    /// The route that came nearest to an answer, or else the one with the likeliest name.
    pub fn nearest_route(mut self, examiner: &mut Examiner) -> Option<Route> {
        let chosen = self.choose(examiner).ok().map(|(attempt, _)| attempt.candidate.route);
        let is_plain =
            |route: &Route| !matches!(route, Route::Series { .. } | Route::Shared { .. });
        chosen.or_else(|| self.routes.into_iter().map(|(_, route)| route).find(is_plain))
    }

    /// The attempts that are right on every probe, of which there may then be more than `wanted`.
    pub fn perfect(
        &mut self,
        examiner: &mut Examiner,
        wanted: usize,
    ) -> Result<Vec<Attempt>, Problem> {
        let perfect = |probe: &Self| {
            Vec::from_iter(probe.attempts.iter().filter(|it| it.is_perfect()).cloned())
        };
        while perfect(self).len() < wanted && self.next_perfect(examiner)? {}
        Ok(perfect(self))
    }

    /// Whether time ran out before every form of this attempt's own route had been tried.
    pub fn was_cut_short(&self, attempt: &Attempt) -> bool {
        let next = self.routes.get(self.considered / self.forms.len().max(1));
        attempt.percent < CONVINCING && next.is_some_and(|(_, it)| *it == attempt.candidate.route)
    }

    /// Goes on until an attempt is right on every probe, and says whether one was.
    fn next_perfect(&mut self, examiner: &mut Examiner) -> Result<bool, Problem> {
        while self.considered < self.routes.len() * self.forms.len()
            && self.time_spent
                < TIME_FOR_PROBING + examiner.solution.usual_time() * CALLS_FOR_PROBING
        {
            let (likelihood, route) = &self.routes[self.considered / self.forms.len()];
            let (form, spelt) = &self.forms[self.considered % self.forms.len()];
            if self.considered.is_multiple_of(self.forms.len()) {
                self.first_on_this_route = self.attempts.len();
            }
            self.considered += 1;
            if !self.is_worth_trying(*likelihood, route, form) {
                continue;
            }
            let probes = match spelt.get() {
                Some(probes) => probes,
                None => {
                    let probes = self.spelt(examiner, form)?;
                    spelt.get_or_init(|| probes)
                }
            };
            if probes.is_empty() || !probes.iter().all(|(_, spelling)| route.takes(spelling)) {
                continue;
            }
            (examiner.progress)(&|| format!("trying {route}"));
            let started = Instant::now();
            let attempt =
                Hypothesis { route, form, likelihood: *likelihood, probes }.attempt(examiner)?;
            self.time_spent += started.elapsed();
            self.attempts.push(Attempt { number: self.attempts.len(), ..attempt });
            if self.attempts.last().is_some_and(Attempt::is_perfect) {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn spelt(&self, examiner: &Examiner, form: &Form) -> Result<SpeltProbes, Problem> {
        let spelt = |input: &Input| {
            let spelling = examiner.kata.spell(form, input).transpose()?;
            Some(spelling.map(|spelling| (input.clone(), spelling)))
        };
        self.probes.iter().filter_map(spelt).collect()
    }

    fn is_worth_trying(&self, likelihood: Likelihood, route: &Route, form: &Form) -> bool {
        if !route.plays(&form.methods) || route.entry().is_none() && !form.suits_processes() {
            return false;
        }
        let earlier = || self.attempts[self.first_on_this_route..].iter();
        let best_usual =
            earlier().filter(|it| it.candidate.form.is_usual()).map(|it| it.percent).max();
        let is_ruled_out = form.ruled_out_at.is_some_and(|enough| best_usual >= Some(enough));
        // Waiting for a command takes long, and if it was silent from the first it will be again.
        let is_mute = route.entry().is_none()
            && earlier().any(|it| it.fell_silent() && it.failure().is_some());
        let is_silent = earlier().filter(|it| it.fell_silent()).count() >= SILENCES_OF_A_ROUTE;
        let is_last_resort =
            likelihood == Likelihood::Script || *route == Route::Process(Feed::JsonLine);
        let has_answered = |it: &Attempt| match it.candidate.route {
            Route::Lines => it.failure().is_none(),
            Route::Process(_) => false,
            _ => it.percent >= CONVINCING,
        };
        !(is_ruled_out
            || is_mute
            || is_silent
            || is_last_resort && self.attempts.iter().any(has_answered))
    }
}

fn forms(examiner: &Examiner) -> Result<Vec<Form>, Problem> {
    let mut forms = examiner.kata.forms(examiner.solution.hints.as_json())?;
    if let Some(wanted) = &examiner.options.input {
        let ids: IndexSet<String> = forms.iter().map(|form| form.id.clone()).collect();
        if !ids.contains(wanted) {
            return Err(Problem::new(format!("{} has no --input {wanted}", examiner.kata.name()))
                .help(format!("choose {}", crate::words::list(ids, "or"))));
        }
        forms.retain(|form| form.id == *wanted);
    } else if examiner.options.strict {
        // The starter's form is the first for a source that hints at no other.
        forms = examiner.kata.forms(Hints::default().as_json())?;
        forms.truncate(1);
    }
    Ok(forms)
}

fn routes(examiner: &Examiner, forms: &[Form]) -> Result<Vec<(Likelihood, Route)>, Problem> {
    if let Location::Command { lines, .. } = examiner.location {
        // A program that holds back its output answers only when its input ends.
        let routes = match lines {
            true => vec![Route::Lines, Route::Process(Feed::JsonLine)],
            false => vec![Route::Process(Feed::Arguments)],
        };
        return Ok(routes.into_iter().map(|route| (Likelihood::Certain, route)).collect());
    }
    let mut all_roles: Vec<&Roles> = Vec::new();
    for roles in forms.iter().map(|form| &form.methods) {
        if !roles.is_empty() && !all_roles.contains(&roles) {
            all_roles.push(roles);
        }
    }
    let mut routes = Route::all_in(&examiner.solution.listing, &all_roles);
    let is_hidden = |route: &Route| route.entry().is_some_and(|entry| entry.hidden);
    let hides_some = examiner.options.call.is_none() && !routes.iter().all(is_hidden);
    match &examiner.options.call {
        Some(name) if !routes.iter().any(|route| route.is_called(name)) => {
            return Err(unusable::no_such_entry(examiner, name));
        }
        Some(name) => routes.retain(|route| route.is_called(name)),
        None if examiner.options.skips_scripts => {}
        None => routes.extend([Feed::StandardInput, Feed::Arguments].map(Route::Process)),
    }
    let by_name = |route: &Route| Likelihood::of(route, examiner);
    let likelihood = |route: &Route| {
        if hides_some && is_hidden(route) { Likelihood::Hidden } else { by_name(route) }
    };
    if examiner.location.is_an_adapter() {
        return Ok(Vec::from_iter(
            adapters_route(routes, examiner).map(|it| (Likelihood::Named, it)),
        ));
    }
    let is_tested = |route: &Route| examiner.solution.hints.tests.call(route);
    routes.sort_by_cached_key(|route| (likelihood(route), by_name(route), !is_tested(route)));
    Ok(routes.into_iter().map(|route| (likelihood(&route), route)).collect())
}

/// An adapter's file leads to all that it imports too, which may have the same name as its function.
fn adapters_route(routes: Vec<Route>, examiner: &Examiner) -> Option<Route> {
    let is_named = |route: &Route| Likelihood::of(route, examiner) == Likelihood::Certain;
    let is_direct = |route: &Route| matches!(route, Route::Function(_) | Route::Method { .. });
    routes.into_iter().filter(is_named).filter(is_direct).min_by_key(adapter::imports)
}
