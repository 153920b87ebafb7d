//! An entry that is found by probing, so that bunkai can call it.

use std::path::Path;

use serde_json::json;

use super::Entry;
use crate::judge::examiner::{Examiner, Mark, Patience};
use crate::judge::probe::Attempt;
use crate::judge::reading::Reading;
use crate::judge::solution::Response;
use crate::judge::{Check, Location, Probed, adapter, exam, folder, second_opinion};
use crate::kata::Ruling;
use crate::problem::Problem;

const INSTEAD_OF_AN_ADAPTER: &str = "let a function return the right answer to several different tests, so that bunkai can learn from them how to call it";

impl<'a> Check<'a> {
    /// The entry in `file`, or else the one that is found in `project`. An adapter is passed over,
    /// since no test calls one.
    pub fn entry(self, project: &Path, file: Option<&Path>) -> Result<Entry<'a>, Problem> {
        let within = Some(project.to_owned());
        let probed = match file {
            Some(file) => self.probe(Location::File { path: project.join(file), within }),
            None => folder::search(self, project).map(|(probed, _)| probed),
        };
        let Probed { mut examiner, mut probe, likeliest: mut attempt, .. } =
            probed.map_err(|problem| self.without_an_adapter(problem))?;
        let mut is_right = None;
        if !is_beyond_doubt(&mut examiner, &attempt)? {
            let findings = exam::run(&mut examiner, &attempt)?;
            let (findings, _) = second_opinion::seek(&mut examiner, &mut probe, findings)?;
            (is_right, attempt) = (Some(findings.are_good()), findings.attempt);
        }
        see_through_a_stub(&mut examiner, &mut attempt)?;
        let mut entry = Entry {
            check: self,
            inputs: examiner.inputs.clone(),
            dialect: examiner.dialect.clone(),
            examiner: Some(examiner),
            attempt,
            is_right,
            field: None,
        };
        entry.field = entry.field_behind_the_text()?;
        Ok(entry)
    }

    fn without_an_adapter(self, problem: Problem) -> Problem {
        let advice = adapter::advice(self.kata);
        let help = problem.help.map(|it| it.replace(&advice, INSTEAD_OF_AN_ADAPTER));
        Problem { help, ..problem }
    }
}

impl Entry<'_> {
    fn field_behind_the_text(&self) -> Result<Option<Reading>, Problem> {
        let reading = &self.attempt.candidate.reading;
        let sample = self.attempt.sample.as_ref();
        let Some((input, response)) =
            sample.filter(|_| reading.pointer.is_some() && !reading.can_be_swapped())
        else {
            return Ok(None);
        };
        let answer = reading.answer(self.check.kata, self.form(), input, response)?;
        let answer = answer.map_or(Ruling::Silent, Ruling::Gives);
        let readings = self.readings_that_give(&answer, input, response)?;
        Ok(readings.into_iter().find(Reading::can_be_swapped))
    }
}

/// Whether the examples show that no other entry, form or version of the rules would suit better.
fn is_beyond_doubt(examiner: &mut Examiner, attempt: &Attempt) -> Result<bool, Problem> {
    let (kata, inputs) = (examiner.kata, examiner.inputs.clone());
    if !attempt.is_perfect() || !kata.versions().is_empty() {
        return Ok(false);
    }
    for input in &inputs.examples {
        let is_optional = !kata.optional_stages_of(input)?.is_empty();
        if !is_optional
            && examiner.ask(&attempt.candidate, input, Patience::Usual)?.mark != Mark::Right
        {
            return Ok(false);
        }
    }
    Ok(true)
}

/// A constant earns most in whichever form it happens to suit, which says nothing of its author.
fn see_through_a_stub(examiner: &mut Examiner, attempt: &mut Attempt) -> Result<(), Problem> {
    let (kata, route) = (examiner.kata, attempt.candidate.route.clone());
    let is_constant = attempt.failure().is_some() || attempt.constant_answer().is_some();
    let usual = kata.forms(examiner.solution.hints.as_json())?.into_iter().next();
    let usual =
        usual.filter(|it| is_constant && route.plays(&it.methods) && kata.needs_inspection(it));
    let (Some(form), (input, _)) = (usual, kata.first_example()?) else { return Ok(()) };
    let Some(spelling) = kata.spell(&form, &input)?.filter(|it| route.takes(it)) else {
        return Ok(());
    };
    if let Ok(Response { value: state, .. }) =
        examiner.call((&route, &form), (&input, &spelling), Patience::Usual)?
        && !state["(value)"].is_null()
    {
        // The answer has the argument's type, so the argument shows how one is spelt.
        let value = json!({ "(value)": state["(arguments)"][0] });
        attempt.sample = Some((input, Response { value, ..Response::default() }));
        attempt.candidate.reading.pointer = Some("/(value)".to_owned());
        attempt.candidate.form = form.into();
    }
    Ok(())
}
