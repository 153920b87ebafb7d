//! Models of the misconceptions that solutions have.
//!
//! A *fault* is one misconception, and a *model* is a function that answers as a solution with it
//! would. One wrong answer names nothing, since many faults give it: a fault is diagnosed only when
//! one of its models predicts every answer seen, and no model of another fault does.

use serde::Deserialize;
use serde_json::{Value, json};

use super::input::first;
use super::script::{Argument, Callback};
use super::{Form, Input, Kata, Ruling};
use crate::problem::Problem;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a fault, with `does`, `hints` and `answer`")]
pub struct Fault {
    does: Option<String>,
    #[serde(default)]
    hints: Vec<String>,
    answer: Option<Callback>,
    #[serde(default)]
    members: Vec<Member>,
    fit: Option<Callback>,
    stage: Option<String>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Member {
    does: String,
    answer: Callback,
}

#[derive(Clone, Debug)]
pub struct Model {
    /// That of its fault.
    pub id: String,
    /// What the solution does, to follow the word "it".
    pub does: String,
    /// From a nudge to the cure.
    pub hints: Vec<String>,
    /// The optional stage that it belongs to.
    pub stage: Option<String>,
    pub(super) answer: Callback,
    /// It answers as one form asks, and needs no translation into it.
    is_the_forms_own: bool,
}

/// An input, and what a solution or a test says of it.
pub type Evidence = (Input, Ruling);

impl Kata {
    /// The models that need no evidence. A fault that has none is fitted to `tested`.
    pub fn models(&self, form: &Form, tested: &[Evidence]) -> Result<Vec<Model>, Problem> {
        self.models_where(form, tested, |fault| fault.answer.is_none() && fault.members.is_empty())
    }

    pub fn predict(&self, form: &Form, model: &Model, input: &Input) -> Result<Ruling, Problem> {
        let translation = form.expect.filter(|_| !model.is_the_forms_own);
        self.ruling_by(model.answer, translation, self.returns(form), input)
    }

    /// Whether `model` would have answered otherwise.
    pub fn refutes(&self, form: &Form, model: &Model, seen: &Evidence) -> Result<bool, Problem> {
        let (input, given) = seen;
        let predicted = self.predict(form, model, input)?;
        Ok(predicted != Ruling::Silent && *given != Ruling::Silent && predicted != *given)
    }

    /// The first of `inputs` that `model` gets wrong by the brief.
    pub fn first_exposing<'a>(
        &self,
        form: &Form,
        model: &Model,
        inputs: &'a [Input],
    ) -> Result<Option<&'a Input>, Problem> {
        first(inputs, |input| {
            self.refutes(form, model, &(input.clone(), self.ruling(form, None, input)?))
        })
    }

    /// The model of the one fault that explains all of `seen`, and how many answers it predicted.
    /// `wrong` are those of them that are wrong, and a model must predict some.
    pub fn diagnose(
        &self,
        form: &Form,
        stage: Option<&str>,
        seen: &[Evidence],
        wrong: &[Evidence],
    ) -> Result<Option<(Model, usize)>, Problem> {
        let mut fitting: Option<(Model, usize)> = None;
        for model in self.models_where(form, seen, |_| true)? {
            let is_a_sibling = fitting.as_ref().is_some_and(|(first, _)| first.id == model.id);
            if model.stage.as_deref() != stage || is_a_sibling {
                continue;
            }
            // The wrong answers come first, since they rule most models out at once.
            let Some(1..) = self.predictions(form, &model, wrong.iter().take(20))? else {
                continue;
            };
            match (self.predictions(form, &model, seen.iter())?, &fitting) {
                (None, _) => {}
                (Some(count), None) => fitting = Some((model, count)),
                (Some(_), Some(_)) => return Ok(None),
            }
        }
        Ok(fitting)
    }

    /// How many of the answers the model predicts. `None` if one of them refutes it.
    fn predictions<'a>(
        &self,
        form: &Form,
        model: &Model,
        seen: impl Iterator<Item = &'a Evidence>,
    ) -> Result<Option<usize>, Problem> {
        let mut count = 0;
        for (input, given) in seen {
            match self.predict(form, model, input)? {
                Ruling::Silent => {}
                predicted if predicted == *given => count += 1,
                _ => return Ok(None),
            }
        }
        Ok(Some(count))
    }

    fn models_where(
        &self,
        form: &Form,
        seen: &[Evidence],
        is_to_be_fitted: impl Fn(&Fault) -> bool,
    ) -> Result<Vec<Model>, Problem> {
        let general = self.exports.faults.iter().map(|fault| (fault, false));
        let own = form.faults.iter().map(|fault| (fault, true));
        let mut models = Vec::new();
        for ((id, fault), is_the_forms_own) in general.chain(own) {
            let mut members = fault.members.clone();
            if let Some(answer) = fault.answer {
                members.insert(0, Member { does: fault.does.clone().unwrap_or_default(), answer });
            }
            // Answers in another form's terms would mean nothing to a general fault.
            let can_read = is_the_forms_own || form.has_the_katas_answers();
            if let Some(fit) = fault.fit.filter(|_| can_read && is_to_be_fitted(fault)) {
                let refused = seen.iter().filter(|(_, given)| *given == Ruling::Refuses);
                let refused = refused.map(|(input, _)| Value::from(&*input.arguments)).collect();
                let evidence = [Argument::Values(&[as_json(seen), refused])];
                let fitted: Option<Vec<Member>> = self.script.call_for_callbacks(fit, &evidence)?;
                members.extend(fitted.unwrap_or_default());
            }
            models.extend(members.into_iter().map(|Member { does, answer }| Model {
                id: id.clone(),
                does,
                hints: fault.hints.clone(),
                stage: fault.stage.clone(),
                answer,
                is_the_forms_own,
            }));
        }
        Ok(models)
    }
}

impl Model {
    pub(super) fn slip(answer: Callback) -> Self {
        let (id, does) = (String::new(), String::new());
        Self { id, does, hints: Vec::new(), stage: None, answer, is_the_forms_own: false }
    }
}

impl Fault {
    pub(super) fn lacks(&self) -> Option<&'static str> {
        if self.answer.is_none() && self.members.is_empty() && self.fit.is_none() {
            return Some("an `answer` function");
        }
        (self.answer.is_some() && self.does.is_none()).then_some("`does`, to say what it does")
    }
}

/// The answers among `seen`, as a kata's functions are given them.
pub(super) fn as_json(seen: &[Evidence]) -> Value {
    let answered = |(input, given): &Evidence| match given {
        Ruling::Gives(answer) => Some(json!({ "input": &*input.arguments, "answer": answer })),
        _ => None,
    };
    seen.iter().filter_map(answered).collect()
}
