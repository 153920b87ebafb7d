//! An author's test of a kata, and the kata that an author starts from.

use include_dir::{Dir, include_dir};
use serde::Serialize;
use serde_json::json;

use super::input::first;
use super::{BRIEF, Folder, Form, Input, Kata, Model, Ruling, quoted};
use crate::problem::Problem;

static NEW_KATA: Dir = include_dir!("$CARGO_MANIFEST_DIR/templates/kata");

#[derive(Serialize)]
pub struct Vetting {
    pub inputs: usize,
    pub faults: usize,
    /// What the author should mend, a sentence each.
    pub problems: Vec<String>,
}

impl Folder {
    /// A small working kata to edit.
    pub fn example() -> Self {
        Self::embedded(&NEW_KATA)
    }
}

impl Kata {
    /// An error is a mistake that would stop a check, with its file and line.
    pub fn vet(&self) -> Result<Vetting, Problem> {
        let made = self.inputs(0)?;
        let inputs =
            [Vec::from_iter(self.edge_case()?), made.examples, made.sweep, made.extras].concat();
        let mut problems = Vec::new();
        if self.folder.text(BRIEF).trim().is_empty() {
            problems.push(format!("{BRIEF} must hold the brief that learners are given."));
        }
        problems.extend(self.unsteadiness(&inputs)?);
        problems.extend(self.unused_rules(&inputs)?);

        let own = Form::default();
        let forms =
            self.forms(json!({ "strings": [], "tested": [], "classes": [], "constants": [] }))?;
        let tested = self.with_answers(self.essentials()?)?;
        let mut faults = indexmap::IndexSet::new();
        for form in [&own].into_iter().chain(&forms) {
            for input in self.probes()? {
                self.ruling(form, None, &input)?;
                self.spell(form, &input)?;
            }
            let mut models = self.models(form, &tested)?;
            models.retain(|model| !faults.contains(&model.id));
            faults.extend(models.iter().map(|model| model.id.clone()));
            for (position, model) in models.iter().enumerate() {
                problems.extend(self.flaw_of(form, model, &models[..position], &inputs)?);
            }
        }
        problems.dedup();
        Ok(Vetting { inputs: inputs.len(), faults: faults.len(), problems })
    }

    fn unsteadiness(&self, inputs: &[Input]) -> Result<Option<String>, Problem> {
        let answers = self.with_answers(inputs.to_vec())?;
        for (input, answer) in answers.iter().rev() {
            let shown = quoted(&input.as_json());
            if self.answer(input)? != *answer {
                return Ok(Some(format!(
                    "`reference` does not always give the same answer for {shown}."
                )));
            }
            if let Some(picks) = &input.picks
                && self.replay(picks.to_vec())? != *input
            {
                return Ok(Some(format!(
                    "`generate` made {shown}, and another input from the same picks. It must use nothing but `pick`."
                )));
            }
            self.in_words(input)?;
        }
        // Shrinking leads here.
        self.answer(&self.replay(Vec::new())?)?;
        Ok(None)
    }

    /// Stages that no input counts for, and versions that no input tells from the brief.
    fn unused_rules(&self, inputs: &[Input]) -> Result<Vec<String>, Problem> {
        let mut problems = Vec::new();
        for (position, stage) in self.stages().iter().enumerate() {
            if first(inputs, |input| Ok(self.stages_of(input)?.last() == Some(&position)))?
                .is_none()
            {
                problems.push(format!("No input counts for the stage `{}`.", stage.name));
            }
        }
        for version in self.versions() {
            let differs = |input: &Input| {
                Ok(self.ruling(&Form::default(), Some(version), input)? != self.answer(input)?)
            };
            if first(inputs, differs)?.is_none() {
                problems
                    .push(format!("The version `{}` always agrees with `reference`.", version.id));
            }
        }
        Ok(problems)
    }

    fn flaw_of(
        &self,
        form: &Form,
        model: &Model,
        others: &[Model],
        inputs: &[Input],
    ) -> Result<Option<String>, Problem> {
        let id = &model.id;
        let Some(exposing) = self.first_exposing(form, model, inputs)? else {
            return Ok(Some(format!(
                "No input exposes the fault `{id}`. Add an example on which it differs from `reference`, or let `generate` make one."
            )));
        };
        if let Ruling::Gives(answer) = self.predict(form, model, exposing)?
            && !self.manifest.admits(self.returns(form), &answer)
        {
            let (answer, kind) = (quoted(&answer), self.returns(form));
            return Err(self.script.mistake_in(
                model.answer,
                format!("`{id}` gives {answer}, which is not of type {kind}"),
            ));
        }
        for other in others.iter().filter(|other| other.id != *id) {
            let differs = |input: &Input| {
                self.refutes(form, model, &(input.clone(), self.predict(form, other, input)?))
            };
            if first(inputs, differs)?.is_none() {
                return Ok(Some(format!(
                    "No input tells the fault `{id}` from `{}`, so neither can be diagnosed.",
                    other.id
                )));
            }
        }
        Ok(model.hints.is_empty().then(|| format!("The fault `{id}` has no `hints`.")))
    }
}
