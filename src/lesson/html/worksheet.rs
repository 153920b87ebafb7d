//! A worksheet to print: the rules, the exercises, a puzzle for each student, and last the key.
//!
//! Each of these fills an even number of pages, so that on both sides of the paper no two of them
//! share a sheet. Browsers do not all honour `break-before: right`, which would do the same.

use askama::Template;

use super::legend;
use super::picture::{Picture, panes_of};
use crate::grid::{Figure, Grid, Puzzle, RuleSet, Smell, Step, Window};
use crate::lesson::exercise::{Block, Exercise};
use crate::words;

/// The blank grids that fit under a puzzle, and on a page of their own.
const BLANKS_UNDER_A_PUZZLE: usize = 9;
const BLANKS_ON_A_PAGE: usize = 12;

#[derive(Template)]
#[template(path = "grid/worksheet.html")]
pub struct Worksheet<'a> {
    pub rules: RuleSet,
    pub exercises: &'a [Exercise],
    pub puzzles: &'a [Puzzle],
    /// Printed on the key, so that the same worksheet can be made again.
    pub seed: u64,
}

impl Worksheet<'_> {
    pub fn has_key(&self) -> bool {
        !(self.puzzles.is_empty() && self.exercises.is_empty())
    }

    /// The exercises use the handout's rules, whichever the puzzles use.
    fn rules_to_teach(&self) -> RuleSet {
        let for_exercises = RuleSet::STANDARD.families().filter(|_| !self.exercises.is_empty());
        for_exercises.fold(self.rules, RuleSet::with)
    }

    /// The pages of blank grids that follow each puzzle. All students get as many as the longest
    /// solution needs, so that the pile is easy to deal out and gives nothing away.
    fn extra_pages(&self) -> usize {
        let steps = self.puzzles.iter().map(|puzzle| steps_of(puzzle).len()).max().unwrap_or(0);
        let needed = steps.saturating_sub(BLANKS_UNDER_A_PUZZLE).div_ceil(BLANKS_ON_A_PAGE);
        (1 + needed).next_multiple_of(2) - 1
    }
}

#[derive(Template)]
#[template(path = "grid/prose.html")]
struct Prose {
    blocks: Vec<Block>,
}

impl Prose {
    fn of(blocks: Vec<Block>) -> Self {
        Self { blocks }
    }
}

fn key_to(puzzle: &Puzzle) -> Prose {
    let (start, moves) = (puzzle.grid(), words::count(puzzle.solution().len(), "move"));
    Prose::of(vec![
        Block::Paragraph(format!("Smells: {}. One shortest way, of {moves}:", start.smells())),
        Block::Steps { start, steps: steps_of(puzzle) },
    ])
}

fn steps_of(puzzle: &Puzzle) -> Vec<Step> {
    Step::with_v_groups(&puzzle.grid(), puzzle.solution()).unwrap_or_default()
}

fn example_of(smell: &Smell) -> Picture {
    let grid = Figure::SMELLY.grid();
    Picture::of(&grid).marking(smell.places(&grid))
}

fn result_of(step: &Step) -> Picture {
    Picture::of(&step.after).marking(step.changed())
}
