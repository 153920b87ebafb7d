//! One hand-in's row, which the table, the CSV and the JSON all show.

use std::path::Path;

use serde::Serialize;

use super::{Assessment, HandIn, Mark};
use crate::grid::puzzle::id;
use crate::grid::{Figure, Grid, Smell};
use crate::problem::Problem;
use crate::system::spreadsheet;

/// The most characters of a student's name that are shown.
const NAME_WIDTH: usize = 40;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Standing {
    Solved,
    Unfinished,
    Wrong,
    Undecided,
    #[default]
    Unreadable,
}

#[derive(Default, Serialize)]
pub struct MarkedRow {
    pub file: String,
    pub student: Option<String>,
    /// A figure's name or a puzzle's id.
    pub grid: Option<String>,
    pub rules: Option<String>,
    pub verdict: Standing,
    pub moves: Option<usize>,
    /// `None` unless it is proven.
    pub shortest: Option<usize>,
    pub smells: Option<Vec<&'static str>>,
    pub first_wrong_step: Option<usize>,
    pub line: Option<usize>,
    pub note: Option<String>,
}

impl MarkedRow {
    pub fn marked(path: &Path, hand_in: &HandIn, mark: &Mark) -> Self {
        let (verdict, fault, note) = match &mark.verdict {
            Assessment::Solved => (Standing::Solved, None, None),
            Assessment::Unfinished => (Standing::Unfinished, None, None),
            Assessment::Wrong(fault) => (Standing::Wrong, Some(fault), Some(fault.reason.clone())),
            Assessment::Undecided(reason) => (Standing::Undecided, None, Some(reason.clone())),
        };
        Self {
            file: path.display().to_string(),
            student: hand_in.student.as_ref().map(|name| name.chars().take(NAME_WIDTH).collect()),
            grid: name_of(&hand_in.start),
            rules: Some(mark.rules.to_string()),
            verdict,
            moves: Some(mark.moves),
            shortest: mark.best.proven.then_some(mark.best.moves.len()),
            smells: Some(mark.end.smells().iter().map(Smell::name).collect()),
            first_wrong_step: fault.map(|fault| fault.step),
            line: fault.map(|fault| fault.line),
            note,
        }
    }

    pub fn unreadable(path: &Path, problem: &Problem) -> Self {
        let help = problem.help.as_ref().map(|help| format!(" ({help})")).unwrap_or_default();
        Self {
            file: path.display().to_string(),
            line: problem.place.as_ref().map(|place| place.line),
            note: Some(format!("{}{help}", problem.cause)),
            ..Self::default()
        }
    }

    /// The cells of [`CSV_HEADER`].
    pub fn cells(&self) -> [String; 11] {
        let text = |text: &Option<String>| text.clone().unwrap_or_default();
        let number = |number: Option<usize>| number.map(|it| it.to_string()).unwrap_or_default();
        [
            self.file.clone(),
            text(&self.student),
            text(&self.grid),
            text(&self.rules),
            self.verdict.name().to_owned(),
            number(self.moves),
            number(self.shortest),
            self.smells.as_ref().map(|smells| smells.join(" ")).unwrap_or_default(),
            number(self.first_wrong_step),
            number(self.line),
            text(&self.note),
        ]
    }
}

const CSV_HEADER: [&str; 11] = [
    "file",
    "student",
    "grid",
    "rules",
    "verdict",
    "moves",
    "shortest",
    "smells",
    "first_wrong_step",
    "line",
    "note",
];

fn name_of(grid: &Grid) -> Option<String> {
    let figure = Figure::all().find(|figure| figure.grid() == *grid);
    figure.map(|figure| figure.name().to_owned()).or_else(|| id::encode(grid))
}

pub fn csv(rows: &[MarkedRow]) -> Result<Vec<u8>, Problem> {
    spreadsheet::csv(CSV_HEADER, rows.iter().map(MarkedRow::cells))
}

impl Standing {
    pub const ALL: [Self; 5] =
        [Self::Solved, Self::Unfinished, Self::Wrong, Self::Undecided, Self::Unreadable];

    pub fn name(self) -> &'static str {
        match self {
            Self::Solved => "solved",
            Self::Unfinished => "unfinished",
            Self::Wrong => "wrong",
            Self::Undecided => "undecided",
            Self::Unreadable => "unreadable",
        }
    }
}

impl Serialize for Standing {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}
