//! What the board shows of one pair.

use jiff::Timestamp;
use serde::Serialize;

use crate::judge::Verdict;
use crate::language::Language;
use crate::record::{Record, Step};

const LIGHTS_SHOWN: usize = 60;
const LONGEST_TEXT: usize = 300;

#[derive(Clone, Default, Serialize)]
pub struct Tile {
    language: Option<&'static str>,
    lights: Vec<StepLight>,
    /// The counts of the last run.
    summary: String,
    /// The verdict on the last green step, once it is in, and its reason.
    verdict: Option<&'static str>,
    finding: String,
    /// By the pair's own clock.
    #[serde(skip)]
    pub red_since: Option<Timestamp>,
}

#[derive(Clone, Serialize)]
struct StepLight {
    step: u32,
    light: &'static str,
    verdict: Option<&'static str>,
}

impl Tile {
    pub fn of(record: &Record) -> Self {
        let (steps, standing) = (&record.steps, record.standing());
        let green = steps
            .iter()
            .rfind(|it| it.is_green() && Some(it.number) <= standing.map(|it| it.number));
        let reds = steps.iter().rev().take_while(|it| !it.is_green());
        let light = |step: &Step| StepLight {
            step: step.number,
            light: step.word(),
            verdict: verdict(step),
        };
        let short = |text: Option<&String>| {
            String::from_iter(text.iter().flat_map(|it| it.chars()).take(LONGEST_TEXT))
        };
        Self {
            language: record
                .settings
                .language
                .as_deref()
                .and_then(|it| Language::named(it).ok())
                .map(Language::title),
            lights: steps[steps.len().saturating_sub(LIGHTS_SHOWN)..].iter().map(light).collect(),
            summary: short(standing.and_then(|it| it.run.as_ref()).map(|it| &it.summary)),
            verdict: green.and_then(verdict),
            finding: short(green.and_then(|it| it.verdict.as_ref()).map(|it| &it.summary)),
            red_since: reds
                .last()
                .map(|it| it.time)
                .filter(|_| !standing.is_some_and(Step::is_green)),
        }
    }
}

/// The class that colours it on the board.
fn verdict(step: &Step) -> Option<&'static str> {
    let verdict = step.verdict.as_ref()?;
    Some(match verdict.verdict {
        Verdict::Wrong if verdict.right_for.is_some() => "partial",
        Verdict::Wrong => "wrong",
        Verdict::Right => "right",
        Verdict::Slow => "slow",
        Verdict::Undecided => "undecided",
        Verdict::Unusable => "unusable",
    })
}
