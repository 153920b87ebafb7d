//! A grid part of the way through a list of names.

use crate::grid::{Grid, Move, Place};

/// After a bare `V`, a token may be in either window of its column. It is kept *afloat* until a
/// move takes it, so one position stands for every V group at once.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    settled: Grid,
    /// Held in the upper windows.
    afloat: Grid,
}

impl Position {
    pub fn new(grid: &Grid) -> Self {
        Self { settled: *grid, afloat: Grid::default() }
    }

    /// The grid, if no token is afloat.
    pub fn certain(&self) -> Option<&Grid> {
        (self.afloat == Grid::default()).then_some(&self.settled)
    }

    pub fn after_any_v_group(&self) -> Self {
        let mut afloat = self.afloat;
        for (place, token) in Place::cells() {
            let count = afloat.count(upper(place), token) + self.settled.count(place, token);
            afloat = afloat.with(upper(place), token, count);
        }
        Self { settled: Grid::default(), afloat }
    }

    /// A move takes settled tokens first, since those afloat can serve either window.
    pub fn after(&self, attempt: Move) -> Option<Self> {
        let Self { mut settled, mut afloat } = *self;
        for (place, token) in attempt.takes() {
            let needed = attempt.takes().filter(|&taken| taken == (place, token)).count();
            if settled.count(place, token) < needed && afloat.take(upper(place), token) {
                settled.put(place, token);
            }
        }
        Some(Self { settled: settled.apply(attempt).ok()?, afloat })
    }

    /// The grid with the tokens afloat put below where `model` has room for them, and else above.
    pub fn landed_like(&self, model: &Grid) -> Grid {
        if let Some(grid) = self.certain() {
            return *grid;
        }
        let lower_cells = Place::cells().filter(|(place, _)| place.window.is_lower());
        lower_cells.fold(self.settled.plus(&self.afloat), |grid, (below, token)| {
            let above = below.opposite();
            let room = model.count(below, token).saturating_sub(grid.count(below, token));
            let sunk = room.min(self.afloat.count(above, token));
            let grid = grid.with(above, token, grid.count(above, token) - sunk);
            grid.with(below, token, grid.count(below, token) + sunk)
        })
    }
}

fn upper(place: Place) -> Place {
    if place.window.is_lower() { place.opposite() } else { place }
}
