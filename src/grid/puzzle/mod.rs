//! Seeded puzzles with a given shortest length.

pub(crate) mod id;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use super::smell::clean_columns;
use super::{Column, DEFAULT_WORK, Grid, Move, RuleSet, Token, solve};
use crate::budget::Budget;
use crate::words;

/// From this length up, a puzzle has several smells and needs more than verticals.
const RICH_FROM: usize = 6;
const RICH_SMELLS: usize = 3;

/// More would not fit a pane that is drawn on paper.
const MAX_TOKENS_IN_A_PANE: usize = 3;

/// A puzzle has at most this many more tokens than moves, so that few of its moves are obvious.
const SPARE_TOKENS: usize = 4;

/// The scrambles tried before giving up, and the rounds of scrambling in each.
const ATTEMPTS: usize = 100;
const ROUNDS: usize = 60;

/// A grid that can be cleaned, and a shortest way to do it.
///
/// ```
/// use bunkai::grid::{self, Puzzle, RuleSet};
///
/// let puzzle = Puzzle::generate(8, 2024, RuleSet::default())?;
/// assert_eq!(puzzle.solution().len(), 8);
/// assert_eq!(grid::named(&puzzle.id()), Some(puzzle.grid()));
/// # Ok::<(), grid::NoPuzzle>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    id: String,
    grid: Grid,
    solution: Vec<Move>,
}

/// Why no puzzle was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NoPuzzle {
    /// The length is not from 1 to [`Puzzle::MAX_MOVES`].
    #[error("a puzzle takes from 1 to {} moves", Puzzle::MAX_MOVES)]
    Length,
    /// The rule set is not [decidable](RuleSet::is_decidable).
    #[error("no shortest length can be proven under {0}")]
    Unprovable(RuleSet),
    /// The rules allow few such puzzles, or none.
    #[error("no puzzle of {} was found under {rules}", words::count(moves, "move"))]
    #[non_exhaustive]
    NotFound {
        /// The length that was asked for.
        moves: usize,
        /// The rule set.
        rules: RuleSet,
    },
}

impl Puzzle {
    /// The longest that can be asked for.
    pub const MAX_MOVES: usize = 25;

    /// A puzzle whose shortest solution under `rules` has exactly `moves` moves. From six moves up,
    /// it has three smells or more, and verticals alone do not solve it.
    ///
    /// # Errors
    /// If the length is out of range, or `rules` has no such puzzle to offer.
    pub fn generate(moves: usize, seed: u64, rules: RuleSet) -> Result<Self, NoPuzzle> {
        if !(1..=Self::MAX_MOVES).contains(&moves) {
            return Err(NoPuzzle::Length);
        }
        if !rules.is_decidable() {
            return Err(NoPuzzle::Unprovable(rules));
        }
        if rules == RuleSet::V && moves >= RICH_FROM {
            return Err(NoPuzzle::NotFound { moves, rules });
        }
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        random.set_stream(moves as u64);
        let mut scrambler = Scrambler { random, rules, max_tokens: moves + SPARE_TOKENS };
        let mut candidates = (0..ATTEMPTS).filter_map(|_| scrambler.puzzle(moves));
        candidates.find(Self::is_rich_enough).ok_or(NoPuzzle::NotFound { moves, rules })
    }

    /// A short name that stands for this grid on every machine and in every release.
    pub fn id(&self) -> String {
        self.id.clone()
    }

    /// The grid to clean.
    pub fn grid(&self) -> Grid {
        self.grid
    }

    /// A shortest solution.
    pub fn solution(&self) -> &[Move] {
        &self.solution
    }

    fn is_rich_enough(&self) -> bool {
        let needs_more_than_verticals =
            || !solve(&self.grid, RuleSet::V, &mut Budget::new(DEFAULT_WORK)).stays.is_empty();
        self.solution.len() < RICH_FROM
            || (self.grid.smells().len() >= RICH_SMELLS && needs_more_than_verticals())
    }
}

struct Scrambler {
    random: ChaCha8Rng,
    rules: RuleSet,
    max_tokens: usize,
}

impl Scrambler {
    /// Scrambles a clean grid. One move adds at most one to the shortest length, so scrambling by
    /// what is still missing never overshoots.
    fn puzzle(&mut self, moves: usize) -> Option<Puzzle> {
        let mut grid = self.clean_grid()?;
        let mut missing = moves;
        for _ in 0..ROUNDS {
            grid = (0..missing).try_fold(grid, |grid, _| self.disturbed(&grid))?;
            let solution = solve(&grid, self.rules, &mut Budget::new(DEFAULT_WORK));
            missing = moves.checked_sub(solution.moves.len()).filter(|_| solution.proven)?;
            if missing == 0 {
                return Some(Puzzle { id: id::encode(&grid)?, grid, solution: solution.moves });
            }
        }
        None
    }

    fn clean_grid(&mut self) -> Option<Grid> {
        let token = self.pick(&Token::ALL)?;
        Column::ALL.into_iter().try_fold(Grid::default(), |grid, column| {
            Some(grid.plus(&self.pick(&clean_columns(column, token))?))
        })
    }

    /// The family is picked first, or reversed P, which is legal everywhere, would crowd out the rest.
    fn disturbed(&mut self, grid: &Grid) -> Option<Grid> {
        let max_tokens = self.max_tokens.max(grid.token_count());
        let play = |attempt: Move| {
            let after = grid.apply(attempt).ok()?;
            let fits = attempt.gives().all(|(place, _)| after.total(place) <= MAX_TOKENS_IN_A_PANE);
            (fits && after.token_count() <= max_tokens).then_some(after)
        };
        let mut families: Vec<_> = self.rules.families().collect();
        while let Some(family) = self.pick(&families) {
            let results: Vec<Grid> =
                family.rules().flat_map(Move::of_rule).filter_map(play).collect();
            if let Some(after) = self.pick(&results) {
                return Some(after);
            }
            families.retain(|&other| other != family);
        }
        None
    }

    fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get((self.random.next_u32() as usize).checked_rem(items.len())?).copied()
    }
}
