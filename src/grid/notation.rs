//! A grid as text: four rows of six panes.

use std::fmt;
use std::ops::Range;
use std::str::FromStr;

use super::{Grid, Place, Token};
use crate::words;

const SHAPE: &str = "write four rows of six panes, with spaces between panes, `.` for an empty \
                     pane, and `/` or a new line after each row";

/// Narrower panes would make the frame jump about from one step to the next.
const NARROWEST_PANE: usize = 3;

/// The most characters of a faulty word that an error repeats.
const QUOTED: usize = 24;

/// Text that is not a grid, a move or a rule set, with the place of the fault.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause}")]
pub struct ParseError {
    span: Range<usize>,
    cause: String,
    help: String,
}

impl ParseError {
    /// The bytes of the text that are at fault.
    pub fn span(&self) -> Range<usize> {
        self.span.clone()
    }

    /// What to try instead.
    pub fn help(&self) -> &str {
        &self.help
    }

    pub(crate) fn new(at: Excerpt, cause: impl Into<String>, help: impl Into<String>) -> Self {
        Self { span: at.span(), cause: cause.into(), help: help.into() }
    }
}

/// A part of a text that remembers where it came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Excerpt<'a> {
    pub text: &'a str,
    start: usize,
}

impl<'a> Excerpt<'a> {
    pub fn whole(text: &'a str) -> Self {
        Self { text, start: 0 }
    }

    pub fn span(self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }

    /// The parts between separators, but for the empty ones.
    pub fn split(self, is_separator: impl Fn(char) -> bool) -> impl Iterator<Item = Self> {
        let parts = self.text.split(is_separator).filter(|part| !part.is_empty());
        parts.map(move |part| self.narrowed_to(part))
    }

    pub fn trim(self) -> Self {
        self.narrowed_to(self.text.trim())
    }

    /// Its lines, without their comments.
    pub fn lines(self) -> impl Iterator<Item = Self> {
        self.split(|c| c == '\n' || c == '\r').map(|line| {
            line.narrowed_to(line.text.split_once('#').map_or(line.text, |(before, _)| before))
        })
    }

    /// `part` is a slice of this excerpt's text.
    pub fn narrowed_to(self, part: &'a str) -> Self {
        Self { text: part, start: self.start + (part.as_ptr().addr() - self.text.as_ptr().addr()) }
    }
}

/// In backticks, and cut short if it is long.
impl fmt::Display for Excerpt<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let more = if self.text.chars().nth(QUOTED).is_some() { "..." } else { "" };
        write!(f, "`{:.QUOTED$}{more}`", self.text)
    }
}

impl FromStr for Grid {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let whole = Excerpt::whole(text);
        let rows: Vec<Excerpt> = whole.lines().flat_map(rows_in).take(5).collect();
        Self::from_rows(&rows, whole)
    }
}

impl Grid {
    /// The tokens in `place` as they are written: `XXO`, or `.` for none.
    pub fn pane_text(&self, place: Place) -> String {
        match Token::ALL.map(|token| self.count(place, token)) {
            [0, 0] => ".".to_owned(),
            [xs, os] => "X".repeat(xs) + &"O".repeat(os),
        }
    }

    /// The grid drawn in five lines, with its windows framed.
    pub fn drawing(&self) -> String {
        self.drawn_with(|_, text| format!(" {text} "), str::to_owned)
    }

    /// The drawing, with each pane and each piece of the frame dressed up by the caller. `pane`
    /// adds one character's width on each side of a pane's text.
    pub(crate) fn drawn_with(
        &self,
        pane: impl Fn(Place, &str) -> String,
        frame: impl Fn(&str) -> String,
    ) -> String {
        let rows = Place::rows();
        let widths: [usize; 6] = std::array::from_fn(|at| {
            rows.iter().map(|row| self.total(row[at])).fold(NARROWEST_PANE, usize::max)
        });
        let line = |row: [Place; 6]| {
            let padded = |at: usize| {
                let text = self.pane_text(row[at]);
                pane(row[at], &text) + &" ".repeat(widths[at] - text.len())
            };
            [0, 2, 4].map(|at| padded(at) + &padded(at + 1)).join(&frame("|"))
        };
        let ruling = [0, 2, 4].map(|at| "-".repeat(widths[at] + widths[at + 1] + 4)).join("+");
        let [first, second, third, fourth] = rows.map(line);
        let lines = [first, second, frame(&ruling), third, fourth];
        lines.iter().map(|line| line.trim_end().to_owned() + "\n").collect()
    }

    /// If there is no row at all, the error points at `whole`.
    pub(crate) fn from_rows(rows: &[Excerpt], whole: Excerpt) -> Result<Self, ParseError> {
        let mut grid = Self::default();
        for (index, (&row, places)) in rows.iter().zip(Place::rows()).enumerate() {
            grid.fill_row(index + 1, row, places)?;
        }
        match rows {
            [_, _, _, _] => Ok(grid),
            [_, _, _, _, extra, ..] => {
                Err(ParseError::new(*extra, "the grid has more than 4 rows", SHAPE))
            }
            _ => {
                let cause = format!("the grid has {}, not 4", words::count(rows.len(), "row"));
                Err(ParseError::new(rows.last().copied().unwrap_or(whole), cause, SHAPE))
            }
        }
    }

    fn fill_row(
        &mut self,
        number: usize,
        row: Excerpt,
        places: [Place; 6],
    ) -> Result<(), ParseError> {
        for (pane, place) in panes_in(row).zip(places) {
            self.fill_pane(pane, place)?;
        }
        let panes = panes_in(row).count();
        if panes != places.len() {
            let cause = format!("row {number} has {}, not 6", words::count(panes, "pane"));
            return Err(ParseError::new(row, cause, SHAPE));
        }
        Ok(())
    }

    fn fill_pane(&mut self, pane: Excerpt, place: Place) -> Result<(), ParseError> {
        if !is_pane(pane.text) {
            let help =
                "a pane is `.`, or the letters X and O, as in `XXO`; put spaces between panes";
            return Err(ParseError::new(pane, format!("{pane} is not a pane"), help));
        }
        let tokens = pane.text.chars().filter_map(Token::from_letter);
        self.add_tokens(tokens.map(|token| (place, token)))
            .map_err(|full| ParseError::new(pane, full.to_string(), "take some tokens out"))
    }
}

/// The rows that `line` holds, but for those that are only decoration.
pub(crate) fn rows_in(line: Excerpt) -> impl Iterator<Item = Excerpt> {
    let is_ruling = |c| is_gap(c) || "-+=:\u{2013}\u{2014}".contains(c);
    line.split(|c| c == '/').filter(move |row| !row.text.chars().all(is_ruling)).map(Excerpt::trim)
}

fn panes_in(row: Excerpt) -> impl Iterator<Item = Excerpt> {
    row.split(is_gap)
}

pub(crate) fn is_pane(word: &str) -> bool {
    word == "." || word.chars().all(|letter| Token::from_letter(letter).is_some())
}

/// Brackets are how a drawing marks a pane, and U+2500 to U+257F are the box-drawing characters.
pub(crate) fn is_gap(character: char) -> bool {
    character.is_whitespace()
        || matches!(character, '|' | '[' | ']' | '\u{2500}'..='\u{257f}' | '\u{200b}' | '\u{feff}')
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rows = Place::rows().map(|row| row.map(|place| self.pane_text(place)).join(" "));
        f.write_str(&rows.join(" / "))
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Grid({self})")
    }
}
