//! The statistics in words, the same on the page and in the terminal.

use serde::Serialize;

use super::Review;
use super::statistics::Stretch;
use crate::language::Language;
use crate::record::Finding;
use crate::words::{clock, count};

#[derive(Debug, PartialEq, Eq, Serialize)]
pub struct Headline {
    pub title: &'static str,
    pub value: String,
    pub detail: String,
    /// The step to look at.
    pub step: Option<u32>,
}

impl Review {
    /// `diamond · Ruby · 12 steps · 14:05`
    pub fn caption(&self) -> String {
        let language = self.language.as_deref().and_then(|name| Language::named(name).ok());
        let parts = [
            self.kata.clone(),
            language.map(|language| language.title().to_owned()),
            Some(count(self.strides.len(), "step")),
            self.statistics.seconds.map(clock),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
    }

    /// Every path has the first four, so a room can show them as columns.
    pub fn headlines(&self) -> Vec<Headline> {
        let always = [self.longest_red(), self.largest_step(), self.refactoring(), self.outcome()];
        always.into_iter().chain(self.predictions()).collect()
    }

    fn longest_red(&self) -> Headline {
        let title = "Longest red stretch";
        let Some(red) = self.statistics.longest_red else {
            return Headline::new(title, "none", "never left green", None);
        };
        let length = red.seconds.map_or_else(|| count(red.steps, "step"), clock);
        Headline::new(title, length, span(red), Some(red.first))
    }

    fn largest_step(&self) -> Headline {
        let title = "Largest step";
        let Some(size) = self.statistics.largest_step else {
            return Headline::new(title, "none", "no line changed", None);
        };
        let detail = format!("step {}", size.step);
        Headline::new(title, count(size.lines, "line"), detail, Some(size.step))
    }

    fn refactoring(&self) -> Headline {
        let title = "Refactoring";
        let runs = &self.statistics.refactoring_runs;
        let Some(&longest) = runs.iter().rev().max_by_key(|run| run.steps) else {
            return Headline::new(title, "none", "no step from green to green", None);
        };
        let steps = count(runs.iter().map(|run| run.steps).sum::<usize>(), "step");
        let detail = match runs.len() {
            1 => span(longest),
            several => format!("{several} runs; longest: {}", span(longest)),
        };
        Headline::new(title, steps, detail, Some(longest.first))
    }

    /// Whether green was also right.
    fn outcome(&self) -> Headline {
        let title = "Outcome";
        let green = match self.statistics.green_since {
            Some(step) => format!("green since step {step}"),
            None => "does not end green".to_owned(),
        };
        let checked = self.strides.iter().rev().find_map(|it| Some((it.number, it.verdict?)));
        match (self.statistics.right_since, checked) {
            (Some(step), _) => {
                Headline::new(title, format!("right since step {step}"), green, Some(step))
            }
            (None, Some((step, Finding::Wrong))) => {
                Headline::new(title, format!("wrong at step {step}"), green, Some(step))
            }
            (None, Some((step, Finding::Undecided))) => {
                Headline::new(title, green, format!("step {step} is undecided"), Some(step))
            }
            (None, Some((step, _))) => {
                Headline::new(title, green, format!("step {step} could not be checked"), Some(step))
            }
            (None, None) => Headline::new(title, green, "not checked", self.statistics.green_since),
        }
    }

    fn predictions(&self) -> Option<Headline> {
        let predictions = Some(&self.statistics.predictions).filter(|it| it.made > 0)?;
        let (made, missed) = (predictions.made, &predictions.missed);
        let surprise = missed.first().copied();
        let detail =
            surprise.map_or("no surprise".into(), |it| format!("first surprise: step {it}"));
        let score = format!("{} of {made}", made - missed.len());
        Some(Headline::new("Predictions", score, detail, surprise))
    }
}

impl Headline {
    fn new(
        title: &'static str,
        value: impl Into<String>,
        detail: impl Into<String>,
        step: Option<u32>,
    ) -> Self {
        Self { title, value: value.into(), detail: detail.into(), step }
    }
}

fn span(Stretch { first, last, .. }: Stretch) -> String {
    if first == last { format!("step {first}") } else { format!("steps {first}–{last}") }
}
