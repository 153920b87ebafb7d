//! One of the two versions, and the way to call it. A kata's other rules are called versions too,
//! so here it is a *revision*.

use serde_json::Value;

use crate::judge::examiner::{Examiner, Mark, Patience, Seen};
use crate::judge::probe::{Attempt, CONVINCING, Trust};
use crate::judge::solution::{Failure, Location, Route};
use crate::judge::{Check, Probed};
use crate::kata::{Input, Type};
use crate::problem::Problem;

pub struct Revision<'a> {
    pub examiner: Examiner<'a>,
    pub attempt: Attempt,
    /// Whether it is surely called as its author meant.
    pub is_trusted: bool,
    /// Whether the other revision gives its answers in the same way.
    is_like_the_other: bool,
}

#[derive(Clone)]
pub struct GivenAnswer {
    pub seen: Seen,
    /// What it gave, where reading that may hide a difference.
    pub exactly: Option<Value>,
    /// Whether silence is an answer, as it is for a small input.
    is_due: bool,
}

impl<'a> Revision<'a> {
    pub fn both(
        check: Check<'a>,
        before: &Location,
        after: &Location,
    ) -> Result<[Self; 2], Problem> {
        let blamed = |which: &str, it: Problem| Problem::new(format!("the {which} version: {it}"));
        let [mut before, mut after] = match [before, after].map(|it| check.find(it)) {
            [Ok((before, _)), Ok((after, _))] => [before, after].map(Self::from),
            [Ok((known, _)), Err(problem)] => {
                let known = Self::from(known);
                let other = known.twin(check, after).ok_or_else(|| blamed("later", problem))?;
                [known, other]
            }
            [Err(problem), Ok((known, _))] => {
                let known = Self::from(known);
                [known.twin(check, before).ok_or_else(|| blamed("earlier", problem))?, known]
            }
            [_, Err(problem)] => return Err(problem),
        };
        if before.attempt.percent >= after.attempt.percent {
            after.follow(&before);
        } else {
            before.follow(&after);
        }
        let [one, other] = [&before, &after].map(|it| &it.attempt.candidate);
        let is_like_the_other = one.reading == other.reading && one.form.id == other.form.id;
        if !is_like_the_other && one.form.returns_differ_from(&other.form) {
            return Err(Problem::new("the two versions return different kinds of answer"));
        }
        Ok([before, after].map(|mut it| {
            it.examiner.solution.restart();
            Self { is_like_the_other, ..it }
        }))
    }

    /// A revision that is too wrong to be recognised, if it still has the entry that this one has.
    fn twin(&self, check: Check<'a>, location: &Location) -> Option<Self> {
        let location = match (location, &self.examiner.location) {
            (Location::Folder(folder), Location::File { path, within: Some(own) }) => {
                let path = folder.join(path.strip_prefix(own).ok()?);
                Location::File { path, within: Some(folder.clone()) }
            }
            _ => location.clone(),
        };
        let examiner = Examiner::new(check, location).ok()?;
        let attempt = Attempt { percent: 0, ..self.attempt.clone() };
        let twin = Self { examiner, attempt, is_trusted: false, is_like_the_other: true };
        (self.is_trusted && twin.has_the_route_of(self)).then_some(twin)
    }

    /// Probing a wrong revision may find another way to call it, which would invent differences or
    /// hide them. So an entry that is still there is called as the better revision calls it.
    fn follow(&mut self, better: &Self) {
        let (own, model) = (&self.attempt.candidate, &better.attempt.candidate);
        let has_changed_its_input = own.form.id != model.form.id || own.route != model.route;
        let is_convincing = self.attempt.percent >= CONVINCING;
        if self.has_the_route_of(better) && !(has_changed_its_input && is_convincing) {
            self.attempt = better.attempt.clone();
        }
    }

    fn has_the_route_of(&self, other: &Self) -> bool {
        let candidate = &other.attempt.candidate;
        let routes = Route::all_in(&self.examiner.solution.listing, &[&candidate.form.methods]);
        candidate.route.entry().is_none()
            || routes.iter().any(|it| it.to_string() == candidate.route.to_string())
    }

    pub fn ask(&mut self, input: &Input, patience: Patience) -> Result<GivenAnswer, Problem> {
        let (kata, candidate) = (self.examiner.kata, &self.attempt.candidate);
        let (seen, raw) = self.examiner.ask_exactly(candidate, input, patience)?;
        let is_drawn = *kata.returns(&candidate.form) == Type::Lines && self.is_like_the_other;
        let exactly = raw.filter(|_| is_drawn || seen.outcome.is_err());
        Ok(GivenAnswer { seen, exactly, is_due: input.weight <= self.examiner.small() })
    }
}

impl<'a> From<Probed<'a>> for Revision<'a> {
    fn from(Probed { examiner, likeliest, trust, .. }: Probed<'a>) -> Self {
        let is_trusted = trust == Trust::Full;
        Self { examiner, attempt: likeliest, is_trusted, is_like_the_other: false }
    }
}

impl GivenAnswer {
    pub fn is_given(&self) -> bool {
        match self.seen.outcome {
            Err(Failure::Unfit(_)) => false,
            Err(Failure::RanOut(_)) => self.is_due,
            _ => self.seen.mark != Mark::Irrelevant,
        }
    }

    /// One error is as good as another, since their words hold line numbers and names.
    pub fn is_the_same_as(&self, other: &Self) -> bool {
        let are_alike = match (&self.seen.outcome, &other.seen.outcome) {
            (Ok(own), Ok(other)) => own == other,
            (Err(_), Err(_)) => self.seen.ran_out() == other.seen.ran_out(),
            _ => false,
        };
        are_alike && self.exactly == other.exactly
    }
}
