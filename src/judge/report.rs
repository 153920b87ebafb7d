//! The outcome of a check: one value for the text, the JSON and the record of a practice session.

use std::fmt;

use serde::{Deserialize, Serialize, Serializer};
use serde_json::Value;

use super::faults::Diagnosis;
use super::solution::Resource;
use crate::grid::Grid;
use crate::words;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    Right,
    Slow,
    Wrong,
    Unusable,
}

#[derive(Clone, Debug, Serialize)]
pub struct Report {
    pub verdict: Verdict,
    /// The number of different cases that were asked.
    pub cases: usize,
    #[serde(flatten)]
    pub review: Review,
    /// The empty basket only if nothing else fails.
    pub counterexample: Option<Example>,
    pub empty_basket: Option<Example>,
    pub limit: Option<Limit>,
    pub conventions: Vec<Finding>,
    /// Sentences, each naming the flag or the change that would settle it.
    pub doubts: Vec<String>,
}

/// What a kata makes of all the answers together.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Review {
    /// Which cases were asked, to follow their number.
    pub range: String,
    #[serde(serialize_with = "id_of")]
    pub diagnosis: Option<Diagnosis>,
    pub observations: Vec<Observation>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub moves: Option<MoveCount>,
}

/// A solver of grids against the shortest solutions.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct MoveCount {
    pub made: usize,
    pub shortest: usize,
    pub grids_solved_shortest: usize,
}

#[derive(Clone, Debug, Serialize)]
pub struct Observation {
    pub id: &'static str,
    pub words: String,
}

/// One thing that probing found out, and the flag that would have said it.
#[derive(Clone, Debug, Serialize)]
pub struct Finding {
    pub words: String,
    pub flag: &'static str,
    #[serde(skip)]
    pub doubt: Option<String>,
}

/// Where a solution ran out.
#[derive(Clone, Debug, Serialize)]
pub struct Limit {
    pub resource: Resource,
    pub size: usize,
    pub words: String,
}

/// A case that was failed.
#[derive(Clone, Debug, Serialize)]
pub struct Example {
    pub input: Value,
    #[serde(flatten)]
    pub comparison: Comparison,
    pub words: String,
    /// What it did instead of answering, to follow the word "it".
    pub error: Option<String>,
    /// The earlier calls that the fault needs.
    pub after: Vec<Value>,
    #[serde(skip)]
    pub after_in_words: Vec<String>,
    pub test: Option<String>,
}

/// The answer beside the right one. `got` is `None` when there was no answer.
#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
pub enum Comparison {
    Price {
        got: Option<String>,
        expected: String,
        grouping: Vec<PricedSet>,
    },
    Diamond {
        got: Option<Vec<String>>,
        expected: Vec<String>,
        properties: Vec<Property>,
    },
    Moves {
        got: Option<Vec<String>>,
        expected: Vec<String>,
        /// What is wrong with the moves, as a sentence.
        fault: Option<String>,
        #[serde(skip)]
        start: Box<Grid>,
    },
}

#[derive(Clone, Debug, Serialize)]
pub struct PricedSet {
    pub titles: Vec<u8>,
    pub times: u64,
    pub price: String,
}

#[derive(Clone, Debug, Serialize)]
pub struct Property {
    pub name: &'static str,
    pub holds: bool,
}

impl Report {
    /// The verdict and its ground, in plain sentences.
    pub fn summary(&self) -> String {
        let diagnosis = self.review.diagnosis.as_ref().map(|it| format!(" It {}.", it.behaviour));
        self.ground() + &diagnosis.unwrap_or_default()
    }

    /// Why the verdict is what it is, as a sentence.
    pub fn ground(&self) -> String {
        let cases = words::count(self.cases, "case");
        match (&self.counterexample, &self.limit) {
            (Some(example), _) => example.sentence(),
            (None, Some(Limit { resource, words, .. })) => {
                format!(
                    "It is right in the {cases} that it finished, but ran out of {resource} at {words}."
                )
            }
            (None, None) => format!("No counterexample in {cases}: {}.", self.review.range),
        }
    }
}

impl Example {
    pub fn sentence(&self) -> String {
        let what = match (&self.error, &self.comparison) {
            (Some(error), Comparison::Price { expected, .. }) => {
                format!("{error}; the right price is {expected}")
            }
            (Some(error), _) => error.clone(),
            (None, Comparison::Price { got, expected, .. }) => {
                format!(
                    "charges {}, and the right price is {expected}",
                    got.as_deref().unwrap_or("?")
                )
            }
            (None, Comparison::Diamond { .. }) => "draws the wrong diamond".to_owned(),
            (None, Comparison::Moves { fault, .. }) => fault.clone().unwrap_or_default(),
        };
        format!("For {} it {what}.", self.words)
    }
}

impl Observation {
    pub fn new(id: &'static str, words: impl Into<String>) -> Self {
        Self { id, words: words.into() }
    }
}

impl Finding {
    pub fn new(words: impl Into<String>, flag: &'static str) -> Self {
        Self { words: words.into(), flag, doubt: None }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Right => "right",
            Self::Slow => "slow",
            Self::Wrong => "wrong",
            Self::Unusable => "unusable",
        })
    }
}

fn id_of<S: Serializer>(diagnosis: &Option<Diagnosis>, serializer: S) -> Result<S::Ok, S::Error> {
    diagnosis.as_ref().map(|diagnosis| diagnosis.id).serialize(serializer)
}
