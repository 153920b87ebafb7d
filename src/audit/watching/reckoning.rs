//! Whether the answers that a function gave show its calls to have been read rightly.

use std::collections::HashSet;

use serde_json::Value;

use super::given::Given;
use super::lens::Lens;
use crate::audit::trial::MAX_UNREAD;
use crate::judge::Entry;
use crate::kata::{Evidence, Form, Kata, Model, Ruling};
use crate::problem::Problem;

/// A part of a solution, such as a frame or a set of books, is right where most faults are too.
const FAULTS_TO_RULE_OUT: usize = 2;
/// A lens is given up when it has missed this many more calls than it has read.
const PATIENCE: usize = 3;

/// Some calls as one lens shows them, by how the solution answered.
pub struct Reckoning<'c> {
    lens: &'c Lens,
    calls: usize,
    /// Those that may be illegal inputs, such as a game whose last bonus is still to come.
    illegal: usize,
    right: Vec<(&'c Given, Evidence)>,
    wrong: Vec<Doubt<'c>>,
}

/// A call that got another answer than the input which it seems to be.
struct Doubt<'c> {
    given: &'c Given,
    seen: Evidence,
    has_one_meaning: bool,
}

/// What a sound reckoning comes to.
pub struct Account {
    /// The known fault that gives every answer seen, if some of them are wrong.
    pub fault: Option<Model>,
    /// How many calls are right, or are that fault's.
    pub calls: usize,
}

impl<'c> Reckoning<'c> {
    pub fn through(lens: &'c Lens) -> Self {
        Self { lens, calls: 0, illegal: 0, right: Vec::new(), wrong: Vec::new() }
    }

    /// `meanings` are the inputs that the call may be, with their right answers.
    pub fn add(
        &mut self,
        (kata, entry): (&Kata, &Entry),
        (given, state): &'c (Given, Value),
        meanings: &[Evidence],
    ) -> Result<(), Problem> {
        let raw = entry.place().and_then(|it| state.pointer(&it)).unwrap_or(&Value::Null);
        let mut doubt = None;
        self.calls += 1;
        for (input, right) in meanings {
            let own = entry.read(raw, input)?.map_or(Ruling::Silent, Ruling::Gives);
            if kata.settled(own.clone(), right, input)? == *right {
                self.right.push((given, (input.clone(), right.clone())));
                return Ok(());
            }
            doubt.get_or_insert((input.clone(), own));
        }
        if self.lens.shows_all_of(given) && meanings.iter().any(|it| it.1 == Ruling::Refuses) {
            self.illegal += 1;
            return Ok(());
        }
        let has_one_meaning = meanings.windows(2).all(|it| it[0].0 == it[1].0);
        self.wrong.extend(doubt.map(|seen| Doubt { given, seen, has_one_meaning }));
        Ok(())
    }

    pub fn right_answers(&self) -> usize {
        self.right.len()
    }

    pub fn has_two_right_answers(&self) -> bool {
        self.right.windows(2).any(|it| it[0].1.1 != it[1].1.1)
    }

    pub fn is_hopeful(&self) -> bool {
        let may_be_excused = |it: &Doubt| it.has_one_meaning || self.lens.shows_all_of(it.given);
        self.calls - self.illegal <= 2 * self.right.len() + PATIENCE
            && self.wrong.iter().all(may_be_excused)
    }

    /// `None` unless it is beyond doubt, for all of so many `calls`. A lens that leaves out a piece of
    /// some inputs would make the tests of those count for nothing.
    pub fn account(
        &self,
        kata: &Kata,
        form: &Form,
        calls: usize,
    ) -> Result<Option<Account>, Problem> {
        let legal = calls - self.illegal;
        if self.calls < calls || self.right.len() * 2 < legal {
            return Ok(None);
        }
        let usual = Vec::from_iter(self.right.iter().map(|(given, _)| &given.tree));
        let (clear, mut unexplained): (Vec<_>, Vec<_>) = self
            .wrong
            .iter()
            .partition(|it| it.has_one_meaning && !stands_out(&it.given.tree, &usual));
        let (mut faults, mut ruled_out, mut fault) = (HashSet::new(), HashSet::new(), None);
        for model in kata.models(form, &[])? {
            let predicts = |Doubt { seen: (input, own), .. }: &&Doubt| {
                *own != Ruling::Silent && kata.predict(form, &model, input).as_ref() == Ok(own)
            };
            faults.insert(model.id.clone());
            if self.right.iter().any(|(_, it)| kata.refutes(form, &model, it) == Ok(true)) {
                ruled_out.insert(model.id);
            } else if !clear.is_empty() && unexplained.is_empty() && clear.iter().all(predicts) {
                fault = fault.or(Some(model));
            }
        }
        let accounted = self.right.len() + fault.as_ref().map_or(0, |_| clear.len());
        unexplained.extend(clear.into_iter().filter(|_| fault.is_none()));
        let is_sound = ruled_out.len() >= FAULTS_TO_RULE_OUT.min(faults.len())
            && (legal - accounted) * 100 <= legal * MAX_UNREAD
            && unexplained.iter().all(|it| self.lens.shows_all_of(it.given));
        Ok(is_sound.then_some(Account { fault, calls: accounted }))
    }
}

/// Whether it differs in something on which the `usual` ones all agree. A test that gives the solution
/// other rules is right to expect other answers.
fn stands_out(odd: &Value, usual: &[&Value]) -> bool {
    match usual {
        [first, rest @ ..] if rest.iter().all(|it| it == first) => odd != *first,
        _ => odd.as_object().into_iter().flatten().any(|(name, field)| {
            stands_out(field, &Vec::from_iter(usual.iter().map(|it| &it[name])))
        }),
    }
}
