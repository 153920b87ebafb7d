//! One hand-in's row, which the table, the CSV and the JSON all show.

use std::path::Path;

use serde::Serialize;

use crate::cli::Outcome;
use crate::formats::hand_in::{HandIn, Mark, Verdict};
use crate::formats::spreadsheet::text_cell;
use crate::grid::puzzle::id;
use crate::grid::{Figure, Grid, RuleSet, Smell};
use crate::problem::Problem;
use crate::view::terminal::table::{self, Align};
use crate::view::terminal::{plain, style};
use crate::words;

/// The most characters of a student's name that are shown.
const NAME_WIDTH: usize = 40;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Standing {
    Solved,
    Unfinished,
    Wrong,
    Undecided,
    #[default]
    Unreadable,
}

#[derive(Default, Serialize)]
pub struct Row {
    file: String,
    student: Option<String>,
    /// A figure's name or a puzzle's id.
    grid: Option<String>,
    rules: Option<String>,
    verdict: Standing,
    moves: Option<usize>,
    /// `None` unless it is proven.
    shortest: Option<usize>,
    smells: Option<Vec<&'static str>>,
    first_wrong_step: Option<usize>,
    line: Option<usize>,
    note: Option<String>,
}

impl Row {
    pub fn marked(path: &Path, hand_in: &HandIn, mark: &Mark) -> Self {
        let (verdict, fault, note) = match &mark.verdict {
            Verdict::Solved => (Standing::Solved, None, None),
            Verdict::Unfinished => (Standing::Unfinished, None, None),
            Verdict::Wrong(fault) => (Standing::Wrong, Some(fault), Some(fault.reason.clone())),
            Verdict::Undecided(reason) => (Standing::Undecided, None, Some(reason.clone())),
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
    fn cells(&self) -> [String; 11] {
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

    /// The cells of [`TABLE_HEADER`]. A student's own choice of rules must not go unseen.
    fn table_cells(&self) -> Vec<String> {
        let [file, student, grid, rules, _, moves, shortest, smells, step, line, note] =
            self.cells().map(|cell| plain(&cell.replace(['\n', '\t'], " ")).into_owned());
        let is_usual = rules.is_empty() || rules == RuleSet::default().to_string();
        let grid = if is_usual { grid } else { format!("{grid} under {rules}") };
        let place =
            [("step", step), ("line", line)].into_iter().filter(|(_, number)| !number.is_empty());
        let place: Vec<String> = place.map(|(unit, number)| format!("{unit} {number}")).collect();
        let note = if place.is_empty() { note } else { format!("{}: {note}", place.join(", ")) };
        vec![file, student, grid, self.verdict.painted(), moves, shortest, smells, note]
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

const TABLE_HEADER: [&str; 8] =
    ["file", "student", "grid", "verdict", "moves", "shortest", "smells left", "first fault"];

fn name_of(grid: &Grid) -> Option<String> {
    let figure = Figure::all().find(|figure| figure.grid() == *grid);
    figure.map(|figure| figure.name().to_owned()).or_else(|| id::encode(grid))
}

pub fn table(rows: &[Row]) -> String {
    let header = TABLE_HEADER.map(style::faint).to_vec();
    let lines: Vec<_> = std::iter::once(header).chain(rows.iter().map(Row::table_cells)).collect();
    let aligns = [Align::Left, Align::Left, Align::Left, Align::Left, Align::Right, Align::Right];
    let tally = Standing::ALL.into_iter().filter_map(|standing| {
        let count = rows.iter().filter(|row| row.verdict == standing).count();
        (count > 0).then(|| format!("{count} {}", standing.name()))
    });
    let total = words::count(rows.len(), "hand-in");
    format!("{}\n{total}: {}.\n", table::table(&aligns, &lines), words::list(tally, "and"))
}

pub fn csv(rows: &[Row]) -> Result<Vec<u8>, Problem> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    writer.write_record(CSV_HEADER).map_err(Problem::new)?;
    for row in rows {
        writer
            .write_record(row.cells().map(|cell| text_cell(&cell).into_owned()))
            .map_err(Problem::new)?;
    }
    writer.into_inner().map_err(Problem::new)
}

/// An unreadable file is a hand-in to look at, like a wrong one, unless there is nothing else.
pub fn outcome(rows: &[Row]) -> Outcome {
    let all = |standings: &[Standing]| rows.iter().all(|row| standings.contains(&row.verdict));
    if all(&[Standing::Solved]) {
        Outcome::Yes
    } else if all(&[Standing::Unreadable]) {
        Outcome::Trouble
    } else if all(&[Standing::Solved, Standing::Undecided]) {
        Outcome::Undecided
    } else {
        Outcome::No
    }
}

impl Standing {
    const ALL: [Self; 5] =
        [Self::Solved, Self::Unfinished, Self::Wrong, Self::Undecided, Self::Unreadable];

    fn name(self) -> &'static str {
        match self {
            Self::Solved => "solved",
            Self::Unfinished => "unfinished",
            Self::Wrong => "wrong",
            Self::Undecided => "undecided",
            Self::Unreadable => "unreadable",
        }
    }

    fn painted(self) -> String {
        match self {
            Self::Solved => style::good(self.name()),
            Self::Unfinished | Self::Undecided => style::caution(self.name()),
            Self::Wrong | Self::Unreadable => style::bad(self.name()),
        }
    }
}

impl Serialize for Standing {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}
