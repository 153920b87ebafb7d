//! The grids that the class handout draws.

use super::Grid;

/// One of the handout's grids.
///
/// ```
/// use bunkai::grid::Figure;
///
/// assert_eq!(Figure::named("4-C"), Some(Figure::FOUR_C));
/// assert_eq!(Figure::SMELLY.grid().smells().len(), 4);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Figure {
    name: &'static str,
    rows: &'static str,
}

impl Figure {
    /// The example with all four smells.
    pub const SMELLY: Self =
        Self::new("smelly", ". . . XO . O / . XX . . O . / . . . . . . / . . O . . .");
    /// The example with none.
    pub const SMELL_FREE: Self =
        Self::new("smell-free", ". . . O O O / O O . O . . / . . . . . . / . . . . . .");
    /// The grid of exercise 3.
    pub const THREE: Self =
        Self::new("3", ". . O . . . / . XX . . OO . / . . X . . . / O O X . XXX .");
    /// The first grid of exercise 4.
    pub const FOUR_A: Self =
        Self::new("4-a", ". X . X . X / . X . X . X / . X X X X X / . . . . . X");
    /// The second grid of exercise 4.
    pub const FOUR_B: Self =
        Self::new("4-b", ". X . . . . / . X . . . X / . . O O O O / . O . . . O");
    /// The third grid of exercise 4.
    pub const FOUR_C: Self =
        Self::new("4-c", "X X OXO O . . / . X XXX . X X / . X O XX O XO / O O X . O O");

    const fn new(name: &'static str, rows: &'static str) -> Self {
        Self { name, rows }
    }

    /// Every figure, in the handout's order.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        [Self::SMELLY, Self::SMELL_FREE, Self::THREE, Self::FOUR_A, Self::FOUR_B, Self::FOUR_C]
            .into_iter()
    }

    /// The figure called `name`, in either case and with or without its hyphen.
    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|figure| {
            name.eq_ignore_ascii_case(figure.name)
                || name.eq_ignore_ascii_case(&figure.name.replace('-', ""))
        })
    }

    /// `smelly`, `smell-free`, `3`, `4-a`, `4-b` or `4-c`.
    pub fn name(self) -> &'static str {
        self.name
    }

    /// The grid that it draws.
    pub fn grid(self) -> Grid {
        // The rows are constants, and a test reads each of them.
        self.rows.parse().unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_figure_is_a_well_written_grid() {
        for figure in Figure::all() {
            assert_eq!(figure.rows.parse(), Ok(figure.grid()));
        }
    }
}
