//! Whether the names still to come can close the gap to a given grid.
//!
//! Whichever window and direction a name turns out to have, it changes a weighted sum of tokens by
//! a known amount. A gap wider than all those amounts together cannot be closed.

use std::array::from_fn;

use super::position::Position;
use crate::grid::{Column, Family, Grid, MoveName, Pane, Token, Window};

/// The sums: each kind in each pane, then the value of the panes up to each, then each kind.
const SUMS: usize = 14;

type Sums = [i32; SUMS];

/// How far some names can change each sum, added over the columns and added over the windows.
#[derive(Clone, Copy, Default)]
struct Reach {
    columns: Sums,
    windows: Sums,
    has_v_group: bool,
}

pub struct Outlook<'a> {
    goal: &'a Grid,
    /// The reach of the last n names, for each n.
    reaches: Vec<Reach>,
}

impl<'a> Outlook<'a> {
    pub fn new(names: &[MoveName], goal: &'a Grid) -> Self {
        let mut reach = Reach::default();
        let mut reaches = vec![reach];
        for name in names.iter().rev() {
            reach = reach.with(*name);
            reaches.push(reach);
        }
        Self { goal, reaches }
    }

    /// How far `position` is from the goal, or `None` if the last `names_left` cannot get there.
    pub fn gap(&self, position: &Position, names_left: usize) -> Option<i32> {
        let reach = self.reaches.get(names_left)?;
        let grid = position.landed_like(self.goal);
        let gaps = Window::ALL.map(|window| self.window_gap(&grid, window));
        let by_window: Sums = from_fn(|sum| gaps.iter().map(|gap| gap[sum].abs()).sum());
        let by_column: Sums = from_fn(|sum| {
            let gap =
                |[upper, lower]: [Window; 2]| gaps[upper as usize][sum] + gaps[lower as usize][sum];
            Column::ALL.iter().map(|column| gap(column.windows()).abs()).sum()
        });
        let within =
            |gaps: &Sums, reach: &Sums| gaps.iter().zip(reach).all(|(gap, far)| gap <= far);
        let windows_are_fixed = !reach.has_v_group && position.certain().is_some();
        let is_open = within(&by_column, &reach.columns)
            && (!windows_are_fixed || within(&by_window, &reach.windows));
        is_open.then(|| by_window.iter().chain(&by_column).sum())
    }

    fn window_gap(&self, grid: &Grid, window: Window) -> Sums {
        let mut sums = [0; SUMS];
        for pane in Pane::ALL {
            for token in Token::ALL {
                let place = window.pane(pane);
                add(
                    &mut sums,
                    pane,
                    token,
                    grid.signed(place, token) - self.goal.signed(place, token),
                );
            }
        }
        sums
    }
}

impl Reach {
    fn with(mut self, name: MoveName) -> Self {
        let Some(rule) = name.rule() else { return Self { has_v_group: true, ..self } };
        let (mut net, mut both_ends) = ([0; SUMS], [0; SUMS]);
        for (pane, token, sign) in rule.changes() {
            add(&mut net, pane, token, sign);
            add(&mut both_ends, pane, token, 1);
        }
        let in_windows = if rule.family() == Family::Vertical { both_ends } else { net };
        for sum in 0..SUMS {
            self.columns[sum] = self.columns[sum].saturating_add(net[sum].abs());
            self.windows[sum] = self.windows[sum].saturating_add(in_windows[sum].abs());
        }
        self
    }
}

fn add(sums: &mut Sums, pane: Pane, token: Token, count: i32) {
    if count == 0 {
        return;
    }
    let (cells, rest) = sums.split_at_mut(2 * Pane::ALL.len());
    let (values, kinds) = rest.split_at_mut(Pane::ALL.len());
    cells[2 * pane as usize + token as usize] += count;
    values[pane as usize..].iter_mut().for_each(|value| *value += count * token.weight(pane));
    kinds[token as usize] += count;
}
