//! The trial with the right answers, and what is wrong with the tests that fail it.

use indexmap::IndexMap;

use super::calls::Question;
use super::expectations::{self, InvalidTest};
use super::lab::{Lab, cannot_answer};
use super::trial::Trial;
use crate::judge::Entry;
use crate::kata::{Input, shortened};
use crate::problem::Problem;
use crate::words::count;

const ANSWERS_COMPARED: usize = 30;

pub struct Baseline {
    pub trial: Trial,
    /// What the tests ask, each once.
    pub questions: IndexMap<Input, Question>,
    pub invalid_tests: Vec<InvalidTest>,
    /// The tests that fail for no reason that bunkai can show.
    pub red: Vec<String>,
    /// Whether bunkai can call the entry as the tests do, and so can write one like them.
    pub can_be_called: bool,
}

impl Baseline {
    pub fn establish(lab: &mut Lab) -> Result<Self, Problem> {
        let first = lab.first_trial()?;
        vet(lab, &first)?;
        let trial = in_the_tests_conventions(lab, first)?;
        if let Some(why) = &trial.log.misfit {
            return Err(cannot_answer(why));
        }
        let invalid_tests = expectations::explain(lab, &trial)?;
        let trial = if lab.allowances.spellings.is_empty() { trial } else { lab.right_trial()? };
        let is_explained = |test: &&str| invalid_tests.iter().any(|it| it.test == *test);
        let red = trial
            .failed_tests()
            .into_iter()
            .filter(|it| !is_explained(it))
            .map(String::from)
            .collect();
        let questions = trial.questions();
        let can_be_called = gets_the_same_answers(&mut lab.reader.entry, &questions)?;
        let baseline = Self { questions, trial, invalid_tests, red, can_be_called };
        baseline.vet_the_failures(lab).map(|()| baseline)
    }

    /// Where most tests fail, bunkai has more likely misread them than found them all wrong.
    fn vet_the_failures(&self, lab: &Lab) -> Result<(), Problem> {
        let passed = self.trial.run.reading.counts.map_or(0, |it| it.passed as usize);
        let proven = self
            .invalid_tests
            .iter()
            .filter(|it| it.is_the_solutions_too || lab.reader.entry.is_convincing());
        let named = self.trial.failed_tests().len();
        let failed =
            if named == 0 { self.trial.failures() } else { named.saturating_sub(proven.count()) };
        if failed <= passed {
            return Ok(());
        }
        Err(Problem::new(format!(
            "{} even with the right answers, so bunkai may have misunderstood them:\n{}",
            if failed == 1 { "1 test fails".to_owned() } else { format!("{failed} tests fail") },
            self.trial.excerpt()
        ))
        .help(format!("see that they test {}, by the rules of this kata", lab.reader.route())))
    }
}

/// A solution that seems poor may only lack what the tests give its constructor.
fn gets_the_same_answers(
    entry: &mut Entry,
    questions: &IndexMap<Input, Question>,
) -> Result<bool, Problem> {
    if entry.is_convincing() {
        return Ok(!entry.is_watched());
    }
    for question in questions.values().filter(|it| !it.is_disputed()).take(ANSWERS_COMPARED) {
        if entry.ask(&question.input)? != question.own {
            return Ok(false);
        }
    }
    Ok(true)
}

fn vet(lab: &Lab, trial: &Trial) -> Result<(), Problem> {
    let route = lab.reader.route();
    trial.vet()?;
    if !trial.reached_the_entry() {
        let skipped = trial.run.reading.counts.map_or(0, |it| it.skipped as usize);
        let clue = match skipped {
            _ if trial.failures() > 0 => format!(":\n{}", trial.excerpt()),
            0 => String::new(),
            _ => format!(", but the runner skipped {}", count(skipped, "test")),
        };
        return Err(Problem::new(format!(
            "no test calls the solution's entry, which is {route}{clue}"
        ))
        .help("write a test that calls it, or name the entry that the tests use with `--call`"));
    }
    if !trial.is_understood() || lab.reader.picks() && !trial.log.unsure.is_empty() {
        let example = trial.log.foreign.first().map(|it| format!(", such as {}", shortened(it)));
        let calls = count(trial.log.unread().max(1), "call");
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
    // Tests also pass where bunkai no longer understands their calls, and so leaves them alone.
    let trouble = |it: &Trial| (it.log.misfit.is_some() || !it.is_understood(), it.failures());
    let mut chosen = lab.reader.entry.conventions();
    for result in lab.reader.entry.usual_results()? {
        if trouble(&best) == (false, 0) {
            break;
        }
        lab.reader.entry.assume(&result)?;
        lab.reader.forget();
        let trial = lab.right_trial()?;
        if trouble(&trial) < trouble(&best) {
            (best, chosen) = (trial, lab.reader.entry.conventions());
        }
    }
    lab.reader.entry.restore(chosen);
    lab.reader.forget();
    let is_left_open = |(_, it): &(String, Question)| it.is_open && it.is_disputed();
    if trouble(&best) > (false, 0) && best.log.questions.iter().any(is_left_open) {
        lab.allowances.is_lenient = true;
        let trial = lab.right_trial()?;
        lab.allowances.is_lenient = trouble(&trial) < trouble(&best);
        best = if lab.allowances.is_lenient { trial } else { best };
    }
    Ok(best)
}
