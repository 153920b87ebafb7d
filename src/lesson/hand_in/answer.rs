//! A written answer to an exercise. Only a teacher can judge a reason, so what can be checked is
//! checked, and the answer is never called solved.

use std::sync::LazyLock;

use regex::Regex;

use super::line;
use crate::grid::notation::{Excerpt, rows_in};
use crate::grid::{Family, Grid, Place, RuleSet, Smell};
use crate::lesson::exercise::{Exercise, counting_verdict};

#[derive(Clone, Debug)]
pub struct Answer {
    pub exercise: Exercise,
    pub line: usize,
    pub text: String,
}

pub enum AnswerCheck {
    Blank,
    Wrong(String),
    /// With what could be checked, if anything.
    ToRead(Option<String>),
}

impl Answer {
    pub fn check(&self) -> AnswerCheck {
        if self.text.trim().is_empty() {
            return AnswerCheck::Blank;
        }
        match (self.exercise.number(), &self.grids()[..]) {
            (1 | 2, [before, after, ..]) => AnswerCheck::ToRead(Some(format!(
                "the counting test on its first two grids: {}",
                counting_verdict(before, after).trim_end_matches('.')
            ))),
            (7, [first, ..]) => AnswerCheck::ToRead(souwester_in(first).map(str::to_owned)),
            (8, _) => match self.conclusion().as_deref() {
                Some("new") => AnswerCheck::ToRead(Some("it is right that D is new".to_owned())),
                Some(_) => AnswerCheck::Wrong("D is a new rule, and no shortcut".to_owned()),
                None => AnswerCheck::ToRead(None),
            },
            _ => AnswerCheck::ToRead(None),
        }
    }

    /// The grids that it draws, up to the first that cannot be read.
    fn grids(&self) -> Vec<Grid> {
        let whole = Excerpt::whole(&self.text);
        let drawings = whole.lines().filter_map(line::split_drawing);
        let rows: Vec<Excerpt> = drawings.flat_map(|[_, drawing, _]| rows_in(drawing)).collect();
        let grids = rows.chunks(Place::rows().len());
        grids.map_while(|rows| Grid::from_rows(rows, whole).ok()).collect()
    }

    /// `new` or `shortcut`, if the answer opens by saying so. Further down it may be a supposition,
    /// and a shortcut that is later called new or impossible may be one too.
    fn conclusion(&self) -> Option<String> {
        static OPENING: LazyLock<Option<Regex>> = LazyLock::new(|| {
            let subject = r"(?:answer:\s*)?(?:(?:d|it) is )?(?:only |just )?(?:a )?";
            let end = r"(?: rule)?(?:$|[\n.,:;!]| because| for [vprh]\d?)";
            Regex::new(&format!(r"(?-u)^\s*{subject}(new|shortcut){end}")).ok()
        });
        let text = self.text.to_lowercase();
        let claim = OPENING.as_ref()?.captures(&text)?.get(1)?.as_str();
        let is_withdrawn = ["is new", "is a new", "contradict", "impossible"]
            .iter()
            .any(|words| claim == "shortcut" && text.contains(words));
        (!is_withdrawn).then(|| claim.to_owned())
    }
}

fn souwester_in(grid: &Grid) -> Option<&'static str> {
    let has_one = |grid: &Grid| grid.smells().contains(Smell::Souwester);
    let moves = grid.legal_moves(RuleSet::only(Family::Horizontal));
    if !has_one(grid) {
        Some("its first grid has no sou'wester")
    } else if moves.is_empty() {
        Some("it is right that H cannot remove the sou'wester of its first grid")
    } else {
        let is_cured = moves.iter().any(|&it| grid.apply(it).is_ok_and(|end| !has_one(&end)));
        is_cured.then_some("one H removes the sou'wester of its first grid")
    }
}
