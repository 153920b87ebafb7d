//! The handout's eight exercises. Each answer is worked out from the rules when it is asked for,
//! as plain blocks that a terminal, JSON and a page can all show.

mod block;
mod cleaning;
mod rules;
mod v_groups;

pub use block::Block;
pub use rules::CLASSES;
pub use v_groups::{counting_verdict, try_the_test};

use crate::grid::{Figure, Grid, RuleSet};

#[derive(Clone, Copy, Debug)]
pub struct Exercise {
    number: usize,
    title: &'static str,
    task: Task,
}

type Blocks = Vec<Block>;

#[derive(Clone, Copy, Debug)]
enum Task {
    /// Clean these figures with these rules.
    Clean(&'static [Figure], RuleSet),
    /// Think about the rules: the question, then the answer.
    Reason(fn() -> Blocks, fn() -> Blocks),
}

const TASKS: [(&str, Task); 8] = [
    ("A test for V groups", Task::Reason(v_groups::ask_for_a_test, v_groups::test)),
    ("Is the test foolproof?", Task::Reason(v_groups::ask_for_its_limits, v_groups::limits)),
    ("Clean a grid with few rules", Task::Clean(&[Figure::THREE], RuleSet::VP)),
    (
        "Clean three grids",
        Task::Clean(&[Figure::FOUR_A, Figure::FOUR_B, Figure::FOUR_C], RuleSet::STANDARD),
    ),
    ("A general strategy", Task::Reason(cleaning::ask_for_a_strategy, cleaning::strategy)),
    ("Better names", Task::Reason(rules::ask_for_names, rules::names)),
    ("A stubborn sou'wester", Task::Reason(cleaning::ask_for_a_souwester, cleaning::souwester)),
    ("A new rule, or a shortcut?", Task::Reason(rules::ask_about_diagonal, rules::diagonal)),
];

impl Exercise {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        TASKS.into_iter().zip(1..).map(|((title, task), number)| Self { number, title, task })
    }

    pub fn numbered(number: usize) -> Option<Self> {
        Self::all().find(|exercise| exercise.number == number)
    }

    /// `None` for an exercise that is answered in words.
    pub fn rules(&self) -> Option<RuleSet> {
        let Task::Clean(_, rules) = self.task else { return None };
        Some(rules)
    }

    /// The rules under which an exercise asks for this grid to be cleaned.
    pub fn rules_for(grid: &Grid) -> Option<RuleSet> {
        Self::all().find_map(|exercise| {
            let Task::Clean(figures, rules) = exercise.task else { return None };
            figures.iter().any(|figure| figure.grid() == *grid).then_some(rules)
        })
    }

    /// Explains a word that the answer uses.
    pub fn footnote(&self) -> Option<&'static str> {
        (self.number == 8).then_some(CLASSES)
    }

    /// The same exercise under other rules, if it is one that asks for a grid to be cleaned.
    pub fn under(self, rules: RuleSet) -> Option<Self> {
        let Task::Clean(figures, _) = self.task else { return None };
        Some(Self { task: Task::Clean(figures, rules), ..self })
    }

    pub fn number(&self) -> usize {
        self.number
    }

    pub fn title(&self) -> &'static str {
        self.title
    }

    pub fn question(&self) -> Vec<Block> {
        match self.task {
            Task::Clean(figures, rules) => cleaning::ask_to_clean(figures, rules),
            Task::Reason(question, _) => question(),
        }
    }

    pub fn answer(&self) -> Vec<Block> {
        match self.task {
            Task::Clean(figures, rules) => {
                figures.iter().flat_map(|&it| cleaning::clean(it, rules)).collect()
            }
            Task::Reason(_, answer) => answer(),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    fn says(number: usize, words: &str) -> bool {
        let answer = Exercise::all().nth(number - 1).unwrap().answer();
        answer.iter().any(|block| matches!(block, Block::Paragraph(text) if text.contains(words)))
    }

    #[test]
    fn each_exercise_opens_with_its_task_under_a_title_of_its_own() {
        assert_eq!(Exercise::all().map(|it| it.title()).collect::<HashSet<_>>().len(), 8);
        for exercise in Exercise::all() {
            assert!(matches!(exercise.question()[..], [Block::Paragraph(_), ..]), "{exercise:?}");
        }
    }

    #[test]
    fn the_test_for_v_groups_gives_its_verdict_on_each_pair() {
        assert!(says(1, "The other counts are 0. The pair passes."));
        assert!(says(2, "The pair fails: the count of X in pane 1 of column a/d is 1 before"));
    }

    #[test]
    fn a_strategy_is_spelled_out_in_numbered_steps() {
        assert!(says(7, "1. If pane 4 holds an X and an O") && says(7, "5. Repeat"));
    }
}
