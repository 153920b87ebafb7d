//! All that one file holds: grids to mark, and written answers.

use super::answer::Answer;
use super::parse::{Heading, MAX_PARTS, grids_in, no_grid, too_many_parts};
use super::section::{Section, sections};
use super::{HandIn, line};
use crate::grid::ParseError;
use crate::grid::notation::Excerpt;

pub struct Homework {
    /// The first name in the file.
    pub student: Option<String>,
    /// In the file's order, and never empty.
    pub parts: Vec<Part>,
}

pub enum Part {
    Grid(Box<HandIn>),
    Answer(Answer),
    Unreadable(ParseError),
}

pub fn parse(text: &str) -> Result<Homework, ParseError> {
    let whole = Excerpt::whole(text);
    if text.starts_with("{\\rtf") {
        return Err(ParseError::new(whole, "this is rich text", "save it as plain text"));
    }
    let sections = sections(whole);
    let is_alone = sections.len() <= 2;
    let (mut parts, mut heading) = (Vec::new(), Heading::default());
    for (at, section) in sections.iter().enumerate() {
        let leads_to_a_grid = sections.get(at + 1).is_some_and(|next| next.exercise.is_none());
        let is_close = section.lines.len() == 1 || parts.is_empty();
        // `Problem 1` above `Grid: 4-a` is that grid's title, and no answer that was left blank.
        if section.is_written() && leads_to_a_grid && is_close && section.answer().is_empty() {
            continue;
        }
        let is_answer = section.is_written() && !(is_alone && is_only_play(section));
        match section.exercise.filter(|_| is_answer) {
            Some(exercise) => {
                let line = section.lines.first().map_or(0, |&(number, _)| number);
                parts.push(Part::Answer(Answer { exercise, line, text: section.answer() }));
            }
            None => match grids_in(section, &mut heading) {
                Ok(grids) => parts.extend(grids.into_iter().map(Box::new).map(Part::Grid)),
                Err(error) => parts.push(Part::Unreadable(error)),
            },
        }
        if parts.len() > MAX_PARTS {
            return Err(too_many_parts(whole));
        }
    }
    drop_copied_questions(&mut parts);
    match &parts[..] {
        [] => return Err(no_grid(whole)),
        [Part::Unreadable(error)] => return Err(error.clone()),
        _ => {}
    }
    let named = whole.lines().find_map(|line| match line::field(line) {
        Some(line::LabelledLine::Student(name)) if !name.text.is_empty() => {
            Some(name.text.to_owned())
        }
        _ => None,
    });
    Ok(Homework { student: named.or(heading.first_words), parts })
}

/// A grid that stands untouched is left out if the same student works on it elsewhere.
fn drop_copied_questions(parts: &mut Vec<Part>) {
    let task = |it: &HandIn| (it.student.clone(), it.start);
    let worked = parts.iter().filter_map(|part| match part {
        Part::Grid(it) if it.has_moves() => Some(task(it)),
        _ => None,
    });
    let worked: Vec<_> = worked.collect();
    let is_untouched =
        |it: &HandIn| it.entries.iter().all(|entry| entry.drawing() == Some(it.start));
    parts.retain(
        |part| !matches!(part, Part::Grid(it) if is_untouched(it) && worked.contains(&task(it))),
    );
}

/// A lone grid and its moves may be headed `Problem 1`, and answer none of the handout's questions.
fn is_only_play(section: &Section) -> bool {
    let mut lines = section.lines.iter().skip(1).flat_map(|(_, line)| line.lines());
    section.exercise.is_some_and(|exercise| exercise.number() != 8)
        && !lines.any(line::is_sentence)
        && grids_in(section, &mut Heading::default())
            .is_ok_and(|grids| grids.iter().any(HandIn::has_moves))
}
