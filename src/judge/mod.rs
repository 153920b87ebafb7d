//! Checks a learner's solution against a kata. There is one way through: load the solution, probe
//! for how it is called, ask it the inputs, shrink what it fails, diagnose, and report.
//!
//! - A **route** is the way to the solution's entry, such as a method of a new object.
//! - A **reading** is where its answer is found and how that is understood, such as cents printed.
//! - A **candidate** is a route with a form, a reading and a version of the rules.
//! - An **attempt** is a candidate's result on the **probes**, which are a few easy inputs.
//! - The **examiner** asks one input, and what it has **seen** is the answer with its **mark**.
//! - The **exam** puts the inputs to a candidate. Its **counterexample** is the smallest one failed.

mod adapter;
mod behaviour;
mod counterexample;
mod diagnosis;
mod entry;
mod exam;
mod examiner;
mod folder;
mod guess;
mod paste;
mod probe;
mod qualify;
mod reading;
mod report;
mod second_opinion;
mod solution;
pub mod text;

use std::time::Duration;

pub use behaviour::{Behaviour, Direction};
pub use entry::{Entry, Part};
pub use guess::{Guess, GuessedCall, guess};
pub use reading::{AnswerSource, TYPE_FIELD, conform, key_for};
pub use report::{Report, Reveal, Verdict};
pub use solution::Location;

use crate::kata::{Kata, Unit};
use crate::problem::Problem;
use examiner::{Examiner, Seen};
use probe::{Attempt, Probe, Trust};
use solution::Failure;

/// What a user may settle about a check. A convention that is `None` is found by probing.
#[derive(Clone, Debug, Default)]
pub struct Options {
    pub seed: u64,
    /// For one case.
    pub timeout: Option<Duration>,
    /// Asks for the starter's exact form, which for some katas is Exercism's.
    pub strict: bool,
    pub call: Option<String>,
    /// The id of a form.
    pub input: Option<String>,
    pub answer: Option<AnswerSource>,
    pub unit: Option<Unit>,
    pub fill: Option<char>,
    /// Whether a file is never run as a program, which takes a process for each case.
    pub skips_scripts: bool,
}

/// What a solution is checked against, and how.
#[derive(Clone, Copy)]
pub struct Check<'a> {
    pub kata: &'a Kata,
    pub options: &'a Options,
    /// Is told what is going on.
    pub progress: &'a dyn Fn(&dyn Fn() -> String),
}

/// A solution that is loaded, and whose likeliest candidate has been found.
struct Probed<'a> {
    examiner: Examiner<'a>,
    probe: Probe,
    likeliest: Attempt,
    trust: Trust,
}

impl<'a> Check<'a> {
    /// An error is the verdict `unusable`.
    pub fn judge(self, location: &Location) -> Result<Report, Problem> {
        let (probed, file) = self.find(location)?;
        let report = probed.conclude()?;
        match file {
            Some(file) => file.vouch_for(report, self.kata),
            None => Ok(report),
        }
    }

    /// The solution, and its file if that had to be sought.
    fn find(
        self,
        location: &Location,
    ) -> Result<(Probed<'a>, Option<folder::ChosenFile>), Problem> {
        let adapter = self.options.call.is_none().then(|| adapter::of(location, self.kata));
        match (adapter.flatten(), location) {
            (Some((adapter, name)), _) => {
                Ok((self.probe(adapter)?, Some(folder::ChosenFile::alone(name))))
            }
            (None, Location::Folder(folder)) => {
                folder::search(self, folder).map(|(it, file)| (it, Some(file)))
            }
            (None, _) => Ok((self.probe(location.clone())?, None)),
        }
    }

    fn probe(self, location: Location) -> Result<Probed<'a>, Problem> {
        let mut examiner = Examiner::new(self, location)?;
        let mut probe = Probe::new(&examiner)?;
        let (likeliest, trust) = probe.choose(&mut examiner)?;
        Ok(Probed { examiner, probe, likeliest, trust })
    }
}

impl Probed<'_> {
    fn conclude(self) -> Result<Report, Problem> {
        let Self { mut examiner, mut probe, likeliest, trust } = self;
        let examiner = &mut examiner;
        let findings = exam::run(examiner, &likeliest)?;
        let (findings, notes) = second_opinion::seek(examiner, &mut probe, findings)?;
        let analysis = diagnosis::analyse(examiner, &findings)?;
        if findings.is_wrong() {
            probe::rule_out_guesses(
                &findings.attempt,
                analysis.diagnosis.is_some(),
                examiner.kata,
            )?;
        }

        let is_in_doubt = trust == Trust::IfDiagnosed && analysis.diagnosis.is_none()
            || probe.was_cut_short(&findings.attempt)
            || probe::is_of_a_helper(examiner, &findings.attempt.candidate.route);
        if findings.is_wrong() && is_in_doubt {
            return Err(probe::unusable(examiner, Some(&findings.attempt)));
        }
        // Beside words that bunkai cannot read, an empty answer may be one more of them.
        let is_no_answer = |it: &Seen| matches!(it.outcome, Err(Failure::Unreadable(_)));
        match findings.unclear_answer() {
            Some(seen)
                if findings.counterexample.as_ref().is_none_or(|it| is_no_answer(&it.seen)) =>
            {
                Err(probe::unclear(examiner, seen))
            }
            _ => Report::of(examiner, &findings, analysis, notes),
        }
    }
}

/// Reads `text` as a solution's output, in every bundled kata.
#[cfg(any(test, fuzzing))]
pub fn read_as_output(text: &str) -> Result<(), Problem> {
    for folder in crate::kata::Folder::catalogue() {
        let kata = Kata::load(folder, &crate::kata::Flags::new())?;
        let (input, answer) = kata.first_example()?;
        let responses = solution::responses_in(text, reading::answer_in(&kata.manifest.returns));
        for form in kata.forms(solution::Hints::default().as_json())?.iter().take(8) {
            let given = Vec::from_iter(&responses);
            let readings = reading::Reading::all_of(&kata, form, &given, &Options::default());
            for (reading, response) in readings.iter().zip(responses.iter().cycle()) {
                let _answer = reading.answer(&kata, form, &input, response)?;
                drop(reading.as_written(&answer, response, &crate::kata::Dialect::default()));
            }
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    #[test]
    fn no_output_of_a_solution_is_taken_for_a_mistake_of_the_kata() {
        for text in ["", "é1,é", "-9e99", r#"{"value":{"a/b":"€8"}}"#, "[[\"é\"],1]", "[null]"]
        {
            assert_eq!(super::read_as_output(text), Ok(()), "{text}");
        }
    }
}
