//! Runs two versions of a solution on a kata's inputs, and compares them with each other.
//!
//! The right answer plays no part in whether they differ, since a wrong solution can be refactored
//! faithfully. It only says which way a difference went.

mod difference;
mod revision;
mod text;

use std::time::{Duration, Instant};

use indexmap::IndexSet;
use serde::{Deserialize, Serialize};

use super::examiner::{Mark, Patience};
use super::{Check, Location, Reveal};
use crate::kata::Input;
use crate::problem::Problem;
use difference::Difference;
use revision::{GivenAnswer, Revision};

/// After the examples, inputs are asked for this long.
const TIME_FOR_ASKING: Duration = Duration::from_secs(8);
const TIME_FOR_SHRINKING: Duration = Duration::from_secs(3);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "behaviour", rename_all = "lowercase")]
pub enum Behaviour {
    Kept {
        cases: usize,
        /// Such as "26 letters".
        words: String,
    },
    Changed {
        direction: Direction,
        /// The smallest input that tells them apart, if that is known and may be shown.
        difference: Option<Box<Difference>>,
        /// The smallest input whose answer was right and no longer is.
        broken: Option<Box<Difference>>,
    },
    Unchecked {
        reason: String,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Direction {
    /// Some wrong answers became right, and no right one wrong.
    Generalising,
    /// A right answer became wrong.
    Broken,
    /// No answer became right or wrong.
    Neither,
}

impl Behaviour {
    pub fn unchecked(reason: impl ToString) -> Self {
        Self::Unchecked { reason: reason.to_string() }
    }

    pub fn changed(direction: Direction) -> Self {
        Self::Changed { direction, difference: None, broken: None }
    }

    pub fn is_kept(&self) -> bool {
        matches!(self, Self::Kept { .. })
    }

    pub fn direction(&self) -> Option<Direction> {
        match self {
            Self::Changed { direction, .. } => Some(*direction),
            Self::Kept { .. } | Self::Unchecked { .. } => None,
        }
    }

    /// Without what lies above `reveal`.
    #[must_use]
    pub fn revealing(self, reveal: Reveal) -> Self {
        self.direction().filter(|_| reveal < Reveal::Example).map_or(self, Self::changed)
    }
}

impl Check<'_> {
    pub fn compare(self, before: &Location, after: &Location) -> Behaviour {
        let compared = Revision::both(self, before, after).and_then(|it| Revisions(it).compare());
        compared.unwrap_or_else(Behaviour::unchecked)
    }
}

/// The earlier version and the later.
struct Revisions<'a>([Revision<'a>; 2]);

/// What the two versions answered for one input.
#[derive(Clone)]
struct BothAnswers {
    input: Input,
    before: GivenAnswer,
    after: GivenAnswer,
}

impl BothAnswers {
    fn are_comparable(&self) -> bool {
        self.before.is_given() && self.after.is_given()
    }

    fn differ(&self) -> bool {
        self.are_comparable() && !self.before.is_the_same_as(&self.after)
    }

    fn show_a_break(&self) -> bool {
        self.differ() && self.before.seen.mark == Mark::Right && self.after.seen.is_wrong()
    }

    fn show_a_mending(&self) -> bool {
        self.differ() && self.before.seen.is_wrong() && self.after.seen.mark == Mark::Right
    }
}

impl Revisions<'_> {
    fn compare(mut self) -> Result<Behaviour, Problem> {
        let all = self.ask_all()?;
        let Some(difference) = self.smallest(&all, BothAnswers::differ)? else {
            return self.kept(&all);
        };
        let broken = self.smallest(&all, BothAnswers::show_a_break)?;
        let direction = match broken {
            Some(_) => Direction::Broken,
            None if all.iter().any(BothAnswers::show_a_mending) => Direction::Generalising,
            None => Direction::Neither,
        };
        Ok(Behaviour::Changed { direction, difference: Some(difference), broken })
    }

    fn kept(&self, all: &[BothAnswers]) -> Result<Behaviour, Problem> {
        let compared = Vec::from_iter(all.iter().filter(|it| it.are_comparable()));
        let is_understood = self.0.iter().any(|it| it.is_trusted);
        // Two versions that are both called in the wrong way may agree on one empty answer.
        let vary = compared.windows(2).any(|it| !it[0].after.is_the_same_as(&it[1].after));
        if compared.is_empty() || !is_understood && !vary {
            return Err(Problem::new("bunkai is not sure how to call it"));
        }
        let noun = &self.0[0].examiner.kata.manifest.nouns.input;
        Ok(Behaviour::Kept {
            cases: compared.len(),
            words: crate::words::count(compared.len(), noun),
        })
    }

    fn ask_all(&mut self) -> Result<Vec<BothAnswers>, Problem> {
        let (kata, inputs) = (self.0[0].examiner.kata, self.0[0].examiner.inputs.clone());
        let mut queue = IndexSet::<Input>::from_iter(inputs.examples.iter().cloned());
        queue.extend(kata.edge_case()?.into_iter().chain(kata.essentials()?));
        let essentials = queue.len();
        queue.extend(inputs.all());
        let (mut all, mut ceiling, started) = (Vec::new(), None, Instant::now());
        for (position, input) in queue.iter().enumerate() {
            if position >= essentials && started.elapsed() > TIME_FOR_ASKING {
                break;
            } else if ceiling.is_some_and(|ceiling| input.weight >= ceiling) {
                continue;
            }
            let answers = self.ask(input, Patience::Usual)?;
            if answers.before.seen.ran_out() || answers.after.seen.ran_out() {
                ceiling = Some(input.weight);
            }
            all.push(answers);
        }
        Ok(all)
    }

    fn ask(&mut self, input: &Input, patience: Patience) -> Result<BothAnswers, Problem> {
        let [before, after] = &mut self.0;
        let (before, after) = (before.ask(input, patience)?, after.ask(input, patience)?);
        Ok(BothAnswers { input: input.clone(), before, after })
    }

    fn ask_afresh(&mut self, input: &Input) -> Result<BothAnswers, Problem> {
        self.0.iter_mut().for_each(|it| it.examiner.solution.restart());
        self.ask(input, Patience::Long)
    }

    fn smallest(
        &mut self,
        all: &[BothAnswers],
        shows: fn(&BothAnswers) -> bool,
    ) -> Result<Option<Box<Difference>>, Problem> {
        let showing = || all.iter().filter(|it| shows(it));
        let Some(smallest) = showing().min_by_key(|it| it.input.weight) else { return Ok(None) };
        let generated = showing().filter(|it| it.input.picks.is_some());
        let generated = generated.min_by_key(|it| it.input.weight);
        let shrunk = generated.map(|it| self.shrunk(&it.input, shows)).transpose()?;
        let shrunk = shrunk.filter(|it| it.weight < smallest.input.weight);
        for input in shrunk.iter().chain([&smallest.input]) {
            let (once, twice) = (self.ask_afresh(input)?, self.ask_afresh(input)?);
            if shows(&once) && shows(&twice) && once.before.is_the_same_as(&twice.before) {
                return Difference::of(&self.0[1], &once, true).map(|it| Some(it.into()));
            }
        }
        // It is a change if only the later version has come to depend on what was asked before.
        let fresh = self.ask_afresh(&smallest.input)?;
        if !fresh.are_comparable()
            || !fresh.before.is_the_same_as(&smallest.before)
            || smallest.after.seen.ran_out()
        {
            return Err(Problem::new("the answers depend on earlier calls, on chance or on time"));
        }
        Difference::of(&self.0[1], smallest, false).map(|it| Some(it.into()))
    }

    fn shrunk(&mut self, start: &Input, shows: fn(&BothAnswers) -> bool) -> Result<Input, Problem> {
        let (kata, started) = (self.0[0].examiner.kata, Instant::now());
        kata.simplest(start, |input| {
            let is_late = started.elapsed() > TIME_FOR_SHRINKING;
            (!is_late).then(|| self.ask(input, Patience::Usual).map(|it| shows(&it))).transpose()
        })
    }
}
