//! The rules and the smells, each with an example, as the page and the worksheet teach them.

use super::picture::Preview;
use crate::grid::{Direction, Family, Grid, Move, RuleSet, Step, Window};

pub struct RuleExample {
    pub family: Family,
    pub example: Move,
    pub preview: Preview,
}

/// For each family in play, its first rule on a grid that holds just what the rule needs.
pub fn rules(rules: RuleSet) -> Vec<RuleExample> {
    rules.families().filter_map(example_of).collect()
}

fn example_of(family: Family) -> Option<RuleExample> {
    let example = Move::new(family.rules().next()?, Window::D, Direction::Forward);
    let mut grid = Grid::default();
    example.takes().for_each(|(place, token)| grid.put(place, token));
    let step = Step::each(&grid, &[example]).ok()?.pop()?;
    Some(RuleExample { family, example, preview: Preview::of(&step) })
}

impl RuleExample {
    pub fn meaning(&self) -> &'static str {
        match self.family {
            Family::Vertical => "A token moves to the same pane of the window above or below.",
            Family::Pane => "An X and an O leave a pane together.",
            Family::Rotation => "Two of a kind leave pane 1, 2 or 3, and one enters the next pane.",
            Family::Horizontal => "Two of a kind leave panes 2 and 4, and one enters pane 1.",
            Family::Diagonal => "A token moves from pane 4 to pane 2.",
        }
    }
}
