//! The parts of the board, and the two kinds of token.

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
