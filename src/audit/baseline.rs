//! The trial with the right answers, and what is wrong with the tests that fail it.

use indexmap::IndexMap;

use super::expectations::{self, Mistake};
use super::hearing::Question;
use super::lab::{Answer, Lab, Trial};
use crate::kata::{Input, shortened};
use crate::language::Light;
use crate::problem::Problem;
use crate::words::count;

const LINES_OF_OUTPUT_SHOWN: usize = 15;
/// The share of the calls, in percent, that may be no inputs of the kata.
const MOST_FOREIGN: usize = 30;

pub struct Baseline {
    pub trial: Trial,
    /// What the tests ask, each once.
    pub questions: IndexMap<Input, Question>,
    pub mistakes: Vec<Mistake>,
    /// The tests that fail for no reason that bunkai can show.
    pub red: Vec<String>,
}

impl Baseline {
    pub fn establish(lab: &mut Lab) -> Result<Self, Problem> {
        let first = with_right_answers(lab)?;
        vet(lab, &first)?;
        let trial = in_the_tests_conventions(lab, first)?;
        if let Some(why) = &trial.log.misfit {
            return Err(cannot_answer(why));
        }
        let mistakes = expectations::explain(lab, &trial)?;
        let trial = if lab.spellings.is_empty() { trial } else { with_right_answers(lab)? };
        let is_explained = |test: &&str| mistakes.iter().any(|it| it.test == *test);
        let red = trial
            .failed_tests()
            .into_iter()
            .filter(|it| !is_explained(it))
            .map(String::from)
            .collect();
        let baseline = Self { questions: questions_of(&trial), trial, mistakes, red };
        baseline.vet_the_failures(lab).map(|()| baseline)
    }

    /// Where most tests fail, bunkai has more likely misread them than found them all wrong.
    fn vet_the_failures(&self, lab: &Lab) -> Result<(), Problem> {
        let passed = self.trial.run.reading.counts.map_or(0, |it| it.passed as usize);
        let proven = self
            .mistakes
            .iter()
            .filter(|it| it.is_the_solutions_too || lab.hearing.entry.is_convincing());
        let failed = self.trial.failures().saturating_sub(proven.count());
        if failed <= passed {
            return Ok(());
        }
        Err(Problem::new(format!(
            "{} even with the right answers, so bunkai may have misunderstood them:\n{}",
            if failed == 1 { "1 test fails".to_owned() } else { format!("{failed} tests fail") },
            end_of_output(&self.trial)
        ))
        .help(format!(
            "see that they test {}, by the rules of this kata",
            lab.hearing.entry.route()
        )))
    }
}

pub fn questions_of(trial: &Trial) -> IndexMap<Input, Question> {
    trial.log.questions.iter().map(|(_, it)| (it.input.clone(), it.clone())).collect()
}

pub fn cannot_answer(why: &str) -> Problem {
    Problem::new(format!("bunkai cannot answer in the solution's place: {why}"))
        .help("let the entry return a plain number, text or list")
}

fn with_right_answers(lab: &mut Lab) -> Result<Trial, Problem> {
    lab.trial("with the right answers", &|_, _| Ok(Answer::Right))
}

fn vet(lab: &Lab, trial: &Trial) -> Result<(), Problem> {
    let (route, reading) = (lab.hearing.entry.route(), &trial.run.reading);
    if reading.light == Light::Amber {
        return Err(Problem::new(format!(
            "the tests did not run: {reading}\n{}",
            end_of_output(trial)
        ))
        .help("get them to run first; if this is not their command, put that after `--`"));
    } else if !trial.reached_the_entry() {
        let failures = (trial.failures() > 0).then(|| format!(":\n{}", end_of_output(trial)));
        let failures = failures.unwrap_or_default();
        return Err(Problem::new(format!(
            "no test calls the solution's entry, which is {route}{failures}"
        ))
        .help("write a test that calls it, or name the entry that the tests use with `--call`"));
    }
    let (read, unread) = (questions_of(trial).len(), trial.log.foreign.len());
    if read == 0 || unread * 100 > (read + unread) * MOST_FOREIGN {
        let example = trial.log.foreign.first().map(|it| format!(", such as {}", shortened(it)));
        let calls = count(unread.max(trial.log.unsure.len()).max(1), "call");
        return Err(Problem::new(format!(
            "bunkai cannot read {calls} to {route} as this kata's inputs{}",
            example.unwrap_or_default()
        ))
        .help(
            "`bunkai check` shows how it calls the solution; let the tests call it in that way",
        ));
    }
    Ok(())
}

/// Tests may fail only because they follow conventions that the solution does not show yet, or
/// rules of its own for what the kata leaves open. The trial with the fewest failures counts.
fn in_the_tests_conventions(lab: &mut Lab, mut best: Trial) -> Result<Trial, Problem> {
    let demerit = |it: &Trial| (it.log.misfit.is_some(), it.failures());
    let mut chosen = lab.hearing.entry.conventions();
    for result in lab.hearing.entry.usual_results()? {
        if demerit(&best) == (false, 0) {
            break;
        }
        lab.hearing.entry.assume(&result)?;
        let trial = with_right_answers(lab)?;
        if demerit(&trial) < demerit(&best) {
            (best, chosen) = (trial, lab.hearing.entry.conventions());
        }
    }
    lab.hearing.entry.restore(chosen);
    let is_left_open = |(_, it): &(String, Question)| it.is_open && it.is_disputed();
    if demerit(&best) > (false, 0) && best.log.questions.iter().any(is_left_open) {
        lab.is_lenient = true;
        let trial = with_right_answers(lab)?;
        lab.is_lenient = demerit(&trial) < demerit(&best) && !trial.log.questions.is_empty();
        best = if lab.is_lenient { trial } else { best };
    }
    Ok(best)
}

fn end_of_output(trial: &Trial) -> String {
    let lines = Vec::from_iter(trial.run.output.lines().filter(|line| !line.trim().is_empty()));
    let first_error = lines.iter().position(|it| it.to_lowercase().contains("error"));
    let start =
        first_error.unwrap_or(usize::MAX).min(lines.len().saturating_sub(LINES_OF_OUTPUT_SHOWN));
    Vec::from_iter(lines[start..].iter().take(LINES_OF_OUTPUT_SHOWN).map(|it| shortened(it)))
        .join("\n")
}
