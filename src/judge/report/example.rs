//! An input that a solution failed, with its answer beside the right one.

use serde::Serialize;
use serde_json::Value;

use crate::judge::exam::Findings;
use crate::judge::examiner::{Examiner, Seen};
use crate::judge::paste;
use crate::kata::{Explanation, Input, Ruling, Type};
use crate::problem::Problem;

/// Answers longer than this stand in a table, and not in the sentence.
const LONGEST_ANSWER_IN_A_SENTENCE: usize = 60;

#[derive(Clone, Debug, Serialize)]
pub struct Example {
    pub input: Value,
    /// Null where there was no answer.
    pub got: Value,
    pub expected: Value,
    #[serde(flatten)]
    pub explanation: Explanation,
    pub properties: Vec<Property>,
    pub words: String,
    /// What it did instead of answering, to follow the word "it".
    pub error: Option<String>,
    /// The earlier calls that the fault needs.
    pub after: Vec<Value>,
    pub test: Option<String>,
    pub sentence: String,
    #[serde(skip)]
    pub after_in_words: Vec<String>,
    /// Whether `got` and `expected` are rows, to be drawn side by side.
    #[serde(skip)]
    pub is_drawn: bool,
}

#[derive(Clone, Debug, Serialize)]
pub struct Property {
    pub name: String,
    pub holds: bool,
}

impl Example {
    pub(super) fn of(
        examiner: &Examiner,
        findings: &Findings,
        seen: &Seen,
        earlier: &[Input],
    ) -> Result<Self, Problem> {
        let (kata, candidate) = (examiner.kata, &findings.attempt.candidate);
        let (input, kind) = (&seen.input, kata.returns(&candidate.form));
        let answer = seen.outcome.as_ref().ok();
        // The kata explains its own rules, in its own terms.
        let can_explain = candidate.form.has_the_katas_answers() && candidate.version.is_none();
        let explained =
            can_explain.then(|| kata.explain(answer.cloned().unwrap_or_default(), input));
        let properties = answer.filter(|_| can_explain).map(|it| kata.properties(it, input));
        let properties = properties.transpose()?.into_iter().flatten();
        let mut example = Self {
            input: input.as_json(),
            got: answer.map(|it| kind.shown(it)).unwrap_or_default(),
            expected: kind.shown(&seen.expected.as_json()),
            explanation: explained.transpose()?.unwrap_or_default(),
            properties: properties.map(|(name, holds)| Property { name, holds }).collect(),
            words: kata.in_words(input)?,
            error: seen.outcome.as_ref().err().map(ToString::to_string),
            after: earlier.iter().map(Input::as_json).collect(),
            test: paste::test(examiner, &findings.attempt, earlier, seen)?,
            sentence: String::new(),
            after_in_words: earlier.iter().map(|it| kata.in_words(it)).collect::<Result<_, _>>()?,
            is_drawn: *kind == Type::Lines && seen.expected != Ruling::Refuses,
        };
        let what = example.what_it_does(examiner, kind, seen.expected == Ruling::Refuses);
        example.sentence = format!("For {} it {what}.", example.words);
        Ok(example)
    }

    /// Answers that are too long for these words go into the table.
    fn what_it_does(&mut self, examiner: &Examiner, kind: &Type, must_refuse: bool) -> String {
        let (verb, noun) =
            (&examiner.kata.manifest.nouns.verb, &examiner.kata.manifest.nouns.answer);
        let [got, expected] = [&self.got, &self.expected].map(|it| kind.in_words(it));
        let is_long = got.len().max(expected.len()) > LONGEST_ANSWER_IN_A_SENTENCE;
        let is_shown = self.is_drawn || self.explanation.picture.is_some();
        match (&self.error, &self.explanation.words) {
            (None, _) if must_refuse => format!("{verb} {got}, but it should refuse that input"),
            (Some(error), _) if must_refuse => format!("{error}, but it should refuse that input"),
            (Some(error), _) if is_shown || is_long => error.clone(),
            (Some(error), _) => format!("{error}; the right {noun} is {expected}"),
            (None, Some(words)) => words.clone(),
            (None, None) if self.is_drawn => format!("draws the wrong {noun}"),
            (None, None) if is_long => {
                if self.explanation.table.is_empty() {
                    self.explanation.table =
                        vec![vec!["yours".into(), got], vec!["right".into(), expected]];
                }
                format!("{verb} the wrong {noun}")
            }
            (None, None) => format!("{verb} {got}, and the right {noun} is {expected}"),
        }
    }
}
