//! A kata's folder, loaded. `docs/katas.md` describes the format.
//!
//! - An **input** is the arguments of one call, and a **ruling** is what some rules say of it.
//! - The **reference** holds the brief's rules, and a **version** holds other well-known ones.
//! - A **form** is one way in which solutions take an input and give an answer.
//! - A **stage** is a part of the kata. An optional one never makes a solution wrong.
//! - A **fault** is a misconception, with **models** that answer as it would.

mod canonical;
mod faults;
mod folder;
mod form;
mod grid;
mod input;
mod manifest;
mod script;
mod shrink;
mod slips;
mod types;
mod vet;

use std::collections::BTreeMap;
use std::fmt::Display;

use indexmap::IndexMap;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

pub use faults::{Evidence, Model};
pub use folder::{BRIEF, Folder};
pub use form::{Convention, Form, Roles, Spelling};
pub use input::{Input, Inputs};
pub use manifest::{Dialect, Layout, Manifest, Unit};
pub use types::{Type, in_euros, quoted, shortened, tidy};

use crate::problem::Problem;
use faults::Fault;
use script::{Argument, Callback, Halt, Script};

/// The flags of a check that only a kata understands, such as `titles`, with their values.
pub type Flags = BTreeMap<String, String>;

pub struct Kata {
    pub folder: Folder,
    pub manifest: Manifest,
    script: Script,
    exports: Exports,
}

/// The exports that are asked for often.
struct Exports {
    reference: Callback,
    generate: Callback,
    faults: IndexMap<String, Fault>,
    versions: Vec<Version>,
    stages: Vec<Stage>,
    sweep: Option<Callback>,
    extras: Option<Callback>,
    size: Option<Callback>,
    in_words: Option<Callback>,
    read: Option<Callback>,
    accepts: Option<Callback>,
    likeness: Option<Callback>,
    canonical: canonical::Canonical,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Ruling {
    Gives(Value),
    Refuses,
    /// These rules say nothing of that input.
    Silent,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Version {
    #[serde(skip_deserializing)]
    pub id: String,
    /// How it differs from the brief, to follow the word "it".
    pub does: String,
    #[serde(skip_serializing)]
    answer: Callback,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stage {
    /// To follow the words "it is right for".
    pub name: String,
    #[serde(default)]
    pub optional: bool,
    needs: Option<Callback>,
}

/// What a kata adds to a report.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Explanation {
    #[serde(skip_serializing)]
    pub words: Option<String>,
    #[serde(skip_serializing)]
    pub picture: Option<String>,
    #[serde(skip_serializing)]
    pub table: Vec<Vec<String>>,
    /// For the JSON.
    #[serde(flatten)]
    pub fields: Map<String, Value>,
}

/// Something true of a wrong solution's answers, with no model of it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Observation {
    pub id: String,
    pub words: String,
    /// The argument arrays whose answers show it.
    #[serde(default, skip_serializing)]
    pub inputs: Vec<Vec<Value>>,
}

impl Kata {
    /// The bundled kata with this name, or else the one in the folder at this path.
    pub fn find(name: &str) -> Result<Self, Problem> {
        Self::load(Folder::find(name)?, &Flags::new())
    }

    pub fn load(folder: Folder, flags: &Flags) -> Result<Self, Problem> {
        let manifest = folder.manifest()?;
        let script = Script::load(folder.source(folder::SCRIPT)?, flags)?;
        let kata = Self { exports: Exports::of(&script)?, folder, manifest, script };
        kata.first_example()?;
        Ok(kata)
    }

    pub fn name(&self) -> &str {
        &self.folder.name
    }

    /// The starter's test: an input and its right answer.
    pub fn first_example(&self) -> Result<(Input, Value), Problem> {
        let none = || self.mistake_in("examples", "it must export `examples`, with at least one");
        let input = self.examples()?.into_iter().next().ok_or_else(none)?;
        let reference = self.exports.reference;
        // Nobody begins with a refusal, so here a throw is the kata's mistake.
        self.script.call::<Value>(reference, &[Argument::Values(&input.arguments)])?;
        match self.answer(&input)? {
            Ruling::Gives(answer) => Ok((input, answer)),
            _ => Err(self.script.mistake_in(reference, "it refuses the first example")),
        }
    }

    /// What the brief asks for, in the kata's own shape.
    pub fn answer(&self, input: &Input) -> Result<Ruling, Problem> {
        self.ruling(&Form::default(), None, input)
    }

    pub fn with_answers(&self, inputs: Vec<Input>) -> Result<Vec<Evidence>, Problem> {
        inputs.into_iter().map(|input| self.answer(&input).map(|it| (input, it))).collect()
    }

    /// What a solution in this form must answer, under the brief or under another version.
    pub fn ruling(
        &self,
        form: &Form,
        version: Option<&Version>,
        input: &Input,
    ) -> Result<Ruling, Problem> {
        let (rules, kind) =
            (version.map_or(self.exports.reference, |it| it.answer), self.returns(form));
        let ruling = self.ruling_by(rules, form.expect, kind, input)?;
        let given = match &ruling {
            Ruling::Gives(answer) if !self.manifest.admits(kind, answer) => quoted(answer),
            Ruling::Silent if version.is_none() && form.expect.is_none() => "nothing".to_owned(),
            _ => return Ok(ruling),
        };
        let cause = format!(
            "for {} it gives {given}, which is not of type {kind}",
            quoted(&input.as_json())
        );
        Err(self.script.mistake_in(rules, cause))
    }

    /// Whether `answer` is the `right` one, or another that is as good. `None` if that is not known.
    pub fn accepts(
        &self,
        answer: &Value,
        right: &Value,
        input: &Input,
    ) -> Result<Option<bool>, Problem> {
        if answer == right || self.exports.accepts.is_none() {
            return Ok(Some(answer == right));
        }
        self.consult(self.exports.accepts, std::slice::from_ref(answer), &input.arguments)
    }

    /// `ruling`, or the `right` one if it is as good.
    pub fn settled(
        &self,
        ruling: Ruling,
        right: &Ruling,
        input: &Input,
    ) -> Result<Ruling, Problem> {
        let (Ruling::Gives(answer), Ruling::Gives(wanted)) = (&ruling, right) else {
            return Ok(ruling);
        };
        let is_as_good = self.accepts(answer, wanted, input)? == Some(true);
        Ok(if is_as_good { right.clone() } else { ruling })
    }

    pub fn versions(&self) -> &[Version] {
        &self.exports.versions
    }

    pub fn stages(&self) -> &[Stage] {
        &self.exports.stages
    }

    /// The stages that `input` needs, by their positions. It counts for the last.
    pub fn stages_of(&self, input: &Input) -> Result<Vec<usize>, Problem> {
        let mut needed = Vec::new();
        for (position, stage) in self.stages().iter().enumerate() {
            if self.consult(stage.needs, &[], &input.arguments)?.unwrap_or(position == 0) {
                needed.push(position);
            }
        }
        Ok(needed)
    }

    pub fn optional_stages_of(&self, input: &Input) -> Result<Vec<usize>, Problem> {
        if !self.stages().iter().any(|stage| stage.optional) {
            return Ok(Vec::new());
        }
        let is_optional = |&position: &usize| self.stages()[position].optional;
        Ok(self.stages_of(input)?.into_iter().filter(is_optional).collect())
    }

    /// What already holds of a wrong answer.
    pub fn properties(
        &self,
        answer: &Value,
        input: &Input,
    ) -> Result<IndexMap<String, bool>, Problem> {
        let (callback, answer) = (self.script.export("properties")?, std::slice::from_ref(answer));
        Ok(self.consult(callback, answer, &input.arguments)?.unwrap_or_default())
    }

    /// What a wrong answer still earns, in percent, for showing that the call was right.
    pub fn likeness(&self, answer: &Value, input: &Input) -> Result<u32, Problem> {
        let answer = std::slice::from_ref(answer);
        Ok(self.consult(self.exports.likeness, answer, &input.arguments)?.unwrap_or(0).min(90))
    }

    /// `answer` is null if there was none.
    pub fn explain(&self, answer: Value, input: &Input) -> Result<Explanation, Problem> {
        let callback = self.script.export("explain")?;
        Ok(self.consult(callback, &[answer], &input.arguments)?.unwrap_or_default())
    }

    /// Of a wrong solution that no model fits.
    pub fn observe(&self, seen: &[Evidence]) -> Result<Vec<Observation>, Problem> {
        Ok(self.of_all_answers("observe", seen)?.unwrap_or_default())
    }

    /// The inputs that a wrong solution is right for, if it has not yet attempted the others.
    pub fn so_far(&self, seen: &[Evidence]) -> Result<Option<String>, Problem> {
        self.of_all_answers("soFar", seen)
    }

    /// Of a solution that is not wrong.
    pub fn appraise(&self, seen: impl FnOnce() -> Vec<Evidence>) -> Result<Explanation, Problem> {
        if self.script.export::<Callback>("appraise")?.is_none() {
            return Ok(Explanation::default());
        }
        Ok(self.of_all_answers("appraise", &seen())?.unwrap_or_default())
    }

    /// A mistake in what `kata.js` exports under this name.
    pub fn mistake_in(&self, export: &str, cause: impl Display) -> Problem {
        self.script.mistake_in_export(export, cause)
    }

    fn of_all_answers<T: DeserializeOwned>(
        &self,
        export: &str,
        seen: &[Evidence],
    ) -> Result<Option<T>, Problem> {
        self.consult(self.script.export(export)?, &[faults::as_json(seen)], &[])
    }

    /// Calls a function that the kata may not have, and that must not throw.
    fn consult<T: DeserializeOwned>(
        &self,
        callback: Option<Callback>,
        first: &[Value],
        rest: &[Value],
    ) -> Result<Option<T>, Problem> {
        let Some(callback) = callback else { return Ok(None) };
        let given = [first, rest].into_iter().filter(|it| !it.is_empty()).map(Argument::Values);
        Ok(self.script.call(callback, &Vec::from_iter(given))?)
    }

    /// What `rules` answer, put into a form's terms by `translation`.
    fn ruling_by(
        &self,
        rules: Callback,
        translation: Option<Callback>,
        kind: &Type,
        input: &Input,
    ) -> Result<Ruling, Problem> {
        let arguments = Argument::Values(&input.arguments);
        let answer = match translation {
            Some(expect) => self.script.call(expect, &[Argument::Callback(rules), arguments]),
            None => self.script.call(rules, &[arguments]),
        };
        match answer {
            Ok(Some(answer)) => Ok(Ruling::Gives(tidy(kind, answer))),
            Ok(None) => Ok(Ruling::Silent),
            Err(Halt::Threw(..)) => Ok(Ruling::Refuses),
            Err(Halt::Broke(problem)) => Err(problem),
        }
    }
}

impl Ruling {
    /// What is expected, as canonical data writes it.
    pub fn as_json(&self) -> Value {
        match self {
            Self::Gives(answer) => answer.clone(),
            _ => serde_json::json!({ "error": "it must be refused" }),
        }
    }
}

impl Exports {
    fn of(script: &Script) -> Result<Self, Problem> {
        let required = |name| {
            let missing = || script.mistake_in_export(name, format!("it must export `{name}`"));
            script.export(name)?.ok_or_else(missing)
        };
        let faults: IndexMap<String, Fault> = script.export("faults")?.unwrap_or_default();
        if let Some((id, lack)) = faults.iter().find_map(|(id, it)| Some((id, it.lacks()?))) {
            return Err(script.mistake_in_export("faults", format!("`{id}` needs {lack}")));
        }
        let versions: IndexMap<String, Version> = script.export("versions")?.unwrap_or_default();
        Ok(Self {
            reference: required("reference")?,
            generate: required("generate")?,
            faults,
            versions: versions.into_iter().map(|(id, it)| Version { id, ..it }).collect(),
            stages: script.export("stages")?.unwrap_or_default(),
            sweep: script.export("sweep")?,
            extras: script.export("extras")?,
            size: script.export("size")?,
            in_words: script.export("inWords")?,
            read: script.export("read")?,
            accepts: script.export("accepts")?,
            likeness: script.export("likeness")?,
            canonical: script.export("canonical")?.unwrap_or_default(),
        })
    }
}

/// A learner must never take a kata's mistake for their own.
fn blame(cause: impl Display) -> String {
    format!("the kata has a mistake: {cause}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bundled_kata_gives_its_first_example() {
        let (input, answer) = Kata::find("book-store").unwrap().first_example().unwrap();
        assert_eq!((input.as_json(), answer), (serde_json::json!([1]), 800.into()));
        assert_eq!(Kata::find("Diamond").unwrap().first_example().unwrap().1[0], "A");
    }
}
