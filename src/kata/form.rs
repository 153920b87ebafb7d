//! The ways in which solutions take an input and give an answer.

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::faults::Fault;
use super::script::{Argument, Callback, Halt};
use super::{Input, Kata, Type};
use crate::problem::Problem;

/// For each role in a series of calls, a pattern for the name of the method that plays it.
pub type Roles = IndexMap<String, String>;

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase", expecting = "a form")]
pub struct Form {
    pub id: String,
    words: String,
    says: Vec<Convention>,
    pub(super) spell: Option<Callback>,
    pub methods: Roles,
    inspect: Option<bool>,
    pub(super) read: Option<Callback>,
    write: Option<Callback>,
    pub(super) expect: Option<Callback>,
    returns: Option<Type>,
    pub(super) faults: IndexMap<String, Fault>,
    usual: Option<bool>,
    processes: Option<bool>,
    /// The score of a usual form, in percent, that makes this one not worth trying. Code that
    /// happens to take a map as well as a list is not excused for what it does with a list.
    pub ruled_out_at: Option<u32>,
    pub(super) excuses: Option<Callback>,
    /// Records are given as maps, and not as objects.
    #[serde(skip)]
    uses_maps: bool,
}

/// One thing that probing found out, and the flag that would have said it.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Convention {
    pub words: String,
    pub flag: String,
    #[serde(skip_serializing)]
    pub doubt: Option<String>,
}

/// An input as a solution is given it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Spelling {
    /// For the constructor.
    pub start: Vec<Value>,
    /// Each is a role, and then the arguments for the method that plays it.
    pub calls: Vec<Vec<Value>>,
    pub arguments: Vec<Value>,
}

/// `forms` is a list, or a function that makes one.
#[derive(Deserialize)]
#[serde(untagged)]
enum Forms {
    Listed(Vec<Value>),
    Made(Callback),
}

impl Form {
    pub fn is_own_shape(&self) -> bool {
        self.spell.is_none() && self.expect.is_none()
    }

    /// Whether its answers are those that the kata's own functions understand.
    pub fn has_the_katas_answers(&self) -> bool {
        self.expect.is_none()
    }

    /// Such as one FizzBuzz word in one form, and the whole list in the other.
    pub fn returns_differ_from(&self, other: &Self) -> bool {
        self.returns != other.returns || self.expect.is_some() != other.expect.is_some()
    }

    pub fn is_usual(&self) -> bool {
        self.usual.unwrap_or(true)
    }

    pub fn suits_processes(&self) -> bool {
        self.processes.unwrap_or(true) && self.methods.is_empty()
    }

    pub fn conventions(&self) -> Vec<Convention> {
        match self.says.as_slice() {
            [] => vec![Convention::new(&self.words, "--input")],
            says => says.to_vec(),
        }
    }
}

impl Convention {
    pub fn new(words: impl Into<String>, flag: &str) -> Self {
        Self { words: words.into(), flag: flag.into(), doubt: None }
    }
}

impl Kata {
    /// The forms that a solution with these `hints` in its source may have, likeliest first.
    pub fn forms(&self, hints: Value) -> Result<Vec<Form>, Problem> {
        let written = match self.script.export("forms")? {
            None => return Ok(self.own_forms()),
            Some(Forms::Listed(forms)) => forms,
            Some(Forms::Made(callback)) => {
                match self.script.call_for_callbacks(callback, &[Argument::Values(&[hints])]) {
                    // That is how a kata refuses the value of a flag.
                    Err(Halt::Threw(message, _)) if !self.manifest.flags.is_empty() => {
                        return Err(Problem::new(message));
                    }
                    made => made?.unwrap_or_default(),
                }
            }
        };
        let forms: Vec<Form> = serde_json::from_value(written.into())
            .map_err(|error| self.mistake_in("forms", format!("in `forms`: {error}")))?;
        match forms.iter().find_map(|form| self.flaw_in(form)) {
            Some(flaw) => Err(self.mistake_in("forms", flaw)),
            None if forms.is_empty() => Ok(self.own_forms()),
            None => Ok(forms),
        }
    }

    pub fn returns<'a>(&'a self, form: &'a Form) -> &'a Type {
        form.returns.as_ref().unwrap_or(&self.manifest.returns)
    }

    /// Whether the answer may be left in an argument or in the object.
    pub fn needs_inspection(&self, form: &Form) -> bool {
        let returns = &self.manifest.returns;
        let can_change = matches!(returns, Type::List(_) | Type::Record(_));
        let is_given = self.manifest.parameters.iter().any(|it| it.r#type == *returns);
        form.inspect.unwrap_or(can_change && is_given)
    }

    /// `None` if the form has no way to say this input.
    pub fn spell(&self, form: &Form, input: &Input) -> Result<Option<Spelling>, Problem> {
        let of = |arguments| Spelling { arguments, ..Spelling::default() };
        let Some(callback) = form.spell else {
            let given = self.manifest.parameters.iter().zip(&*input.arguments);
            let tagged =
                given.map(|(it, value)| self.manifest.tagged(&it.r#type, value, form.uses_maps));
            return Ok(Some(of(tagged.collect())));
        };
        match self.consult(Some(callback), &[], &input.arguments)? {
            None => Ok(None),
            Some(Value::Array(arguments)) => Ok(Some(of(arguments))),
            Some(other) => serde_json::from_value(other).map(Some).map_err(|error| {
                self.script.mistake_in(callback, format!("`spell` gave the wrong shape: {error}"))
            }),
        }
    }

    /// The inputs that the kata takes `call` for, likeliest first. They are guesses, and a call may
    /// hold anything, so a `recognise` that fails has only recognised nothing.
    pub fn recognise(&self, form: &Form, call: &Spelling) -> Result<Vec<Input>, Problem> {
        let Some(callback) = self.script.export::<Callback>("recognise")? else {
            return Ok(Vec::new());
        };
        let Spelling { start, calls, arguments } = call;
        let call =
            [json!({ "form": form.id, "start": start, "calls": calls, "arguments": arguments })];
        let mut given = vec![Argument::Values(&call)];
        given.extend(form.spell.map(Argument::Callback));
        let guesses = self.script.briefly(|| self.script.call::<Vec<Value>>(callback, &given));
        let guesses = guesses.ok().flatten().into_iter().flatten();
        Ok(guesses.filter_map(|it| self.input(it, Problem::new).ok()).collect())
    }

    pub fn has_a_reader(&self, form: &Form) -> bool {
        form.read.or(self.exports.read).is_some()
    }

    /// What the kata makes of a solution's `raw` result. `None` if that is no answer to it.
    pub fn read(&self, form: &Form, raw: Value, input: &Input) -> Result<Option<Value>, Problem> {
        match form.read.or(self.exports.read) {
            None => Ok(Some(raw)),
            reader => self.consult(reader, &[raw], &input.arguments),
        }
    }

    /// `answer` as a solution would give it that gave `sample`. The outer `None` means that the
    /// form does not say, and the inner that no test can be written.
    pub fn write(
        &self,
        form: &Form,
        answer: &Value,
        input: &Input,
        sample: &Value,
    ) -> Result<Option<Option<Value>>, Problem> {
        let arguments = [
            Argument::This(&json!({ "sample": sample })),
            Argument::Values(std::slice::from_ref(answer)),
            Argument::Values(&input.arguments),
        ];
        Ok(form.write.map(|callback| self.script.call(callback, &arguments)).transpose()?)
    }

    /// Whether these failures could all come from not having used `rival`. `None` if the form
    /// does not say.
    pub fn excuses(&self, rival: &Form, failed: &[&Input]) -> Result<Option<bool>, Problem> {
        let failed = failed.iter().map(|input| Value::from(&*input.arguments)).collect();
        self.consult(rival.excuses, &[failed], &[])
    }

    fn own_forms(&self) -> Vec<Form> {
        let parameters = self.manifest.parameters.iter().map(|it| it.name.as_str());
        let words = format!("given {}", crate::words::list(parameters, "and"));
        let own = Form { id: "own".into(), words: words.clone(), ..Form::default() };
        let maps = (!self.manifest.records.is_empty()).then(|| Form {
            id: "maps".into(),
            words: words + ", with maps for records",
            uses_maps: true,
            ..Form::default()
        });
        [own].into_iter().chain(maps).collect()
    }

    fn flaw_in(&self, form: &Form) -> Option<String> {
        let bad_pattern = form.methods.values().find_map(|it| regex::Regex::new(it).err());
        let bad_type = form.returns.as_ref().and_then(|kind| self.manifest.flaw_in(kind, 0));
        let flaw = bad_pattern.map(|error| error.to_string()).or(bad_type.map(|(_, why)| why))?;
        Some(format!("in the form `{}`: {flaw}", form.id))
    }
}
