//! The board, and the tokens on it.

use std::fmt;

/// What a pane holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Token {
    /// Adds its pane's weight to the column's value.
    X,
    /// Takes its pane's weight from the column's value.
    O,
}

/// A quarter of a window.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Pane {
    /// Bottom right.
    One,
    /// Top right.
    Two,
    /// Top left.
    Three,
    /// Bottom left.
    Four,
}

/// A sixth of the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Window {
    /// Upper left.
    A,
    /// Upper middle.
    B,
    /// Upper right.
    C,
    /// Lower left.
    D,
    /// Lower middle.
    E,
    /// Lower right.
    F,
}

/// An upper window and the one below it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Column {
    /// Windows `a` and `d`.
    Left,
    /// Windows `b` and `e`.
    Middle,
    /// Windows `c` and `f`.
    Right,
}

/// One pane of one window.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Place {
    /// The window.
    pub window: Window,
    /// The pane of it.
    pub pane: Pane,
}

/// A position in the game. It parses from any written form, and displays as one line.
///
/// ```
/// use bunkai::grid::{Column, Grid, Pane, Token, Window};
///
/// let grid: Grid = ". . . . . . / . xx . . . . / . . . . . . / o . . . . .".parse()?;
/// assert_eq!(grid.count(Window::A.pane(Pane::One), Token::X), 2);
/// assert_eq!(grid.value(Column::Left), 2 - 8);
/// # Ok::<(), bunkai::grid::ParseError>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Grid([[[u16; 2]; 4]; 6]);

impl Token {
    /// Both kinds.
    pub const ALL: [Self; 2] = [Self::X, Self::O];

    /// The other kind.
    #[must_use]
    pub fn opposite(self) -> Self {
        match self {
            Self::X => Self::O,
            Self::O => Self::X,
        }
    }

    /// What this token in `pane` adds to its column's value.
    pub fn weight(self, pane: Pane) -> i32 {
        let weight = 1 << pane as u8;
        if self == Self::X { weight } else { -weight }
    }

    pub(crate) fn from_letter(letter: char) -> Option<Self> {
        match letter {
            'X' | 'x' => Some(Self::X),
            'O' | 'o' => Some(Self::O),
            _ => None,
        }
    }
}

impl Pane {
    /// Panes 1 to 4.
    pub const ALL: [Self; 4] = [Self::One, Self::Two, Self::Three, Self::Four];

    /// From 1 to 4.
    pub fn number(self) -> u8 {
        self as u8 + 1
    }

    /// The pane that a rotation fills from this one. Pane 4 has none.
    pub(crate) fn next(self) -> Option<Self> {
        Self::ALL.get(self as usize + 1).copied()
    }
}

impl Window {
    /// Windows `a` to `f`.
    pub const ALL: [Self; 6] = [Self::A, Self::B, Self::C, Self::D, Self::E, Self::F];

    /// From `a` to `f`.
    pub fn letter(self) -> char {
        char::from(b'a' + self as u8)
    }

    /// Whether it is in the basement.
    pub fn is_lower(self) -> bool {
        self >= Self::D
    }

    /// The window above or below.
    #[must_use]
    pub fn opposite(self) -> Self {
        Self::ALL[(self as usize + 3) % 6]
    }

    /// The column that it is in.
    pub fn column(self) -> Column {
        Column::ALL[self as usize % 3]
    }

    /// One of its panes.
    pub fn pane(self, pane: Pane) -> Place {
        Place { window: self, pane }
    }
}

impl Column {
    /// From left to right.
    pub const ALL: [Self; 3] = [Self::Left, Self::Middle, Self::Right];

    /// The upper window, then the lower.
    pub fn windows(self) -> [Window; 2] {
        let upper = Window::ALL[self as usize];
        [upper, upper.opposite()]
    }
}

impl Place {
    /// The 24 places, window by window.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..24).map(|at| Self { window: Window::ALL[at / 4], pane: Pane::ALL[at % 4] })
    }

    /// Each place with each kind of token: the 48 things that a grid counts.
    pub(crate) fn cells() -> impl Iterator<Item = (Self, Token)> + Clone {
        Self::all().flat_map(|place| Token::ALL.map(|token| (place, token)))
    }

    /// The places as they are drawn: four rows of six.
    pub fn rows() -> [[Self; 6]; 4] {
        const LAYOUT: [[Pane; 2]; 2] = [[Pane::Three, Pane::Two], [Pane::Four, Pane::One]];
        std::array::from_fn(|row| {
            std::array::from_fn(|at| {
                Window::ALL[row / 2 * 3 + at / 2].pane(LAYOUT[row % 2][at % 2])
            })
        })
    }

    /// The same pane of the window above or below.
    #[must_use]
    pub fn opposite(self) -> Self {
        self.window.opposite().pane(self.pane)
    }
}

impl Grid {
    /// The most tokens that a written grid may hold.
    pub const MAX_TOKENS: usize = 10_000;

    /// How many of `token` are in `place`.
    pub fn count(&self, place: Place, token: Token) -> usize {
        self.0[place.window as usize][place.pane as usize][token as usize].into()
    }

    /// How many tokens, of both kinds, are in `place`.
    pub fn total(&self, place: Place) -> usize {
        let [xs, os] = self.0[place.window as usize][place.pane as usize];
        xs as usize + os as usize
    }

    /// How many tokens are on the grid.
    pub fn token_count(&self) -> usize {
        self.0.as_flattened().as_flattened().iter().map(|&count| usize::from(count)).sum()
    }

    /// The tokens in `place`, each `X` before any `O`.
    pub fn tokens(&self, place: Place) -> impl Iterator<Item = Token> + use<> {
        let kinds = Token::ALL.map(|token| std::iter::repeat_n(token, self.count(place, token)));
        kinds.into_iter().flatten()
    }

    /// The signed weight of the tokens in `column`.
    pub fn value(&self, column: Column) -> i32 {
        column.windows().into_iter().map(|window| self.window_value(window)).sum()
    }

    /// The places whose tokens are not the same in `other`.
    pub fn differences(&self, other: &Self) -> Vec<Place> {
        let differs = |&place: &Place| {
            Token::ALL.iter().any(|&token| self.count(place, token) != other.count(place, token))
        };
        Place::all().filter(differs).collect()
    }

    pub(crate) fn window_value(&self, window: Window) -> i32 {
        let weigh = |pane, token: Token| self.signed(window.pane(pane), token) * token.weight(pane);
        Pane::ALL.into_iter().map(|pane| weigh(pane, Token::X) + weigh(pane, Token::O)).sum()
    }

    /// The places that hold a token.
    pub(crate) fn filled(&self) -> impl Iterator<Item = Place> {
        Place::all().filter(|&place| self.total(place) > 0)
    }

    pub(crate) fn kind_count(&self, token: Token) -> usize {
        self.0.as_flattened().iter().map(|pane| usize::from(pane[token as usize])).sum()
    }

    /// This grid with the other columns emptied.
    pub(crate) fn only(&self, column: Column) -> Self {
        let mut alone = Self::default();
        for window in column.windows() {
            alone.0[window as usize] = self.0[window as usize];
        }
        alone
    }

    /// A grid that holds only the tokens of `window`, in the window `elsewhere`.
    #[cfg(feature = "cli")]
    pub(crate) fn window_as(&self, window: Window, elsewhere: Window) -> Self {
        let mut alone = Self::default();
        alone.0[elsewhere as usize] = self.0[window as usize];
        alone
    }

    /// This grid with exactly `count` of `token` in `place`.
    pub(crate) fn with(mut self, place: Place, token: Token, count: usize) -> Self {
        *self.count_mut(place, token) = count.try_into().unwrap_or(u16::MAX);
        self
    }

    /// The tokens of both grids.
    pub(crate) fn plus(&self, other: &Self) -> Self {
        Place::cells().fold(*self, |sum, (place, token)| {
            sum.with(place, token, self.count(place, token) + other.count(place, token))
        })
    }

    /// [`Self::count`], for sums that may go below zero.
    pub(crate) fn signed(&self, place: Place, token: Token) -> i32 {
        self.0[place.window as usize][place.pane as usize][token as usize].into()
    }

    /// Callers keep to the limits on tokens, which lie far below where a count would saturate.
    pub(crate) fn put(&mut self, place: Place, token: Token) {
        let count = self.count_mut(place, token);
        *count = count.saturating_add(1);
    }

    /// Whether there was such a token to take.
    pub(crate) fn take(&mut self, place: Place, token: Token) -> bool {
        let count = self.count_mut(place, token);
        count.checked_sub(1).map(|fewer| *count = fewer).is_some()
    }

    fn count_mut(&mut self, place: Place, token: Token) -> &mut u16 {
        &mut self.0[place.window as usize][place.pane as usize][token as usize]
    }
}

/// A grid with one token for each item. Items beyond [`Grid::MAX_TOKENS`] are left out.
impl FromIterator<(Place, Token)> for Grid {
    fn from_iter<I: IntoIterator<Item = (Place, Token)>>(tokens: I) -> Self {
        let mut grid = Self::default();
        tokens.into_iter().take(Self::MAX_TOKENS).for_each(|(place, token)| grid.put(place, token));
        grid
    }
}

impl fmt::Display for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(if *self == Self::X { "X" } else { "O" })
    }
}

impl fmt::Display for Pane {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

impl fmt::Display for Window {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.letter().fmt(f)
    }
}

/// `column a/d`
impl fmt::Display for Column {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [upper, lower] = self.windows();
        write!(f, "column {upper}/{lower}")
    }
}

/// `a1`
impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.window, self.pane)
    }
}
