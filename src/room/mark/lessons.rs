//! What to teach next: the misconceptions of a class, and who has each.

use std::cmp::Reverse;

use indexmap::IndexMap;
use serde::Serialize;

use super::Row;

#[derive(Serialize)]
pub struct Lesson {
    pub diagnosis: String,
    /// What such a solution does, to follow the word "it".
    pub behaviour: String,
    pub names: Vec<String>,
    /// From the first hand-in that has it.
    pub example: String,
    pub test: Option<String>,
    pub hint: Option<String>,
}

impl Lesson {
    pub(super) fn all_of(rows: &[Row]) -> Vec<Self> {
        let mut lessons = IndexMap::<&String, Self>::new();
        for (diagnosis, row) in rows.iter().filter_map(|row| Some((row.diagnosis.as_ref()?, row))) {
            let lesson = lessons.entry(diagnosis).or_insert_with(|| Self {
                diagnosis: diagnosis.clone(),
                behaviour: row.behaviour.clone().unwrap_or_default(),
                names: Vec::new(),
                example: row.finding().to_owned(),
                test: row.counterexample["test"].as_str().map(String::from),
                hint: row.hint.clone(),
            });
            lesson.names.push(row.name.clone());
        }
        lessons.sort_by_key(|_, lesson| Reverse(lesson.names.len()));
        lessons.into_values().collect()
    }
}
