//! The row of one grid or one answer, which the table, the CSV and the JSON all show.

use std::path::Path;

use serde::Serialize;

use super::answer::{Answer, AnswerCheck};
use super::{Assessment, HandIn, Help, Homework, Mark, Part};
use crate::grid::puzzle::id;
use crate::grid::{Figure, Grid, ParseError, RuleSet, Smell};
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
    /// A written answer, for the teacher to read.
    Unmarked,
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
    /// The fault, and all else that a teacher must know to trust the verdict.
    pub note: Option<String>,
    pub easier_rules: bool,
    /// The rules that the hand-in names, if it was marked under others.
    pub played_under: Option<String>,
    pub help: Option<Help>,
    /// The exercise that a written answer is to.
    pub exercise: Option<usize>,
    pub answer: Option<String>,
}

impl Homework {
    /// `locate` finds the line of a part that cannot be read.
    pub fn rows(
        &self,
        path: &Path,
        set: Option<RuleSet>,
        locate: impl Fn(&ParseError) -> Problem,
    ) -> Vec<MarkedRow> {
        let row = |part: &Part| {
            let row = match part {
                Part::Grid(hand_in) => MarkedRow::marked(path, hand_in, &hand_in.mark(set)),
                Part::Answer(answer) => MarkedRow::written(path, answer),
                Part::Unreadable(error) => MarkedRow::unreadable(path, &locate(error)),
            };
            let student = row.student.as_ref().or(self.student.as_ref());
            MarkedRow {
                student: student.map(|name| name.chars().take(NAME_WIDTH).collect()),
                ..row
            }
        };
        self.parts.iter().map(row).collect()
    }
}

impl MarkedRow {
    fn marked(path: &Path, hand_in: &HandIn, mark: &Mark) -> Self {
        let (verdict, fault, note) = match &mark.verdict {
            Assessment::Solved => (Standing::Solved, None, None),
            Assessment::Unfinished => (Standing::Unfinished, None, None),
            Assessment::Wrong(fault) => (Standing::Wrong, Some(fault), Some(fault.reason.clone())),
            Assessment::Undecided(reason) => (Standing::Undecided, None, Some(reason.clone())),
        };
        let played_under = hand_in.rules.filter(|&rules| rules != mark.rules);
        let notes = [
            note,
            mark.remarks_from
                .map(|line| format!("read the words from line {line} on, which were not played")),
            mark.has_easier_rules.then(|| format!("chose the easier rules {}", mark.rules)),
            played_under.map(|rules| format!("played under {rules}, marked under {}", mark.rules)),
            hand_in.help.map(|help| help.phrase().to_owned()),
        ];
        Self {
            file: path.display().to_string(),
            student: hand_in.student.clone(),
            grid: name_of(&hand_in.start),
            rules: Some(mark.rules.to_string()),
            verdict,
            moves: Some(mark.moves),
            shortest: mark.best.proven.then_some(mark.best.moves.len()),
            smells: Some(mark.end.smells().iter().map(Smell::name).collect()),
            first_wrong_step: fault.map(|fault| fault.step),
            line: fault.map(|fault| fault.line),
            note: notes.into_iter().flatten().reduce(|all, next| format!("{all}; {next}")),
            easier_rules: mark.has_easier_rules,
            played_under: played_under.map(|rules| rules.to_string()),
            help: hand_in.help,
            ..Self::default()
        }
    }

    fn written(path: &Path, answer: &Answer) -> Self {
        let (verdict, note) = match answer.check() {
            AnswerCheck::Blank => (Standing::Unfinished, Some("no answer is written".to_owned())),
            AnswerCheck::Wrong(reason) => (Standing::Wrong, Some(reason)),
            AnswerCheck::ToRead(checked) => (Standing::Unmarked, checked),
        };
        Self {
            file: path.display().to_string(),
            verdict,
            line: (verdict == Standing::Wrong).then_some(answer.line),
            note,
            exercise: Some(answer.exercise.number()),
            answer: Some(answer.text.clone()).filter(|text| !text.trim().is_empty()),
            ..Self::default()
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
            self.exercise.map_or_else(|| text(&self.grid), |number| format!("exercise {number}")),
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
    let cells = |row: &MarkedRow| {
        let mut cells = row.cells();
        if let (Some(answer), [.., note]) = (&row.answer, &mut cells) {
            let gap = if note.is_empty() { "" } else { "; " };
            *note = format!("{note}{gap}answer: {answer}");
        }
        cells
    };
    spreadsheet::csv(CSV_HEADER, rows.iter().map(cells))
}

impl Standing {
    pub const ALL: [Self; 6] = [
        Self::Solved,
        Self::Unfinished,
        Self::Wrong,
        Self::Undecided,
        Self::Unmarked,
        Self::Unreadable,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Solved => "solved",
            Self::Unfinished => "unfinished",
            Self::Wrong => "wrong",
            Self::Undecided => "undecided",
            Self::Unmarked => "unmarked",
            Self::Unreadable => "unreadable",
        }
    }
}

impl Serialize for Standing {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}
