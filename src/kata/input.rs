//! A kata's inputs: those that it lists, and those that it makes from picks.

use std::cell::RefCell;
use std::hash::{Hash, Hasher};
use std::rc::Rc;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::Value;

use super::script::{Argument, Callback};
use super::{Kata, Ruling, quoted};
use crate::problem::Problem;
use crate::words;

const MAX_PICKS: usize = 10_000;
/// Above this, JavaScript's numbers skip whole values.
const LARGEST_PICK: f64 = 9_007_199_254_740_991.0;
/// A range wider than this would hardly ever give its small values by plain chance.
const WIDE_RANGE: u64 = 100;
const PROBES: usize = 12;

/// The arguments of one call. Two inputs are equal if those are, however they were made.
#[derive(Clone, Debug)]
pub struct Input {
    pub arguments: Rc<[Value]>,
    /// Orders inputs from simple to hard: first their size, then the magnitude of what is in them.
    pub weight: (u64, u64),
    /// How far above `low` each pick was, if it was generated.
    pub picks: Option<Rc<[u64]>>,
}

/// All that a solution may be asked.
pub struct Inputs {
    /// Easiest first, as the kata lists them.
    pub examples: Vec<Input>,
    /// Those that any solution must get through, smallest first.
    pub sweep: Vec<Input>,
    /// Those that are asked while there is time, smallest first.
    pub extras: Vec<Input>,
}

impl Input {
    pub fn size(&self) -> u64 {
        self.weight.0
    }

    /// The argument itself if there is one, and otherwise an array.
    pub fn as_json(&self) -> Value {
        match &*self.arguments {
            [only] => only.clone(),
            several => several.into(),
        }
    }
}

impl PartialEq for Input {
    fn eq(&self, other: &Self) -> bool {
        self.arguments == other.arguments
    }
}

impl Eq for Input {}

impl Hash for Input {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.arguments.hash(state);
    }
}

impl Inputs {
    /// Smallest first.
    pub fn all(&self) -> Vec<Input> {
        let mut all = [&self.sweep[..], &self.examples, &self.extras].concat();
        all.sort_by_key(|input| input.weight);
        all
    }
}

impl Kata {
    pub fn examples(&self) -> Result<Vec<Input>, Problem> {
        Ok(self.listed("examples")?.unwrap_or_default())
    }

    /// The easy inputs on which ways of calling a solution are tried.
    pub fn probes(&self) -> Result<Vec<Input>, Problem> {
        if let Some(probes) = self.listed("probes")?.filter(|probes| !probes.is_empty()) {
            return Ok(probes);
        }
        let mut probes = Vec::new();
        for input in self.examples()? {
            let is_legal = matches!(self.answer(&input)?, Ruling::Gives(_));
            if probes.len() < PROBES && is_legal && self.optional_stages_of(&input)?.is_empty() {
                probes.push(input);
            }
        }
        Ok(probes)
    }

    /// The inputs that any suite of tests has, whatever they expose.
    pub fn essentials(&self) -> Result<Vec<Input>, Problem> {
        self.listed("essentials")?.map_or_else(|| self.probes(), Ok)
    }

    /// An input that is so often forgotten that failing it would hide every other fault.
    pub fn edge_case(&self) -> Result<Option<Input>, Problem> {
        let arguments = self.script.export("edgeCase")?;
        let input = arguments.map(|it| self.input(it, |it| self.mistake_in("edgeCase", it)));
        input.transpose()
    }

    pub fn inputs(&self, seed: u64) -> Result<Inputs, Problem> {
        let mut sweep = self.made_by(self.exports.sweep)?;
        let mut extras = self.made_by(self.exports.extras)?;
        let chance = Rc::new(RefCell::new(ChaCha8Rng::seed_from_u64(seed)));
        for _ in 0..self.manifest.random_inputs() {
            let chance = chance.clone();
            extras.push(self.generate(move |_, width| draw(&mut chance.borrow_mut(), width))?);
        }
        sweep.sort_by_key(|input| input.weight);
        extras.sort_by_key(|input| input.weight);
        Ok(Inputs { examples: self.examples()?, sweep, extras })
    }

    /// The input that these picks make. Any that are missing are the lowest.
    pub fn replay(&self, picks: Vec<u64>) -> Result<Input, Problem> {
        self.generate(move |index, width| picks.get(index).map_or(0, |&pick| pick.min(width)))
    }

    /// `arguments` as an input, or else the `mistake` of their not having the kata's shape.
    pub fn input(
        &self,
        arguments: Value,
        mistake: impl Fn(String) -> Problem,
    ) -> Result<Input, Problem> {
        let kinds = || self.manifest.parameters.iter().map(|parameter| &parameter.r#type);
        let arguments = match arguments {
            Value::Array(given)
                if given.len() == kinds().len()
                    && kinds().zip(&given).all(|(kind, it)| self.manifest.admits(kind, it)) =>
            {
                given
            }
            other => {
                let shape = Vec::from_iter(kinds().map(ToString::to_string)).join(", ");
                let given = quoted(&other);
                return Err(mistake(format!("{given} is not an array of arguments [{shape}]")));
            }
        };
        let size = self.consult(self.exports.size, &[], &arguments)?;
        let weight = size.map_or_else(|| weight_of(&arguments), |size| (size, 0));
        Ok(Input { arguments: arguments.into(), weight, picks: None })
    }

    /// To follow the word "for".
    pub fn in_words(&self, input: &Input) -> Result<String, Problem> {
        let written = || words::list(input.arguments.iter().map(quoted), "and");
        Ok(self.consult(self.exports.in_words, &[], &input.arguments)?.unwrap_or_else(written))
    }

    /// To follow the word "at".
    pub fn size_in_words(&self, input: &Input) -> Result<String, Problem> {
        match &self.manifest.nouns.size {
            Some(noun) => Ok(words::count(input.size(), noun)),
            None => self.in_words(input),
        }
    }

    fn listed(&self, export: &str) -> Result<Option<Vec<Input>>, Problem> {
        let input = |it| self.input(it, |cause| self.mistake_in(export, cause));
        let listed: Option<Vec<Value>> = self.script.export(export)?;
        listed.map(|listed| listed.into_iter().map(input).collect()).transpose()
    }

    fn made_by(&self, callback: Option<Callback>) -> Result<Vec<Input>, Problem> {
        let Some(callback) = callback else { return Ok(Vec::new()) };
        let made: Vec<Value> = self.script.call(callback, &[])?.unwrap_or_default();
        let input = |it| self.input(it, |cause| self.script.mistake_in(callback, cause));
        made.into_iter().map(input).collect()
    }

    /// `choose` is given the number of the pick and how far above `low` it may be.
    fn generate(&self, choose: impl Fn(usize, u64) -> u64 + 'static) -> Result<Input, Problem> {
        let picks = Rc::new(RefCell::new(Vec::new()));
        let taken = picks.clone();
        let pick = move |low: f64, high: f64| {
            let is_whole = |bound: f64| bound.fract() == 0.0 && bound.abs() <= LARGEST_PICK;
            let mut taken = taken.borrow_mut();
            (is_whole(low) && is_whole(high) && low <= high && taken.len() < MAX_PICKS).then(|| {
                let offset = choose(taken.len(), (high - low) as u64);
                taken.push(offset);
                low + offset as f64
            })
        };
        let callback = self.exports.generate;
        let made =
            self.script.call(callback, &[Argument::Pick(Rc::new(pick))])?.unwrap_or_default();
        let input = self.input(made, |cause| self.script.mistake_in(callback, cause))?;
        Ok(Input { picks: Some(picks.take().into()), ..input })
    }
}

/// From 0 to `width`. In a wide range, every magnitude and both ends get their share.
fn draw(chance: &mut ChaCha8Rng, width: u64) -> u64 {
    let even = chance.random_range(0..=width);
    match (width > WIDE_RANGE).then(|| chance.random_range(0..20)) {
        Some(0) => width,
        Some(1..8) => even >> chance.random_range(0..=width.ilog2()),
        _ => even,
    }
}

fn weight_of<'a>(values: impl IntoIterator<Item = &'a Value>) -> (u64, u64) {
    let weigh = |value: &Value| match value {
        Value::Array(items) => weight_of(items),
        Value::Object(fields) => weight_of(fields.values()),
        Value::String(text) => (text.chars().count() as u64, text.bytes().map(u64::from).sum()),
        Value::Bool(truth) => (1, u64::from(*truth)),
        number => (1, number.as_i64().unwrap_or_default().unsigned_abs()),
    };
    let add = |a: (u64, u64), b: (u64, u64)| (a.0 + b.0, a.1.saturating_add(b.1));
    values.into_iter().map(weigh).fold((0, 0), add)
}

/// The first input for which a test that can fail holds.
pub(super) fn first(
    inputs: &[Input],
    holds: impl Fn(&Input) -> Result<bool, Problem>,
) -> Result<Option<&Input>, Problem> {
    inputs
        .iter()
        .find_map(|input| holds(input).map(|it| it.then_some(input)).transpose())
        .transpose()
}
