//! What an audit found. One value feeds the text, the JSON and the review.

use std::fmt;

use indexmap::IndexSet;
use serde::Serialize;
use serde_json::Value;

use super::advice::Advice;
use super::baseline::Baseline;
use super::elimination::Fate;
use super::inputs_by_test::InputsByTest;
use super::lab::Lab;
use super::mutants::Mutants;
use crate::judge::Reveal;
use crate::kata::{Evidence, Ruling, quoted, shortened};
use crate::language::SourceFile;
use crate::problem::Problem;
use crate::words::count;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    Thorough,
    Weak,
    Invalid,
    Unusable,
}

#[derive(Clone, Debug, Serialize)]
pub struct Report {
    pub verdict: Verdict,
    /// `None` if the runner gave no count.
    pub tests: Option<u32>,
    pub faults: Score,
    pub caught: Vec<String>,
    pub missed: Vec<Missed>,
    pub slips: Slips,
    pub invalid: Vec<Invalid>,
    /// The tests that were left out, because they fail whatever the entry answers.
    pub red: Vec<String>,
    pub doubts: Vec<String>,
    pub entry: String,
    pub runs: usize,
    pub reveal: Reveal,
    #[serde(skip)]
    pub(super) is_aimed_elsewhere: bool,
    /// The calls that seem to be inputs, and that bunkai could not answer.
    #[serde(skip)]
    pub(super) unsure: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Score {
    pub caught: usize,
    pub missed: usize,
}

#[derive(Clone, Debug, Serialize)]
pub struct Slips {
    #[serde(flatten)]
    pub score: Score,
    /// What catches them, beside the tests for the faults.
    pub add: Vec<Addition>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Missed {
    pub fault: Option<String>,
    /// What a solution with the fault does, to follow the word "it".
    pub behaviour: Option<String>,
    pub hint: Option<String>,
    #[serde(flatten)]
    pub add: Addition,
    #[serde(skip)]
    hints: Vec<String>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Addition {
    pub input: Value,
    pub words: String,
    pub expected: Value,
    pub test: Option<String>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Invalid {
    pub test: String,
    pub input: Value,
    pub words: String,
    /// The right answer.
    pub expected: Value,
    /// The wrong one, with which the test passes.
    pub accepts: Value,
}

impl Report {
    pub(super) fn of(
        lab: &Lab,
        baseline: &Baseline,
        tests: &InputsByTest,
        mutants: &Mutants,
        fates: &[Fate],
    ) -> Result<Self, Problem> {
        let with = |wanted| {
            mutants.all.iter().zip(fates).filter(move |(_, it)| **it == wanted).map(|it| it.0)
        };
        let advice = Advice::about(with(Fate::Missed), mutants, &lab.reader, baseline)?;
        let verdict = verdict(lab, baseline, &advice)?;
        let sources = SourceFile::all_in(&lab.rig.copies.untouched)?;
        let mut writer = lab.reader.entry.writer(sources.iter().map(|it| &it.text));
        let mut addition = |(input, right): &Evidence| -> Result<Addition, Problem> {
            let (words, test) = (
                lab.reader.kata.in_words(input)?,
                writer.test(input)?.filter(|_| baseline.can_be_called),
            );
            Ok(Addition { input: input.as_json(), words, expected: shown(lab, right), test })
        };
        let mut missed = Vec::new();
        for (mutant, case) in &advice.faults {
            let model = mutant.model.clone();
            let (fault, behaviour, hints) = (Some(model.id), Some(model.does), model.hints);
            missed.push(Missed { fault, behaviour, hint: None, add: addition(case)?, hints });
        }
        let missed_ids = IndexSet::<&String>::from_iter(missed.iter().flat_map(|it| &it.fault));
        let caught = with(Fate::Caught).filter(|it| !it.is_a_slip).map(|it| &it.model.id);
        let caught =
            IndexSet::<String>::from_iter(caught.filter(|it| !missed_ids.contains(it)).cloned());
        let slips_caught = with(Fate::Caught).filter(|it| it.is_a_slip).count();
        let invalid = baseline.invalid_tests.iter().map(|it| {
            Ok(Invalid {
                test: it.test.clone(),
                input: it.question.input.as_json(),
                words: lab.reader.kata.in_words(&it.question.input)?,
                expected: shown(lab, &it.question.right),
                accepts: shown(lab, &it.accepted),
            })
        });
        Ok(Self {
            verdict,
            tests: baseline.trial.size(),
            faults: Score { caught: caught.len(), missed: missed_ids.len() },
            caught: caught.into_iter().collect(),
            missed,
            slips: Slips {
                score: Score { caught: slips_caught, missed: advice.slips_missed },
                add: advice.for_slips.iter().map(|it| addition(it)).collect::<Result<_, _>>()?,
            },
            invalid: invalid.collect::<Result<_, Problem>>()?,
            red: baseline.red.clone(),
            doubts: doubts(lab, baseline, tests.aside, &advice),
            entry: lab.reader.route(),
            runs: lab.rig.runs,
            reveal: Reveal::Cure,
            is_aimed_elsewhere: baseline.trial.is_aimed_elsewhere(),
            unsure: baseline.trial.log.unsure.len(),
        })
    }

    /// Without what lies above this level.
    #[must_use]
    pub fn revealing(mut self, reveal: Reveal) -> Self {
        for missed in &mut self.missed {
            missed.hint = match reveal {
                Reveal::Nudge => missed.hints.first().cloned(),
                Reveal::Cure => missed.hints.last().cloned(),
                _ => None,
            };
            if reveal < Reveal::Diagnosis {
                (missed.fault, missed.behaviour) = (None, None);
            }
        }
        if reveal < Reveal::Diagnosis {
            self.caught.clear();
        }
        if reveal < Reveal::Example {
            (self.missed, self.invalid, self.slips.add) = Default::default();
        }
        Self { reveal, ..self }
    }
}

fn verdict(lab: &Lab, baseline: &Baseline, advice: &Advice) -> Result<Verdict, Problem> {
    let log = &baseline.trial.log;
    match log.unanswered().next() {
        _ if !baseline.invalid_tests.is_empty() => Ok(Verdict::Invalid),
        _ if !advice.faults.is_empty() || advice.slips_missed > 0 => Ok(Verdict::Weak),
        // Of a watched entry, bunkai cannot tell whether that answer is a mistake which the test shares.
        Some(input)
            if advice.unproven > 0 || lab.reader.entry.is_watched() && !log.unsure.is_empty() =>
        {
            Err(Problem::new(format!(
                "a test seems to ask about {}, but the solution answers it as something else",
                lab.reader.kata.in_words(input)?
            ))
            .help(
                "`bunkai check` shows how it calls the solution; let the tests call it in that way",
            ))
        }
        _ => Ok(Verdict::Thorough),
    }
}

fn doubts(lab: &Lab, baseline: &Baseline, aside: Option<usize>, advice: &Advice) -> Vec<String> {
    let log = &baseline.trial.log;
    let unread = log.unread();
    let unread = (unread > 0).then(|| {
        let example = log.foreign.first().map(|it| format!(", such as {}", shortened(it)));
        let (calls, example) = (count(unread, "call"), example.unwrap_or_default());
        format!("Your own code answered {calls} that bunkai could not read as this kata's inputs{example}.")
    });
    let illegal = log.illegal.first().map(|first| {
        let (inputs, example) = (count(log.illegal.len(), "input"), quoted(&first.as_json()));
        format!("The tests give {inputs} that the kata's rules do not allow, such as {example}.")
    });
    let undecided = (advice.unproven > 0).then(|| {
        let solutions = count(advice.unproven, "wrong solution");
        format!("The counts leave out {solutions} that only a call which bunkai could not answer might catch.")
    });
    let version = lab
        .reader
        .entry
        .version()
        .map(|it| format!("The solution {}, and the tests are held to that.", it.does));
    let lenient = lab.allowances.is_lenient.then(|| {
        "Where the kata leaves a choice, the tests are held to your solution's.".to_owned()
    });
    let whole = (lab.allowances.is_whole && !baseline.red.is_empty()).then(|| {
        "The entry's type holds only whole numbers, so a test that expects a fraction cannot pass.".to_owned()
    });
    let aside = aside.filter(|it| *it > 0).zip(baseline.trial.size()).map(|(aside, tests)| {
        format!(
            "The entry's answer makes no difference to {aside} of your {}. Those get no credit, \
             whatever they would catch in other code.",
            count(tests, "test")
        )
    });
    let elsewhere = baseline.trial.is_aimed_elsewhere().then(|| {
        "Few tests call this entry. To audit another, name its file or give `--call`.".to_owned()
    });
    let uncalled = (!baseline.can_be_called).then(|| {
        "bunkai cannot call the entry as your tests do, so it gives no code to paste.".to_owned()
    });
    [
        lab.rig.commands.note(),
        uncalled,
        unread,
        illegal,
        undecided,
        version,
        lenient,
        whole,
        aside,
        elsewhere,
    ]
    .into_iter()
    .flatten()
    .collect()
}

fn shown(lab: &Lab, ruling: &Ruling) -> Value {
    lab.reader.kata.returns(lab.reader.entry.form()).shown(&ruling.as_json())
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["thorough", "weak", "invalid", "unusable"][*self as usize])
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} of {}", self.caught, self.caught + self.missed)
    }
}
