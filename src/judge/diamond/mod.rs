//! Print Diamond, as the judge sees it.

mod drawing;
mod properties;

use std::time::Duration;

use serde_json::{Value, json};

use super::exam::Findings;
use super::paste::{Expectation, Expected};
use super::report::{Comparison, Finding, Review};
use super::solution::{Failure, Response, Route};
use super::subject::{Case, Names, Purpose, Round, Subject};
use super::{AnswerSource, LetterCase, Options, faults};
use crate::diamond::{Diamond, Letter};
use crate::language::driver::{Driver, Exercism, RowsForm};
use drawing::Reading;

const PROBED_LETTERS: usize = 4;
const ALLOWANCE: Duration = Duration::from_secs(10);

pub struct Diamonds<'a> {
    options: &'a Options,
}

#[derive(Clone)]
pub struct Convention {
    letter_case: LetterCase,
    /// Whether it must be given the character to draw spaces as, after the letter.
    takes_fill: bool,
    reading: Reading,
    /// Its answer to the largest probe, whose form a test to paste follows.
    sample: Response,
    /// The form that `--strict` asks for. A command may give either.
    exercism_form: Option<RowsForm>,
}

fn right_rows(letter: Letter) -> Vec<String> {
    Diamond::new(letter).rows()
}

impl Case for Letter {
    type Answer = Vec<String>;

    fn size(&self) -> usize {
        self.index()
    }

    fn accepts(&self, rows: &Vec<String>) -> bool {
        *rows == right_rows(*self)
    }

    fn partial_credit(&self, rows: &Vec<String>) -> u32 {
        let has_the_letters =
            ['A', char::from(*self)].iter().all(|&it| rows.iter().any(|row| row.contains(it)));
        let held = properties::of(*self, rows).iter().filter(|property| property.holds).count();
        if has_the_letters { 1 + held as u32 } else { 0 }
    }

    fn in_words(&self) -> String {
        format!("the letter {self}")
    }

    fn as_json(&self) -> Value {
        self.to_string().into()
    }
}

impl<'a> Diamonds<'a> {
    pub fn new(options: &'a Options) -> Self {
        Self { options }
    }
}

impl Convention {
    /// The right diamond, with this solution's padding, fill and letter case.
    fn own_rows(&self, letter: Letter) -> Vec<String> {
        let lines = self.reading.lines(&self.sample).unwrap_or_default();
        let is_unpadded =
            lines.len() > 1 && lines.first().is_some_and(|tip| tip.ends_with(['A', 'a']));
        let is_lower_case = lines.iter().any(|line| line.contains('a'));
        let diamond = Diamond::new(letter);
        let rows = if is_unpadded { diamond.rows() } else { diamond.padded_rows() };
        let fill = self.reading.fills.first().unwrap_or(&' ').to_string();
        let own = |row: &String| if is_lower_case { row.to_lowercase() } else { row.clone() };
        rows.iter().map(|row| own(row).replace(' ', &fill)).collect()
    }
}

impl Subject for Diamonds<'_> {
    type Case = Letter;
    type Convention = Convention;

    const TASK: &'static str = "draws a diamond";
    const NAMES: Names = Names {
        usual: &[
            "diamond",
            "rows",
            "makediamond",
            "printdiamond",
            "getdiamond",
            "creatediamond",
            "print",
            "create",
            "make",
            "draw",
            "tos",
            "tostring",
        ],
        parts: &["diam", "print", "draw", "render", "gen", "build"],
        helpers: &["half", "top", "upper", "lower", "bottom", "mirror", "letters", "space", "pad"],
    };

    fn exercism_name(exercism: &Exercism) -> &str {
        &exercism.diamond
    }

    fn probes(&self) -> Vec<Letter> {
        Letter::capitals().take(PROBED_LETTERS).collect()
    }

    fn guesses(&self, route: &Route, driver: Option<&Driver>, _: &[&str]) -> Vec<Convention> {
        let pinned = self.options.letter_case.or(self.options.strict.then_some(LetterCase::Upper));
        let takes_fill = route.receiver().is_some_and(|receiver| !receiver.takes(1));
        let fits = route.receiver().is_none_or(|receiver| receiver.takes(1) || receiver.takes(2));
        let cases = [LetterCase::Upper, LetterCase::Lower].into_iter();
        let guess = |letter_case| Convention {
            letter_case,
            takes_fill,
            reading: Reading::plain(),
            sample: Response::default(),
            exercism_form: driver.map(|driver| driver.exercism().rows),
        };
        cases.filter(|&case| fits && pinned.is_none_or(|it| it == case)).map(guess).collect()
    }

    fn is_usual(&self, convention: &Convention) -> bool {
        !convention.takes_fill
    }

    fn readings(&self, guess: &Convention, responses: &[&Response]) -> Vec<Convention> {
        let mut readings = Reading::all_of(responses, self.options.fill);
        readings.retain(|it| self.options.allows_answer(AnswerSource::of(it.pointer.as_deref())));
        let convention = |reading: Reading| {
            let sample =
                responses.iter().rfind(|it| reading.rows(it).is_some_and(|rows| !rows.is_empty()));
            Convention {
                sample: sample.copied().cloned().unwrap_or_default(),
                reading,
                ..guess.clone()
            }
        };
        readings.into_iter().map(convention).collect()
    }

    fn arguments(&self, convention: &Convention, letter: &Letter) -> Vec<Value> {
        let letter = match convention.letter_case {
            LetterCase::Upper => letter.to_string(),
            LetterCase::Lower => letter.to_string().to_lowercase(),
        };
        [json!(letter)].into_iter().chain(convention.takes_fill.then(|| json!(" "))).collect()
    }

    fn answer_in(line: &str) -> Option<Value> {
        serde_json::from_str(line)
            .ok()
            .filter(|value: &Value| !value.is_number() && !value.is_boolean())
    }

    fn read(
        &self,
        convention: &Convention,
        _: &Letter,
        response: &Response,
    ) -> Result<Vec<String>, Failure> {
        convention.reading.rows(response).ok_or_else(|| Failure::not_a("diamond", response))
    }

    fn departure(
        &self,
        convention: &Convention,
        letter: &Letter,
        response: &Response,
    ) -> Option<String> {
        let rows = Diamond::new(*letter).padded_rows();
        let (list, text) = (json!(rows), json!(rows.join("\n") + "\n"));
        let given = response.as_json();
        let wanted = match convention.exercism_form {
            Some(RowsForm::List) => list,
            None if given.is_array() => list,
            _ => text,
        };
        (given != wanted).then(|| format!("gave {given}, and Exercism asks for {wanted}"))
    }

    fn rounds(&self, sparing: bool) -> Vec<Round<Letter>> {
        // A second pass, backwards, meets whatever the first left behind.
        let again = if sparing { Vec::new() } else { Letter::capitals().rev().collect() };
        vec![
            Round {
                cases: Letter::capitals().collect(),
                allowance: ALLOWANCE,
                purpose: Purpose::Coverage,
            },
            Round { cases: again, allowance: ALLOWANCE / 5, purpose: Purpose::Luck },
        ]
    }

    fn follow_ups(&self, _: &Letter) -> Vec<Letter> {
        Letter::capitals().collect()
    }

    fn describe(&self, convention: &Convention) -> Vec<Finding> {
        let is_lower = convention.letter_case == LetterCase::Lower;
        let doubt = (is_lower && self.options.letter_case.is_none())
            .then(|| "It does better with small letters than with capitals. `--case upper` insists on those.".to_owned());
        let letter =
            Finding::new(if is_lower { "a small letter" } else { "a capital letter" }, "--case");
        let source = AnswerSource::of(convention.reading.pointer.as_deref()).in_words();
        let fills = convention
            .reading
            .fills
            .iter()
            .map(|fill| Finding::new(format!("`{fill}` for a space"), "--fill"));
        [Finding { doubt, ..letter }, Finding::new(format!("rows {source}"), "--answer")]
            .into_iter()
            .chain(fills)
            .collect()
    }

    fn compare(&self, letter: &Letter, got: Option<&Vec<String>>) -> Comparison {
        let properties = got.map(|rows| properties::of(*letter, rows)).unwrap_or_default();
        Comparison::Diamond { got: got.cloned(), expected: right_rows(*letter), properties }
    }

    fn expectation(&self, convention: &Convention, letter: &Letter) -> Option<Expectation> {
        let rows = convention.own_rows(*letter);
        let pointer = convention.reading.pointer.clone();
        let sample =
            pointer.as_ref().map(|it| convention.sample.value.pointer(it).unwrap_or(&Value::Null));
        let value = match sample {
            Some(Value::String(text)) if text.ends_with('\n') => json!(rows.join("\n") + "\n"),
            Some(Value::String(_)) | None => json!(rows.join("\n")),
            Some(Value::Null) if convention.exercism_form == Some(RowsForm::String) => {
                json!(rows.join("\n") + "\n")
            }
            Some(_) => json!(rows),
        };
        let name = format!("the diamond for {letter}").to_lowercase();
        Some(Expectation { name, pointer, value: Expected::Exactly(value) })
    }

    fn review(&self, findings: &Findings<Letter>) -> Review {
        let last = findings.seen.iter().map(|seen| seen.case).max();
        let range = last.map(|last| format!("every letter from A to {last}")).unwrap_or_default();
        let answers: Vec<_> =
            findings.seen.iter().map(|it| (it.case, it.outcome.clone().ok())).collect();
        let diagnosis =
            findings.counterexample.as_ref().and_then(|_| faults::diamond::diagnose(&answers));
        Review { range, diagnosis, ..Review::default() }
    }
}
