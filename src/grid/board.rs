//! The tokens on the board.

use super::{Column, Pane, Place, Token, Window};
use crate::words;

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

/// A grid would hold more than [`Grid::MAX_TOKENS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the grid holds more than the limit of {}", words::count(Grid::MAX_TOKENS, "token"))]
#[non_exhaustive]
pub struct TooManyTokens;

impl Grid {
    /// The most tokens that a written grid may hold.
    pub const MAX_TOKENS: usize = 10_000;

    /// A grid with one token for each item.
    ///
    /// # Errors
    /// If there are more than [`Self::MAX_TOKENS`].
    ///
    /// ```
    /// use bunkai::grid::{Grid, Pane, Token, Window};
    ///
    /// let token = (Window::A.pane(Pane::One), Token::X);
    /// assert_eq!(Grid::from_tokens([token; 3])?.token_count(), 3);
    /// assert!(Grid::from_tokens(std::iter::repeat(token)).is_err());
    /// # Ok::<(), bunkai::grid::TooManyTokens>(())
    /// ```
    pub fn from_tokens(
        tokens: impl IntoIterator<Item = (Place, Token)>,
    ) -> Result<Self, TooManyTokens> {
        let mut grid = Self::default();
        grid.add_tokens(tokens).map(|()| grid)
    }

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

    /// Adds tokens until the grid is full, and fails if there is one more.
    pub(crate) fn add_tokens(
        &mut self,
        tokens: impl IntoIterator<Item = (Place, Token)>,
    ) -> Result<(), TooManyTokens> {
        let mut tokens = tokens.into_iter().fuse();
        let room = Self::MAX_TOKENS.saturating_sub(self.token_count());
        tokens.by_ref().take(room).for_each(|(place, token)| self.put(place, token));
        tokens.next().map_or(Ok(()), |_| Err(TooManyTokens))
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

/// A grid with one token for each item. Collecting cannot fail, so items beyond
/// [`Grid::MAX_TOKENS`] are left out. Where there may be that many, use [`Grid::from_tokens`].
impl FromIterator<(Place, Token)> for Grid {
    fn from_iter<I: IntoIterator<Item = (Place, Token)>>(tokens: I) -> Self {
        let mut grid = Self::default();
        tokens.into_iter().take(Self::MAX_TOKENS).for_each(|(place, token)| grid.put(place, token));
        grid
    }
}
