//! Reads the kata's input from a call that a test made.
//!
//! Any reading is a guess. It counts only if the solution's answer to the test is the right one for
//! that input, or the one that it gives bunkai for it.

use std::cell::OnceCell;
use std::collections::{HashMap, HashSet};

use serde::Deserialize;
use serde_json::{Value, json};

use super::domain::Domain;
use super::repeater::Offer;
use super::watching::{Given, Recipe};
use crate::judge::{Entry, TYPE_FIELD};
use crate::kata::{Input, Kata, Ruling, Spelling};
use crate::problem::Problem;
use crate::words::list;

/// What a hook reports, after the learner's own code has run.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct ReportedCall {
    /// False for a call that only takes a piece of the input, and is reported because it failed.
    pub answers: bool,
    /// The pieces that the object has been given, each after its role.
    pub calls: Vec<Vec<Value>>,
    arguments: Vec<Value>,
    pub object: Value,
    /// As a driver's reply to a `(state)` step.
    pub after: Value,
    pub failed: bool,
    /// Why the hook could not obey the last reply. Such a report has nothing else.
    pub misfit: Option<String>,
    /// Only in the first call of a run.
    pub repeater: Option<Offer>,
}

/// A call that is understood.
#[derive(Clone)]
pub struct Question {
    pub input: Input,
    pub right: Ruling,
    /// What the learner's own code answered.
    pub own: Ruling,
    /// Where in `after` that answer lies.
    pub place: String,
    /// Whether the kata's own answer is in doubt, so that a test may expect another.
    is_beyond_the_kata: bool,
    /// Whether the solution may fairly differ from the kata here.
    pub is_open: bool,
    /// Where the test gave an illegal input, a legal one that is like it, as a game is like its start.
    pub resembles: Option<Input>,
}

pub enum Meaning {
    Question(Box<Question>),
    /// It looks like this input, but the solution does not answer as if it were.
    Unsure(Input),
    /// It is no input of the kata.
    Foreign(String),
}

pub struct CallReader<'a> {
    pub kata: &'a Kata,
    pub entry: Entry<'a>,
    /// Where the calls to a watched entry hold their input. Empty for any other.
    recipes: Vec<Recipe>,
    domain: Domain,
    /// The kata's inputs, by the arguments that the solution's form spells for them.
    spelt: OnceCell<HashMap<Vec<Value>, Input>>,
    own_answers: HashMap<Input, Ruling>,
    confirmed: HashSet<Input>,
}

impl Question {
    pub fn is_disputed(&self) -> bool {
        self.own != self.right
    }

    /// Whether a test may fairly expect this `answer` in the place of the right one. The answer so far
    /// may be less than that of the whole input, but cannot be more.
    pub fn allows(&self, answer: &Ruling) -> bool {
        let [answer, right] = [answer, &self.right].map(|it| it.as_json().as_i64());
        let is_more = answer.zip(right).is_some_and(|(answer, right)| answer > right);
        self.is_beyond_the_kata || self.resembles.as_ref() == Some(&self.input) && !is_more
    }

    /// The test gave only the start of this input.
    fn filled_out(mut self) -> Self {
        self.resembles = Some(self.input.clone());
        self.is_open |= self.allows(&self.own);
        self
    }
}

impl<'a> CallReader<'a> {
    pub fn new(kata: &'a Kata, entry: Entry<'a>, recipes: Vec<Recipe>) -> Self {
        let domain = Domain::of(&entry.inputs().all());
        let (own_answers, confirmed) = Default::default();
        Self { kata, entry, recipes, domain, spelt: OnceCell::new(), own_answers, confirmed }
    }

    /// How the entry is called, in words.
    pub fn route(&self) -> String {
        match self.recipes.as_slice() {
            [] => self.entry.route(),
            recipes => list(recipes.iter().map(|it| format!("{}(...)", it.function)), "and"),
        }
    }

    /// What was learnt of the solution's answers held only under its former conventions.
    pub fn forget(&mut self) {
        (self.own_answers, self.confirmed) = Default::default();
    }

    pub fn right(&self, input: &Input) -> Result<Ruling, Problem> {
        self.kata.ruling(self.entry.form(), self.entry.version(), input)
    }

    /// What `raw` says in the solution's conventions, or the `right` answer if it is as good.
    pub fn ruling_in(&self, raw: &Value, right: &Ruling, input: &Input) -> Result<Ruling, Problem> {
        self.kata.settled(
            self.entry.read(raw, input)?.map_or(Ruling::Silent, Ruling::Gives),
            right,
            input,
        )
    }

    /// `None` for a call that only takes a piece of the input.
    pub fn recipe_for(&self, given: &Given) -> Option<&Recipe> {
        self.recipes.iter().find(|it| it.function == given.function)
    }

    /// Whether a call that is read wrongly may have been read only in part.
    pub fn picks(&self) -> bool {
        self.recipes.iter().any(|it| it.lens.picks())
    }

    /// A call to a watched entry comes with what it was `given`.
    pub fn read(&mut self, call: &ReportedCall, given: Option<&Given>) -> Result<Meaning, Problem> {
        let mut unsure = Vec::new();
        for (inputs, place) in self.meanings_of(call, given)? {
            let length = |it: &Input| it.as_json().to_string().len();
            let (illegal, legal): (Vec<_>, Vec<_>) =
                inputs.iter().partition(|it| self.right(it) == Ok(Ruling::Refuses));
            let (as_given, like) = (illegal.into_iter().map(length).min(), legal.first());
            for input in inputs.iter().cloned() {
                let is_filled_out = as_given.is_some_and(|it| it < length(&input));
                // A test may give anything, and the kata need not make sense of it.
                let Some(right) = self.right(&input).ok().filter(|it| *it != Ruling::Silent) else {
                    continue;
                };
                let own = match call.after.pointer(&place) {
                    _ if call.failed => Ruling::Refuses,
                    Some(raw) => self.ruling_in(raw, &right, &input)?,
                    None => Ruling::Silent,
                };
                let mut question = self.question(input, right, own, place.clone())?;
                if is_filled_out {
                    question = question.filled_out();
                }
                if !question.is_disputed() || self.is_its_own_answer(&question)? {
                    self.confirmed.insert(question.input.clone());
                    if question.right == Ruling::Refuses {
                        question.resembles = like.copied().cloned();
                    }
                    return Ok(Meaning::Question(question.into()));
                }
                unsure.push(question);
            }
        }
        // A stand-in that changed an object has also changed what the solution answers next.
        let is_known = |it: &&Question| {
            self.confirmed.contains(&it.input) && it.place.starts_with("/(object)")
        };
        Ok(match (unsure.iter().find(is_known), unsure.first()) {
            (Some(question), _) => Meaning::Question(question.clone().into()),
            (None, Some(question)) => Meaning::Unsure(question.input.clone()),
            (None, None) => Meaning::Foreign(json!([&call.arguments, &call.calls]).to_string()),
        })
    }

    /// Whether the solution turned a call away, with an error or with words in the place of an answer.
    pub fn is_turned_away(&self, call: &ReportedCall) -> Result<bool, Problem> {
        let raw = self.entry.place().and_then(|it| call.after.pointer(&it));
        let Some(words) = raw.filter(|it| it.is_string() && self.entry.is_convincing()) else {
            return Ok(call.failed);
        };
        Ok(self.entry.read(words, &self.kata.first_example()?.0)?.is_none())
    }

    /// What a test of `input` would be taken for, where that is another input.
    pub fn echo(&self, input: &Input) -> Result<Option<Input>, Problem> {
        let Some(Spelling { start, calls, arguments }) =
            self.kata.spell(self.entry.form(), input)?
        else {
            return Ok(None);
        };
        let calls = calls.iter().map(|it| all_plain(it)).collect();
        let call = Spelling { start: all_plain(&start), calls, arguments: all_plain(&arguments) };
        Ok(self
            .kata
            .recognise(self.entry.form(), &call)?
            .into_iter()
            .next()
            .filter(|it| it != input))
    }

    fn question(
        &self,
        input: Input,
        right: Ruling,
        own: Ruling,
        place: String,
    ) -> Result<Question, Problem> {
        // Where a solution that passes a check differs from the reference, no check would ask.
        let is_optional = !self.kata.optional_stages_of(&input)?.is_empty();
        let is_beyond_the_kata = !self.domain.holds(&input)
            || self.entry.is_right == Some(true) && own != right && !is_optional;
        let is_open =
            is_beyond_the_kata || is_optional || [&right, &own].contains(&&Ruling::Refuses);
        Ok(Question { input, right, own, place, is_beyond_the_kata, is_open, resembles: None })
    }

    /// A solution that cannot be asked may have a known fault, which can. What it makes of an
    /// illegal input is its own affair.
    fn is_its_own_answer(&mut self, question: &Question) -> Result<bool, Problem> {
        let (kata, Question { input, right, own, .. }) = (self.kata, question);
        if self.entry.is_watched() {
            let mut faults = self.recipes.iter().filter_map(|it| it.fault.as_ref());
            let predicts = |it| kata.predict(self.entry.form(), it, input).as_ref() == Ok(own);
            return Ok(*right == Ruling::Refuses && !self.picks() || faults.any(predicts));
        }
        if !self.own_answers.contains_key(input) {
            let answer = self.entry.ask(input)?;
            self.own_answers.insert(input.clone(), kata.settled(answer, right, input)?);
        }
        Ok(self.own_answers[input] == *own)
    }

    /// The inputs that a call may mean, in groups that each come with the place of the answer.
    fn meanings_of(
        &self,
        call: &ReportedCall,
        given: Option<&Given>,
    ) -> Result<Vec<(Vec<Input>, String)>, Problem> {
        let Some((given, Recipe { lens, form, .. })) =
            given.and_then(|it| Some((it, self.recipe_for(it)?)))
        else {
            let views = self.views_of(call).into_iter();
            return views.map(|(view, place)| Ok((self.guesses(&view)?, place))).collect();
        };
        let inputs = self.domain.inputs_like(self.kata, form, &lens.view(given, form))?;
        Ok(vec![(inputs, self.entry.place().unwrap_or_default())])
    }

    /// The places where the input may be: in the calls, or in the fields of the object. Each comes
    /// with the place of the answer, which may be that same field.
    fn views_of(&self, call: &ReportedCall) -> Vec<(Spelling, String)> {
        let place = self.entry.place().unwrap_or_default();
        let fields = call.object.as_object().into_iter().flatten();
        let fields = Vec::from_iter(fields.filter(|(name, _)| !name.starts_with('(')));
        let start = Vec::from_iter(fields.iter().map(|(_, field)| (*field).clone()));
        let (calls, arguments) = (call.calls.clone(), call.arguments.clone());
        let is_given = !arguments.is_empty() || !calls.is_empty();
        let whole = Spelling { start: start.clone(), calls, arguments };
        let mut views = Vec::new();
        if is_given || self.entry.is_a_series() || fields.is_empty() {
            views.push((whole, place.clone()));
        }
        if call.arguments.is_empty() {
            let given = |arguments| Spelling { arguments, ..Spelling::default() };
            for (name, field) in fields {
                let place = place.replacen("(arguments)/0", &format!("(object)/{name}"), 1);
                views.push((given(vec![field.clone()]), place));
            }
            views.extend((start.len() > 1).then(|| (given(start), place)));
        }
        views
    }

    fn guesses(&self, view: &Spelling) -> Result<Vec<Input>, Problem> {
        let (kata, form, given) = (self.kata, self.entry.form(), &view.arguments);
        let mut guesses = kata.recognise(form, view)?;
        if guesses.is_empty() && !form.is_own_shape() {
            guesses.extend(self.spelt()?.get(given).cloned());
        }
        guesses.extend(self.domain.inputs_typed_like(kata, form, given));
        if let ([parameter], [argument]) = (&kata.manifest.parameters[..], &given[..])
            && parameter.r#type == kata.manifest.returns
            // What reads a solution's answers can read an input of the same type.
            && let Ok(Some(read)) = self.entry.read(argument, &kata.first_example()?.0)
        {
            guesses.extend(self.domain.inputs_typed_like(kata, form, &[read]));
        }
        Ok(guesses)
    }

    fn spelt(&self) -> Result<&HashMap<Vec<Value>, Input>, Problem> {
        if let Some(spelt) = self.spelt.get() {
            return Ok(spelt);
        }
        let mut spelt = HashMap::new();
        for input in self.entry.inputs().all() {
            let spelling = self.kata.spell(self.entry.form(), &input)?;
            spelt.extend(
                spelling
                    .filter(|it| it.calls.is_empty())
                    .map(|it| (all_plain(&it.arguments), input)),
            );
        }
        Ok(self.spelt.get_or_init(|| spelt))
    }
}

fn all_plain(tagged: &[Value]) -> Vec<Value> {
    tagged.iter().map(plain).collect()
}

/// A driver's tagged argument, about as a hook would report it.
fn plain(tagged: &Value) -> Value {
    let text = |it: &Value| it.as_str().map_or_else(|| it.to_string(), String::from);
    let Value::Object(tag) = tagged else {
        return tagged.as_array().map_or_else(|| tagged.clone(), |it| all_plain(it).into());
    };
    match tag.iter().next().map(|(name, inner)| (name.as_str(), inner)) {
        Some(("pairs", Value::Array(pairs))) => {
            pairs.iter().map(|it| (text(&it[0]), plain(&it[1]))).collect()
        }
        Some(("constant", name)) => text(name).rsplit(['.', ':']).next().into(),
        Some(("set" | "tuple", items)) => plain(items),
        _ => json!({ "made": tagged.to_string(), TYPE_FIELD: "" }),
    }
}
