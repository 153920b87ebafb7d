//! Finds the lens through which the calls to a function are inputs of the kata, and its results
//! their answers.

use std::cell::RefCell;
use std::cmp::Reverse;
use std::collections::{HashMap, HashSet, VecDeque};
use std::rc::Rc;

use serde_json::Value;

use super::given::Given;
use super::lens::Lens;
use crate::audit::domain::Domain;
use crate::audit::trial::MAX_UNREAD;
use crate::judge::{Check, Entry};
use crate::kata::{Evidence, Form, Input, Inputs, Model, Ruling, Spelling};
use crate::language::Language;
use crate::problem::Problem;
use crate::system::interrupt;

/// A part of a solution, such as a frame or a set of books, is right where most faults are too.
const FAULTS_TO_RULE_OUT: usize = 2;
/// A lens is given up when it has missed this many more calls than it has read.
const PATIENCE: usize = 3;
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
    /// The known fault that gives every answer seen, if some of them are wrong.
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

/// The calls, by how the solution answered them.
#[derive(Default)]
struct Reckoning {
    calls: usize,
    right: Vec<Evidence>,
    wrong: Vec<Doubt>,
}

/// A call that got another answer than the input which it seems to be.
struct Doubt {
    seen: Evidence,
    has_one_meaning: bool,
    is_seen_whole: bool,
}

impl Reckoning {
    fn is_hopeful(&self) -> bool {
        let may_be_excused = |it: &Doubt| it.has_one_meaning || it.is_seen_whole;
        self.calls <= 2 * self.right.len() + PATIENCE && self.wrong.iter().all(may_be_excused)
    }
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
                is_promising |= reckoning.right.windows(2).any(|it| it[0].1 != it[1].1);
                let Some((fault, count)) = self.vet(form, reckoning, calls.len())? else {
                    continue;
                };
                if best.as_ref().is_none_or(|it| count > it.calls) {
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
    fn reckoning(
        &self,
        calls: &[&Sighting],
        lens: &Lens,
        entries: &[Entry],
    ) -> Result<Option<(usize, Reckoning)>, Problem> {
        let mut reckonings =
            Vec::from_iter((0..entries.len()).map(|at| (at, Reckoning::default())));
        for (given, state) in calls {
            let mut hopeful = reckonings.iter_mut().filter(|(_, it)| it.is_hopeful()).peekable();
            let Some(form) = hopeful.peek().map(|(at, _)| entries[*at].form()) else { break };
            let meanings = self.meanings(form, &lens.view(given, form))?;
            for (at, reckoning) in hopeful {
                self.count(reckoning, &entries[*at], state, &meanings, lens.shows_all_of(given))?;
            }
        }
        Ok(reckonings.into_iter().min_by_key(|(_, it)| Reverse(it.right.len())))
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

    fn count(
        &self,
        reckoning: &mut Reckoning,
        entry: &Entry,
        state: &Value,
        meanings: &[Evidence],
        is_seen_whole: bool,
    ) -> Result<(), Problem> {
        let raw = entry.place().and_then(|it| state.pointer(&it)).unwrap_or(&Value::Null);
        let mut doubt = None;
        reckoning.calls += 1;
        for (input, right) in meanings {
            let own = entry.read(raw, input)?.map_or(Ruling::Silent, Ruling::Gives);
            if self.check.kata.settled(own.clone(), right, input)? == *right {
                reckoning.right.push((input.clone(), right.clone()));
                return Ok(());
            }
            doubt.get_or_insert((input.clone(), own));
        }
        let has_one_meaning = meanings.windows(2).all(|it| it[0].0 == it[1].0);
        reckoning.wrong.extend(doubt.map(|seen| Doubt { seen, has_one_meaning, is_seen_whole }));
        Ok(())
    }

    /// The solution's fault and the number of calls accounted for, if the reckoning is beyond doubt.
    /// A lens that leaves out a piece of some inputs would make the tests of those count for nothing.
    fn vet(
        &self,
        form: &Form,
        Reckoning { calls: counted, right, mut wrong }: Reckoning,
        calls: usize,
    ) -> Result<Option<(Option<Model>, usize)>, Problem> {
        if counted < calls || right.len() * 2 < calls {
            return Ok(None);
        }
        let kata = self.check.kata;
        let clear = Vec::from_iter(wrong.extract_if(.., |it| it.has_one_meaning));
        let (mut faults, mut ruled_out, mut fault) = (HashSet::new(), HashSet::new(), None);
        for model in kata.models(form, &[])? {
            let predicts = |Doubt { seen: (input, own), .. }: &Doubt| {
                *own != Ruling::Silent && kata.predict(form, &model, input).as_ref() == Ok(own)
            };
            faults.insert(model.id.clone());
            if right.iter().any(|it| kata.refutes(form, &model, it) == Ok(true)) {
                ruled_out.insert(model.id);
            } else if !clear.is_empty() && clear.iter().all(predicts) {
                fault = fault.or(Some(model));
            }
        }
        let (explained, unexplained) =
            if fault.is_some() { (clear.len(), &[][..]) } else { (0, &clear[..]) };
        let accounted = right.len() + explained;
        let is_sound = ruled_out.len() >= FAULTS_TO_RULE_OUT.min(faults.len())
            && (calls - accounted) * 100 <= calls * MAX_UNREAD
            && wrong.iter().chain(unexplained).all(|it| it.is_seen_whole);
        Ok(is_sound.then_some((fault, accounted)))
    }
}
