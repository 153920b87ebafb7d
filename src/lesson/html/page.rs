//! The page to play on, and the page for a link that cannot be played.

use askama::Template;

use super::choice::Choice;
use super::picture::panes_of;
use super::tokens::{self, Tokens};
use super::{legend, link};
use crate::grid::{Figure, Grid, Place, Puzzle, RuleSet, Smell, Step, Token, Window};
use crate::lesson::game::{BestPlay, Game, Help, PlayerOrder, Score};
use crate::problem::Problem;
use crate::words;

const RULE_SETS: [RuleSet; 4] =
    [RuleSet::VP, RuleSet::VPR, RuleSet::STANDARD, RuleSet::WITH_DIAGONAL];

const USUAL_PUZZLE_LENGTH: usize = 8;

/// A longer puzzle always needs more than verticals.
const LONGEST_PUZZLE_UNDER_V: usize = 5;

/// A longer solution is not one that a class would sit through.
const MAX_STEPS_WATCHED: usize = 100;

#[derive(Template)]
#[template(path = "grid/play.html")]
pub struct PlayPage<'a> {
    game: &'a Game,
    grid: Grid,
    score: Score,
    plan: Option<BestPlay>,
    choices: Vec<Choice>,
    /// The teacher's choice, which is then the only one on offer.
    fixed_rules: Option<RuleSet>,
}

#[derive(Template)]
#[template(path = "grid/refusal.html")]
pub struct RefusalPage<'a> {
    pub problem: &'a Problem,
}

/// A link to a new game.
struct Way {
    label: String,
    link: String,
    is_current: bool,
}

struct BoardSquare {
    place: Place,
    /// Counted across the board, row by row, for the arrow keys.
    position: usize,
    tokens: Tokens,
    contents: String,
    smells: Vec<Smell>,
    is_changed: bool,
    /// Where the tokens that the last step put here came from.
    source: Option<Place>,
}

impl<'a> PlayPage<'a> {
    /// With a `plan`, the page opens on a hint.
    pub fn new(game: &'a Game, score: Score, plan: Option<BestPlay>) -> Self {
        Self { game, grid: game.grid(), score, plan, choices: Choice::all(game), fixed_rules: None }
    }

    pub fn with_fixed_rules(self, fixed_rules: Option<RuleSet>) -> Self {
        Self { fixed_rules, ..self }
    }

    fn next_rules(&self) -> RuleSet {
        self.fixed_rules.unwrap_or(self.game.rules())
    }

    /// After a puzzle, another of the same length.
    fn next_puzzle_length(&self) -> usize {
        let is_puzzle = self.game.name().is_some_and(|name| Figure::named(name).is_none());
        let par = self.score.par.filter(|_| is_puzzle);
        let only_verticals = self.next_rules() == RuleSet::V;
        let longest = if only_verticals { LONGEST_PUZZLE_UNDER_V } else { Puzzle::MAX_MOVES };
        par.map_or(USUAL_PUZZLE_LENGTH, |par| par.moves).clamp(1, longest)
    }

    fn figures(&self) -> impl Iterator<Item = Way> {
        let games = Figure::all().filter_map(|it| Game::named(it.name(), self.next_rules()));
        games.map(|game| self.way_to(&game, game.name().unwrap_or_default()))
    }

    fn rule_sets(&self) -> Vec<Way> {
        let way = |rules: RuleSet| self.way_to(&self.game.under(rules), &rules.to_string());
        match self.fixed_rules {
            None => RULE_SETS.map(way).into(),
            Some(fixed) if fixed == self.game.rules() => Vec::new(),
            Some(fixed) => vec![way(fixed)],
        }
    }

    fn way_to(&self, other: &Game, label: &str) -> Way {
        let is_current = (other.start(), other.rules()) == (self.game.start(), self.game.rules());
        Way { label: label.to_owned(), link: link::to(other), is_current }
    }

    fn squares(&self, window: &Window) -> Vec<BoardSquare> {
        panes_of(*window).map(|place| self.square(place)).collect()
    }

    fn square(&self, place: Place) -> BoardSquare {
        let last = self.game.steps().last();
        let arrivals = last.map(|step| arrivals(step, place)).unwrap_or_default();
        let is_here = |smell: &Smell| smell.places(&self.grid).contains(&place);
        BoardSquare {
            place,
            position: Place::rows().as_flattened().iter().take_while(|&&it| it != place).count(),
            tokens: Tokens::of(&self.grid, place).with_fresh(arrivals.iter().map(|&(_, it)| it)),
            contents: tokens::in_words(&self.grid, place),
            smells: Smell::ALL.into_iter().filter(is_here).collect(),
            is_changed: last.is_some_and(|step| step.changed().contains(&place)),
            source: arrivals.first().map(|&(source, _)| source),
        }
    }

    fn choices_at(&self, square: &BoardSquare) -> Vec<&Choice> {
        self.choices.iter().filter(|choice| choice.starts_at(square.place)).collect()
    }

    fn hint(&self) -> Option<Choice> {
        self.plan.as_ref()?.hint().map(Choice::of)
    }

    fn solution(&self) -> Vec<Choice> {
        let plan = self.plan.iter().filter(|_| self.game.help() == Some(Help::Solution));
        let steps = plan.flat_map(|plan| &plan.steps);
        steps.take(MAX_STEPS_WATCHED).cloned().map(Choice::of).collect()
    }

    /// What a screen reader says when this page takes the place of the last.
    fn summary(&self) -> String {
        let last = self.game.steps().last().map(|step| format!("{}. ", step.description()));
        let standing = format!("{}. Smells: {}.", self.score.headline(), self.score.smells);
        self.plan.as_ref().map_or_else(|| last.unwrap_or_default() + &standing, BestPlay::outlook)
    }
}

/// Each token that `step` puts in `place`, and the place that it seems to come from.
fn arrivals(step: &Step, place: Place) -> Vec<(Place, Token)> {
    let mut arrivals = Vec::new();
    for played in &step.moves {
        let source = played.takes().next().map_or(place, |(from, _)| from);
        let here = played.gives().filter(|&(to, _)| to == place);
        arrivals.extend(here.map(|(_, token)| (source, token)));
    }
    arrivals
}
