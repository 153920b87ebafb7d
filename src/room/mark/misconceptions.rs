//! What to teach next: the misconceptions of a class, and who has each.

use std::cmp::Reverse;

use indexmap::IndexMap;
use serde::Serialize;

use super::Row;

#[derive(Serialize)]
pub struct Misconception {
    pub diagnosis: String,
    /// What such a solution does, to follow the word "it".
    pub behaviour: String,
    pub names: Vec<String>,
    /// From the first hand-in that has it.
    pub example: String,
    pub test: Option<String>,
    pub hint: Option<String>,
}

impl Misconception {
    pub(super) fn all_of(rows: &[Row]) -> Vec<Self> {
        let mut misconceptions = IndexMap::<&String, Self>::new();
        for (diagnosis, row) in rows.iter().filter_map(|row| Some((row.diagnosis.as_ref()?, row))) {
            let misconception = misconceptions.entry(diagnosis).or_insert_with(|| Self {
                diagnosis: diagnosis.clone(),
                behaviour: row.behaviour.clone().unwrap_or_default(),
                names: Vec::new(),
                example: row.finding().to_owned(),
                test: row.counterexample["test"].as_str().map(String::from),
                hint: row.hint.clone(),
            });
            misconception.names.push(row.name.clone());
        }
        misconceptions.sort_by_key(|_, misconception| Reverse(misconception.names.len()));
        misconceptions.into_values().collect()
    }
}
