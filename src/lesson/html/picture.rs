//! A grid, or some windows of it, in SVG.

use askama::Template;

use super::tokens::{self, PANE, Tokens};
use crate::grid::{Column, Grid, Place, Step, Window};

const PIXELS_A_UNIT: usize = 2;
const WINDOW: usize = 2 * PANE;
const GAP: usize = 6;

/// Room for a window's frame, and above and below the grid for the windows' letters.
const EDGE: usize = 2;
const LETTER_ROOM: usize = 16;

#[derive(Template)]
#[template(path = "grid/picture.svg")]
pub struct Picture {
    grid: Grid,
    windows: Vec<Window>,
    marked: Vec<Place>,
    is_lettered: bool,
}

impl Picture {
    pub fn of(grid: &Grid) -> Self {
        Self { is_lettered: true, ..Self::of_windows(grid, Window::ALL.to_vec()) }
    }

    /// Only `windows`, closed up and without their letters.
    pub fn of_windows(grid: &Grid, windows: Vec<Window>) -> Self {
        Self { grid: *grid, windows, marked: Vec::new(), is_lettered: false }
    }

    pub fn marking(self, marked: Vec<Place>) -> Self {
        Self { marked, ..self }
    }

    pub fn pixels_wide(&self) -> usize {
        PIXELS_A_UNIT * self.width()
    }

    pub fn pixels_high(&self) -> usize {
        PIXELS_A_UNIT * self.height()
    }

    fn width(&self) -> usize {
        self.windows.iter().map(|&window| self.left(window) + WINDOW + EDGE).max().unwrap_or(0)
    }

    fn height(&self) -> usize {
        let bottom = self.windows.iter().map(|&window| self.top(window) + WINDOW).max();
        bottom.unwrap_or(0) + self.margin()
    }

    fn margin(&self) -> usize {
        if self.is_lettered { LETTER_ROOM } else { EDGE }
    }

    fn left(&self, window: Window) -> usize {
        let is_shown = |column| self.windows.iter().any(|shown| shown.column() == column);
        let columns_before =
            Column::ALL.into_iter().filter(|&it| it < window.column() && is_shown(it));
        EDGE + columns_before.count() * (WINDOW + GAP)
    }

    fn top(&self, window: Window) -> usize {
        let is_below_another = window.is_lower() && self.windows.iter().any(|it| !it.is_lower());
        self.margin() + usize::from(is_below_another) * (WINDOW + GAP)
    }

    fn frames(&self) -> impl Iterator<Item = Frame> {
        self.windows.iter().map(|&window| {
            let panes = panes_of(window).enumerate().map(|(index, place)| Square {
                x: index % 2 * PANE,
                y: index / 2 * PANE,
                is_marked: self.marked.contains(&place),
                tokens: Tokens::of(&self.grid, place),
            });
            Frame { window, x: self.left(window), y: self.top(window), panes: panes.collect() }
        })
    }

    fn description(&self) -> String {
        let places = self.windows.iter().flat_map(|&window| panes_of(window));
        let filled: Vec<String> = places
            .filter(|&place| self.grid.total(place) > 0)
            .map(|place| format!("{place}: {}", tokens::in_words(&self.grid, place)))
            .collect();
        if filled.is_empty() { "empty".to_owned() } else { filled.join("; ") }
    }
}

/// The windows that a step touches, before and after it.
#[derive(Template)]
#[template(path = "grid/preview.html")]
pub struct Preview {
    before: Picture,
    after: Picture,
}

impl Preview {
    pub fn of(step: &Step) -> Self {
        let changed = step.changed();
        let is_touched = |window: &Window| changed.iter().any(|place| place.window == *window);
        let windows: Vec<Window> = Window::ALL.into_iter().filter(is_touched).collect();
        let draw = |grid| Picture::of_windows(grid, windows.clone()).marking(changed.clone());
        Self { before: draw(&step.before), after: draw(&step.after) }
    }

    fn is_wide(&self) -> bool {
        self.before.width() > 2 * WINDOW
    }
}

struct Frame {
    window: Window,
    x: usize,
    y: usize,
    panes: Vec<Square>,
}

struct Square {
    x: usize,
    y: usize,
    is_marked: bool,
    tokens: Tokens,
}

/// The four places of `window`, as they are drawn: the upper two, then the lower two.
pub fn panes_of(window: Window) -> impl Iterator<Item = Place> {
    Place::rows().into_iter().flatten().filter(move |place| place.window == window)
}
