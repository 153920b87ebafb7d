//! The statistics in words, the same on the page and in the terminal.

use serde::Serialize;

use super::Review;
use super::statistics::Stretch;
use super::stop::{Stop, standing};
use crate::judge::{Direction, Verdict};
use crate::language::Language;
use crate::record::Judgement;
use crate::words::{clock, count};

#[derive(Debug, PartialEq, Eq, Serialize)]
pub struct Headline {
    pub title: &'static str,
    pub value: String,
    pub detail: String,
    /// The step to look at.
    pub step: Option<u32>,
    /// The class that colours the value on the page.
    pub tone: Option<&'static str>,
}

impl Review {
    /// `diamond · Ruby · 12 steps · 14:05`
    pub fn caption(&self) -> String {
        let language = self.language.as_deref().and_then(|name| Language::named(name).ok());
        let parts = [
            self.kata.clone(),
            language.map(|language| language.title().to_owned()),
            Some(count(self.stops.len(), "step")),
            self.statistics.seconds.map(clock),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
    }

    /// Every path has the first four, so a room can show them as columns.
    pub fn headlines(&self) -> Vec<Headline> {
        let always = [self.longest_red(), self.largest_step(), self.refactoring(), self.outcome()];
        always.into_iter().chain(self.tests()).chain(self.predictions()).collect()
    }

    fn longest_red(&self) -> Headline {
        let title = "Longest red stretch";
        let Some(red) = self.statistics.longest_red else {
            let was_tested = self.stops.iter().any(|it| it.light.is_some());
            let detail = if was_tested { "never left green" } else { "no tests were run" };
            return Headline::new(title, "none", detail, None);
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
        let is_a_change = |it: &&Stop| it.stride.direction() == Some(Direction::Broken);
        let change = self.stops.iter().find(is_a_change).map(|it| it.number);
        let changed = change.map(|step| format!("step {step} broke an answer"));
        let Some(&longest) = runs.iter().rev().max_by_key(|run| run.steps) else {
            let detail = changed.unwrap_or("no step kept both tests and behaviour".into());
            return Headline::new(title, "none", detail, change);
        };
        let steps = count(runs.iter().map(|run| run.steps).sum::<usize>(), "step");
        let detail = match runs.len() {
            1 => span(longest),
            several => format!("{several} runs; longest: {}", span(longest)),
        };
        let detail = changed.map(|changed| format!("{detail}; {changed}")).unwrap_or(detail);
        Headline::new(title, steps, detail, Some(longest.first))
    }

    /// Whether the path ends green, and whether that green is also right.
    fn outcome(&self) -> Headline {
        let title = "Outcome";
        let stops = standing(&self.stops);
        let Some(end) = stops.last() else { return Headline::new(title, "none", "", None) };
        let (step, is_reverted) = (end.number, stops.len() < self.stops.len());
        if !end.step.is_sound() {
            let checked = stops.iter().rev().find(|it| it.step.is_green());
            let checked =
                checked.and_then(|it| Some((it.number, it.step.verdict.as_ref()?.words())));
            let detail = match checked {
                Some((step, words)) => format!("the last green, step {step}, was {words}"),
                None => format!("at step {step}"),
            };
            return Headline::new(title, format!("ends {}", end.step.word()), detail, Some(step));
        }
        let green = self.statistics.green_since;
        let light = match green {
            _ if is_reverted => format!("reverted to step {step}"),
            Some(green) => format!("green since step {green}"),
            None => "no tests were run".to_owned(),
        };
        let (value, detail, step) = match (&end.step.verdict, self.statistics.right_since) {
            (_, Some(right)) => (format!("right since step {right}"), light, right),
            (Some(verdict), _) if verdict.right_for.is_some() => (verdict.words(), light, step),
            (Some(verdict), _) => match verdict.verdict {
                Verdict::Wrong => (format!("wrong at step {step}"), light, step),
                Verdict::Undecided => (light, format!("step {step} is undecided"), step),
                _ => (light, format!("step {step} could not be checked"), step),
            },
            (None, _) if end.awaits_verdict => {
                (format!("step {step} is not checked yet"), light, step)
            }
            (None, _) => (light, "not checked".to_owned(), green.unwrap_or(step)),
        };
        let tone = end.step.verdict.as_ref().and_then(tone);
        Headline { tone, ..Headline::new(title, value, detail, Some(step)) }
    }

    /// What the last audit said, which may be of an earlier step than the last green one.
    fn tests(&self) -> Option<Headline> {
        let (step, audit) =
            self.stops.iter().rev().find_map(|it| Some((it.number, it.audit.as_ref()?)))?;
        let value = format!("{} at step {step}", audit.verdict);
        let tone = Some(if audit.verdict == "thorough" { "right" } else { "wrong" });
        Some(Headline { tone, ..Headline::new("Tests", value, &audit.summary, Some(step)) })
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
        Self { title, value: value.into(), detail: detail.into(), step, tone: None }
    }
}

fn tone(verdict: &Judgement) -> Option<&'static str> {
    match verdict.verdict {
        Verdict::Right | Verdict::Slow => Some("right"),
        Verdict::Wrong if verdict.right_for.is_some() => Some("partial"),
        Verdict::Wrong => Some("wrong"),
        Verdict::Undecided | Verdict::Unusable => None,
    }
}

fn span(Stretch { first, last, .. }: Stretch) -> String {
    if first == last { format!("step {first}") } else { format!("steps {first}–{last}") }
}
