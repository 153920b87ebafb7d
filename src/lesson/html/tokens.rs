//! Where the tokens of one pane are drawn.

use askama::Template;

use crate::grid::{Grid, Place, Token};
use crate::words;

/// The side of a pane, in a picture's units.
pub const PANE: usize = 40;

/// More tokens than this are too small to count, so each kind is drawn once, with its number.
const MAX_DRAWN: usize = 9;

#[derive(Template)]
#[template(path = "grid/tokens.svg")]
pub struct Tokens {
    marks: Vec<DrawnToken>,
}

struct DrawnToken {
    token: Token,
    x: f32,
    y: f32,
    radius: f32,
    times: Option<usize>,
    is_fresh: bool,
}

impl Tokens {
    pub fn of(grid: &Grid, place: Place) -> Self {
        let is_crowded = grid.total(place) > MAX_DRAWN;
        Self { marks: if is_crowded { counted(grid, place) } else { one_by_one(grid, place) } }
    }

    /// Picks out the tokens that have just `arrived`, for the page to fly them in.
    pub fn with_fresh(mut self, arrived: impl Iterator<Item = Token>) -> Self {
        for token in arrived {
            let mut old = self.marks.iter_mut().filter(|mark| !mark.is_fresh);
            if let Some(mark) = old.rfind(|mark| mark.token == token) {
                mark.is_fresh = true;
            }
        }
        self
    }

    pub fn is_empty(&self) -> bool {
        self.marks.is_empty()
    }
}

fn one_by_one(grid: &Grid, place: Place) -> Vec<DrawnToken> {
    let tokens: Vec<Token> = grid.tokens(place).collect();
    let (columns, pitch, radius) = match tokens.len() {
        0..=1 => (1, 0.0, 10.0),
        2..=4 => (2, 17.5, 6.5),
        _ => (3, 12.0, 4.3),
    };
    let rows = tokens.len().div_ceil(columns);
    let mut marks = Vec::new();
    for (row, in_row) in tokens.chunks(columns).enumerate() {
        for (column, &token) in in_row.iter().enumerate() {
            let (x, y) = (centred(column, in_row.len(), pitch), centred(row, rows, pitch));
            marks.push(DrawnToken { token, x, y, radius, times: None, is_fresh: false });
        }
    }
    marks
}

fn counted(grid: &Grid, place: Place) -> Vec<DrawnToken> {
    let kinds = kinds_in(grid, place);
    let mark = |(row, &(token, count))| {
        let y = centred(row, kinds.len(), 15.0);
        DrawnToken { token, x: 8.0, y, radius: 4.5, times: Some(count), is_fresh: false }
    };
    kinds.iter().enumerate().map(mark).collect()
}

/// The middle of the item at `index`, of `count` that are spread about the middle of a pane.
fn centred(index: usize, count: usize, pitch: f32) -> f32 {
    PANE as f32 / 2.0 + (index as f32 - (count as f32 - 1.0) / 2.0) * pitch
}

fn kinds_in(grid: &Grid, place: Place) -> Vec<(Token, usize)> {
    let counts = Token::ALL.map(|token| (token, grid.count(place, token)));
    counts.into_iter().filter(|&(_, count)| count > 0).collect()
}

/// `2 X and 1 O`, for a reader who cannot see the picture.
pub fn in_words(grid: &Grid, place: Place) -> String {
    let kinds = kinds_in(grid, place);
    if kinds.is_empty() {
        return "empty".to_owned();
    }
    words::list(kinds.iter().map(|(token, count)| format!("{count} {token}")), "and")
}
