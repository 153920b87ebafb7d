//! Finds the lens through which the calls to a function are inputs of the kata, and its results
//! their answers.

use std::cell::RefCell;
use std::cmp::Reverse;
use std::collections::{HashMap, HashSet, VecDeque};
use std::rc::Rc;

use serde_json::Value;

use super::given::Given;
use super::lens::Lens;
use super::reckoning::{Account, Reckoning};
use crate::audit::domain::Domain;
use crate::judge::{Check, Entry};
use crate::kata::{Evidence, Form, Input, Inputs, Model, Ruling, Spelling};
use crate::language::Language;
use crate::problem::Problem;
use crate::system::interrupt;

/// So many lenses that show two different answers are tried again with a last item from elsewhere.
const LENSES_CONTINUED: usize = 4;
/// The lenses are those of so many of the largest calls.
const CALLS_SURVEYED: usize = 8;

/// A call that did not fail, and what it left.
pub type Sighting = (Given, Value);

/// How to read the calls to one function.
#[derive(Clone)]
pub struct Recipe {
    pub function: String,
    pub lens: Lens,
    pub form: Rc<Form>,
    /// The known fault that the solution has, if any.
    pub fault: Option<Model>,
}

pub struct Fit<'a> {
    pub recipe: Recipe,
    pub entry: Entry<'a>,
    /// How many calls it accounts for.
    pub calls: usize,
}

pub struct Fitter<'a> {
    check: Check<'a>,
    language: &'static Language,
    inputs: Rc<Inputs>,
    domain: Domain,
    forms: Vec<Rc<Form>>,
    /// By the form's id and the view. Most lenses show what another has shown.
    meanings: RefCell<HashMap<(String, Spelling), Vec<Evidence>>>,
}

impl<'a> Fitter<'a> {
    pub fn new(check: Check<'a>, language: &'static Language) -> Result<Self, Problem> {
        let inputs = Rc::new(check.kata.inputs(check.options.seed)?);
        // Forms of one kind differ only in how they spell, and nothing is spelt here.
        let mut kinds = HashSet::new();
        let mut forms = check.plain_forms()?;
        forms.retain(|it| kinds.insert((it.id.clone(), it.methods.len())));
        let forms = forms.into_iter().map(Rc::new).collect();
        Ok(Self {
            check,
            language,
            domain: Domain::of(&inputs.all()),
            inputs,
            forms,
            meanings: RefCell::default(),
        })
    }

    /// The fit that accounts for most calls, with its answers in a place that begins with `root`.
    pub fn best(&self, calls: &[Sighting], root: &str) -> Result<Option<Fit<'a>>, Problem> {
        let mut calls = Vec::from_iter(calls);
        // A wrong solution is likeliest to be right on the smallest, and the largest show most.
        calls.sort_by_cached_key(|(given, state)| format!("{}{state}", given.tree).len());
        let (mut best, mut ways) = (None::<Fit>, Vec::new());
        for form in &self.forms {
            let entries = self.entries(&calls, form, root)?;
            ways.extend((!entries.is_empty()).then_some((form, entries)));
        }
        let surveyed = Vec::from_iter(calls.iter().rev().take(CALLS_SURVEYED).map(|(it, _)| it));
        let simple = if ways.is_empty() { Vec::new() } else { Lens::all_for(&surveyed) };
        let (mut lenses, mut continued) = (VecDeque::from(simple.clone()), 0);
        while let Some(lens) = lenses.pop_front().filter(|_| !interrupt::requested()) {
            let mut is_promising = false;
            for (form, entries) in ways.iter().filter(|(form, _)| lens.suits(form)) {
                let Some((at, reckoning)) = self.reckoning(&calls, &lens, entries)? else {
                    continue;
                };
                is_promising |= reckoning.has_two_right_answers();
                let account = reckoning.account(self.check.kata, form, calls.len())?;
                if let Some(Account { fault, calls: count }) = account
                    && best.as_ref().is_none_or(|it| count > it.calls)
                {
                    let (function, form) = (calls[0].0.function.clone(), Rc::clone(form));
                    let entry = self.entries(&calls, &form, root)?.swap_remove(at);
                    let recipe = Recipe { function, lens: lens.clone(), form, fault };
                    best = Some(Fit { recipe, entry, calls: count });
                }
            }
            if is_promising && lens.picks() && continued < LENSES_CONTINUED {
                lenses.extend(lens.continued_by(&simple));
                continued += 1;
            }
            if best.as_ref().is_some_and(|it| it.calls == calls.len()) {
                break;
            }
        }
        Ok(best)
    }

    /// An entry for each place under `root` that holds answers, and not always the same.
    fn entries(
        &self,
        calls: &[&Sighting],
        form: &Rc<Form>,
        root: &str,
    ) -> Result<Vec<Entry<'a>>, Problem> {
        let Some((_, sample)) = calls.last() else { return Ok(Vec::new()) };
        let (any_input, _) = self.check.kata.first_example()?;
        let varies =
            |place: &str| calls.iter().any(|(_, it)| it.pointer(place) != sample.pointer(place));
        let mut entries =
            self.check.entries_that_leave(sample, (form, self.language), &self.inputs)?;
        entries.retain(|entry| {
            let is_an_answer = |raw| entry.read(raw, &any_input).is_ok_and(|it| it.is_some());
            entry.place().is_some_and(|place| {
                let is_readable =
                    calls.iter().filter_map(|it| it.1.pointer(&place)).any(is_an_answer);
                place.starts_with(root) && varies(&place) && is_readable
            })
        });
        Ok(entries)
    }

    /// The reckoning of the entry that is right most often through this lens, and its number.
    fn reckoning<'c>(
        &self,
        calls: &[&'c Sighting],
        lens: &'c Lens,
        entries: &[Entry],
    ) -> Result<Option<(usize, Reckoning<'c>)>, Problem> {
        let mut reckonings = Vec::from_iter(entries.iter().map(|_| Reckoning::through(lens)));
        for call in calls {
            let mut hopeful =
                entries.iter().zip(&mut reckonings).filter(|(_, it)| it.is_hopeful()).peekable();
            let Some(form) = hopeful.peek().map(|(entry, _)| entry.form()) else { break };
            let meanings = self.meanings(form, &lens.view(&call.0, form))?;
            for (entry, reckoning) in hopeful {
                reckoning.add((self.check.kata, entry), call, &meanings)?;
            }
        }
        Ok(reckonings.into_iter().enumerate().min_by_key(|(_, it)| Reverse(it.right_answers())))
    }

    /// The inputs that a view may be, each with the kata's ruling on it.
    fn meanings(&self, form: &Form, view: &Spelling) -> Result<Vec<Evidence>, Problem> {
        let (kata, key) = (self.check.kata, (form.id.clone(), view.clone()));
        if let Some(known) = self.meanings.borrow().get(&key) {
            return Ok(known.clone());
        }
        let ruled = |input: Input| Some((input.clone(), kata.ruling(form, None, &input).ok()?));
        let guesses = self.domain.inputs_like(kata, form, view)?.into_iter();
        let meanings =
            Vec::from_iter(guesses.filter_map(ruled).filter(|it| it.1 != Ruling::Silent));
        self.meanings.borrow_mut().insert(key, meanings.clone());
        Ok(meanings)
    }
}
