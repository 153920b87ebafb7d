//! Divides a file at the exercises' headings, since the words of a written answer are no moves.

use std::sync::LazyLock;

use regex::Regex;

use super::line::{self, LabelledLine, Mention};
use crate::grid::RuleSet;
use crate::grid::notation::Excerpt;
use crate::lesson::exercise::Exercise;

/// The numbers below this begin too many lists to be taken for an exercise's without its label.
const FIRST_BARE_NUMBER: usize = 5;

pub struct Section<'a> {
    pub exercise: Option<Exercise>,
    pub is_whole_file: bool,
    /// Each with its number in the file. The heading is the first.
    pub lines: Vec<(usize, Excerpt<'a>)>,
}

/// The first is what stands above every heading, and may be empty.
pub fn sections(whole: Excerpt) -> Vec<Section> {
    let mut done = Vec::new();
    let mut open = Section::under(None);
    for (line, number) in whole.text.split('\n').zip(1..) {
        let line = whole.narrowed_to(line);
        let exercise = labelled_heading(line.text).or_else(|| open.bare_heading(line));
        if exercise.is_some_and(|it| open.is_ended_by(it)) || (open.is_written() && sets_up(line)) {
            done.push(std::mem::replace(&mut open, Section::under(exercise)));
        }
        open.lines.push((number, line));
    }
    open.is_whole_file = done.is_empty();
    done.push(open);
    done
}

impl Section<'_> {
    fn under(exercise: Option<Exercise>) -> Self {
        Self { exercise, is_whole_file: false, lines: Vec::new() }
    }

    pub fn is_written(&self) -> bool {
        self.exercise.is_some_and(|exercise| exercise.rules().is_none())
    }

    /// What the student wrote, without the heading's number and title.
    pub fn answer(&self) -> String {
        let lines: Vec<&str> = self.lines.iter().map(|(_, line)| line.text.trim_end()).collect();
        let text = lines.join("\n");
        let text = text.split_once(|c: char| c.is_ascii_digit()).map_or("", |(_, rest)| rest);
        let text = text.trim_start_matches(['.', ':', ')', '*', '-', ' ']);
        let title = self.exercise.map_or("", |exercise| exercise.title());
        text.strip_prefix(title).unwrap_or(text).trim_matches('\n').to_owned()
    }

    fn is_ended_by(&self, exercise: Exercise) -> bool {
        self.exercise.is_none_or(|own| own.number() != exercise.number())
    }

    /// A sentence such as `5. First I lift...`, after a blank line, that continues no list.
    fn bare_heading(&self, line: Excerpt) -> Option<Exercise> {
        let number = list_number(line.text).filter(|&number| number >= FIRST_BARE_NUMBER)?;
        let is_set_apart = self.lines.last().is_none_or(|(_, last)| last.text.trim().is_empty());
        let stands_alone = !line.text.contains(char::is_alphabetic);
        if !is_set_apart || !(stands_alone || line::is_sentence(line)) {
            return None;
        }
        let before = self.lines.iter().rev().find_map(|(_, line)| list_number(line.text));
        let continues = match before {
            Some(before) if self.is_written() => number == before + 1 && self.has_a_list(),
            Some(before) => number > before,
            None => !self.is_written() && line::first_move(line).is_some(),
        };
        Exercise::numbered(number).filter(|_| !continues)
    }

    fn has_a_list(&self) -> bool {
        self.lines.iter().skip(1).any(|(_, line)| list_number(line.text).is_some())
    }
}

/// `Exercise 5`, `## Ex. 5: ...` or `Q5)`, but neither `Exercise 5 was hard` nor `Exercise 4, 5`.
fn labelled_heading(line: &str) -> Option<Exercise> {
    static HEADING: LazyLock<Option<Regex>> = LazyLock::new(|| {
        let label = r"(?i:(?:answer to )?(?:exercise|ex|question|problem|q))";
        Regex::new(&format!(
            r"(?-u)^[\s#*=_-]*{label}[\s.#]*([1-8])(?:-?[a-cA-C])?\b(\s*(?:,|&|and)\s*\d)?(\s+[a-z]{{2}})?"
        ))
        .ok()
    });
    let is_short = line.split_whitespace().count() <= 3 || line.trim_end().ends_with(':');
    let found = HEADING.as_ref()?.captures(line)?;
    if found.get(2).is_some() || (found.get(3).is_some() && !is_short) {
        return None;
    }
    Exercise::numbered(found.get(1)?.as_str().parse().ok()?)
}

fn list_number(line: &str) -> Option<usize> {
    line.split_once(['.', ')', ':'])?.0.trim().parse().ok()
}

/// Whether the line begins the work on a grid, as `Grid: 4-a` and `Rules: V,P` do.
fn sets_up(line: Excerpt) -> bool {
    match line::field(line) {
        Some(LabelledLine::Rules(letters)) => RuleSet::from_excerpt(letters).is_ok(),
        Some(_) => false,
        None => matches!(line::next_grid(line), Ok(Some(Mention::Stated(_)))),
    }
}
