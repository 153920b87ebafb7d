//! The marks as a table and as CSV.

use super::{Marks, Row};
use crate::judge::{self, Verdict};
use crate::problem::Problem;
use crate::system::spreadsheet;
use crate::terminal::table::table;
use crate::terminal::{one_line, style};
use crate::words::count;

pub const COLUMNS: [&str; 9] = [
    "name",
    "language",
    "verdict",
    "diagnosis",
    "tests",
    "steps",
    "refactorings",
    "input",
    "finding",
];
const VERDICT: usize = 2;
/// The finding has the input in words.
const INPUT: usize = 7;

impl Row {
    fn cells(&self) -> [String; COLUMNS.len()] {
        let number = |number: Option<usize>| number.map(|it| it.to_string()).unwrap_or_default();
        [
            self.name.clone(),
            self.language.unwrap_or_default().to_owned(),
            self.verdict.to_string(),
            self.diagnosis.clone().unwrap_or_default(),
            self.tests(),
            number(self.steps),
            number(self.refactorings),
            self.counterexample.get("input").map(ToString::to_string).unwrap_or_default(),
            self.finding().to_owned(),
        ]
    }
}

impl Marks {
    pub fn csv(&self) -> Result<Vec<u8>, Problem> {
        spreadsheet::csv(COLUMNS, self.hand_ins.iter().map(Row::cells))
    }

    pub fn text(&self) -> String {
        let (headings, rows) = self.columns_in_use();
        let styled = |(row, cells): (&Row, Vec<String>)| {
            let cell = |(heading, text): (&&str, &String)| match *heading == COLUMNS[VERDICT] {
                true => judge::text::verdict(row.verdict),
                false => one_line(text),
            };
            headings.iter().zip(&cells).map(cell).collect()
        };
        let heading = [headings.iter().map(style::faint).collect()].into_iter();
        let rows = Vec::from_iter(heading.chain(self.hand_ins.iter().zip(rows).map(styled)));
        let misconception = self.teach_next.first().map(|it| {
            one_line(&format!(
                "Teach next: {}, in {}.",
                it.diagnosis,
                count(it.names.len(), "hand-in")
            )) + "\n"
        });
        format!("{}\n{}\n{}", table(&[], &rows), self.summary(), misconception.unwrap_or_default())
    }

    /// Such as "12 hand-ins: 7 right, 5 wrong."
    pub(super) fn summary(&self) -> String {
        use Verdict::{Right, Slow, Undecided, Unusable, Wrong};
        let share = |verdict| {
            let rows = self.hand_ins.iter().filter(|it| it.verdict == verdict).count();
            (rows > 0).then(|| format!("{rows} {verdict}"))
        };
        let shares =
            Vec::from_iter([Right, Slow, Wrong, Undecided, Unusable].into_iter().filter_map(share));
        format!("{}: {}.", count(self.hand_ins.len(), "hand-in"), shares.join(", "))
    }

    /// The headings and the rows for a reader, without the columns that are empty.
    pub(super) fn columns_in_use(&self) -> (Vec<&'static str>, Vec<Vec<String>>) {
        let rows = Vec::from_iter(self.hand_ins.iter().map(Row::cells));
        let is_used =
            |&column: &usize| column != INPUT && rows.iter().any(|it| !it[column].is_empty());
        let used = Vec::from_iter((0..COLUMNS.len()).filter(is_used));
        let cells =
            |row: &[String; COLUMNS.len()]| used.iter().map(|&it| row[it].clone()).collect();
        (used.iter().map(|&it| COLUMNS[it]).collect(), rows.iter().map(cells).collect())
    }
}
