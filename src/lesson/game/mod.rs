//! A game in progress. The terminal and the page both play through this one value.

mod help;
mod order;
mod score;

pub use help::Help;
pub use order::PlayerOrder;
pub use score::{BestPlay, Par, Score};

use crate::budget::Budget;
use crate::grid::puzzle::id;
use crate::grid::{
    Figure, Grid, IllegalMove, Misreading, Move, MoveName, Place, RuleSet, Step, Window, named,
    read,
};
use crate::words;

/// Enough for any game that a person plays, and few enough for the game to fit in a link.
pub const MAX_MOVES: usize = 2_000;

/// Bare names take a search to read. A player can always spell them out, so it is kept short:
/// enough for the longest game, in full names.
const READING_WORK: u64 = 100 * MAX_MOVES as u64;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    /// The figure's name or the puzzle's id, if the first grid has one.
    name: Option<String>,
    start: Grid,
    rules: RuleSet,
    steps: Vec<Step>,
    help: Option<Help>,
}

/// Why a game stays as it was.
#[derive(Clone, Debug, thiserror::Error)]
pub enum Refusal {
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
    #[error(transparent)]
    Misread(#[from] Misreading),
    #[error("there is no token there to move")]
    NothingToMove,
    #[error("there is no step to take back")]
    NothingToUndo,
    #[error("the last two steps are not both vertical")]
    NothingToJoin,
    #[error("a game holds at most {}", words::count(MAX_MOVES, "move"))]
    TooLong,
}

impl Game {
    pub fn new(start: Grid, rules: RuleSet) -> Self {
        Self { name: None, start, rules, steps: Vec::new(), help: None }
    }

    /// A game on the figure with this name, or the puzzle with this id.
    pub fn named(name: &str, rules: RuleSet) -> Option<Self> {
        let start = named(name.trim())?;
        let figure = Figure::named(name.trim()).map(|figure| figure.name().to_owned());
        Some(Self { name: figure.or_else(|| id::encode(&start)), ..Self::new(start, rules) })
    }

    /// A new game on the same grid.
    pub fn under(&self, rules: RuleSet) -> Self {
        Self { name: self.name.clone(), help: self.help, ..Self::new(self.start, rules) }
    }

    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// `figure 4-a`, `puzzle` and its id, or `your own grid`.
    pub fn title(&self) -> String {
        match self.name() {
            Some(name) if Figure::named(name).is_some() => format!("figure {name}"),
            Some(id) => format!("puzzle {id}"),
            None => "your own grid".to_owned(),
        }
    }

    pub fn start(&self) -> Grid {
        self.start
    }

    pub fn rules(&self) -> RuleSet {
        self.rules
    }

    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The most help that was taken. Neither an undo nor a restart takes it back.
    pub fn help(&self) -> Option<Help> {
        self.help
    }

    pub fn take_help(&mut self, help: Help) {
        self.help = self.help.max(Some(help));
    }

    /// Counts `plan` as help, unless it has no move to give away.
    pub fn look_at(&mut self, plan: &BestPlay, help: Help) {
        if !plan.steps.is_empty() {
            self.take_help(help);
        }
    }

    pub fn grid(&self) -> Grid {
        self.steps.last().map_or(self.start, |step| step.after)
    }

    pub fn moves(&self) -> Vec<Move> {
        self.steps.iter().flat_map(|step| step.moves.iter().copied()).collect()
    }

    /// Carries out all of `order`, or none of it.
    pub fn obey(&mut self, order: &PlayerOrder) -> Result<(), Refusal> {
        match order {
            PlayerOrder::Play(names) => self.play(&self.meaning_of(names)?)?,
            PlayerOrder::Empty(windows) => self.play(&self.verticals_from(windows))?,
            PlayerOrder::Join => self.join()?,
            PlayerOrder::Undo(_) if self.steps.is_empty() => return Err(Refusal::NothingToUndo),
            PlayerOrder::Undo(steps) => {
                self.steps.truncate(self.steps.len().saturating_sub(*steps))
            }
            PlayerOrder::Restart => self.steps.clear(),
        }
        Ok(())
    }

    /// Plays all of `moves`, each run of verticals as one step, or none of them.
    pub fn play(&mut self, moves: &[Move]) -> Result<(), Refusal> {
        let steps = self.steps_of(moves)?;
        self.steps.extend(steps);
        Ok(())
    }

    /// The single moves that can be played now.
    pub fn choices(&self) -> Vec<Step> {
        let moves = self.grid().legal_moves(self.rules);
        moves.into_iter().filter_map(|choice| self.steps_of(&[choice]).ok()?.pop()).collect()
    }

    /// The step that would empty `windows`, if it can be played and takes more than one move.
    pub fn v_group(&self, windows: &[Window]) -> Option<Step> {
        let step = self.steps_of(&self.verticals_from(windows)).ok()?.pop();
        step.filter(|step| step.moves.len() > 1)
    }

    pub fn can_join(&self) -> bool {
        let is_vertical = |step: &Step| step.moves.iter().all(|played| played.is_vertical());
        self.steps.last_chunk::<2>().is_some_and(|last| last.iter().all(is_vertical))
    }

    /// The best way on from here.
    pub fn plan(&self, budget: &mut Budget) -> BestPlay {
        BestPlay::find(&self.grid(), self.rules, budget)
    }

    /// The best way from the first grid, which the player's moves are measured against.
    pub fn par(&self, budget: &mut Budget) -> Par {
        BestPlay::find(&self.start, self.rules, budget).par
    }

    pub fn score(&self, par: Option<Par>) -> Score {
        Score { moves: self.move_count(), smells: self.grid().smells(), rules: self.rules, par }
    }

    fn move_count(&self) -> usize {
        self.steps.iter().map(|step| step.moves.len()).sum()
    }

    fn meaning_of(&self, names: &[MoveName]) -> Result<Vec<Move>, Refusal> {
        self.room_for(names.len())?;
        Ok(read(&self.grid(), names, None, self.rules, &mut Budget::new(READING_WORK))?.moves)
    }

    fn steps_of(&self, moves: &[Move]) -> Result<Vec<Step>, Refusal> {
        if moves.is_empty() {
            return Err(Refusal::NothingToMove);
        }
        self.room_for(moves.len())?;
        moves.iter().try_for_each(|attempt| self.rules.allow(attempt.rule()))?;
        Ok(Step::with_v_groups(&self.grid(), moves)?)
    }

    fn room_for(&self, moves: usize) -> Result<(), Refusal> {
        (self.move_count() + moves <= MAX_MOVES).then_some(()).ok_or(Refusal::TooLong)
    }

    fn verticals_from(&self, windows: &[Window]) -> Vec<Move> {
        let grid = self.grid();
        let places = Place::all().filter(|place| windows.contains(&place.window));
        places
            .flat_map(|place| grid.tokens(place).map(move |it| Move::vertical(place, it)))
            .collect()
    }

    fn join(&mut self) -> Result<(), Refusal> {
        if !self.can_join() {
            return Err(Refusal::NothingToJoin);
        }
        if let (Some(last), Some(group)) = (self.steps.pop(), self.steps.last_mut()) {
            group.moves.extend(last.moves);
            group.after = last.after;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn game(name: &str) -> Game {
        Game::named(name, RuleSet::STANDARD).unwrap()
    }

    #[test]
    fn the_title_says_where_the_grid_came_from_whatever_the_rules() {
        let own = Game::new(Grid::default(), RuleSet::STANDARD);
        let titles = [game("4-a"), game("G-0"), own].map(|it| it.under(RuleSet::V).title());
        assert_eq!(titles, ["figure 4-a", "puzzle g-0", "your own grid"]);
    }

    #[test]
    fn a_v_group_is_offered_only_for_two_tokens_or_more() {
        let start = ". . . . . . / . . . . . . / . . . . . . / . XO . X . .".parse().unwrap();
        let game = Game::new(start, RuleSet::STANDARD);
        let offer = |window| game.v_group(&[window]).map(|step| step.to_string());
        assert_eq!(offer(Window::D).as_deref(), Some("V1X@d + V1O@d"));
        assert_eq!([Window::E, Window::F].map(offer), [None, None]);
    }

    #[test]
    fn only_two_vertical_steps_can_be_joined() {
        let mut game = game("g-0");
        let joinable = ["P1XO@a:rev", "V1X@a", "V1O@a"].map(|name| {
            game.play(&[name.parse().unwrap()]).unwrap();
            game.can_join()
        });
        assert_eq!(joinable, [false, false, true]);
    }
}
