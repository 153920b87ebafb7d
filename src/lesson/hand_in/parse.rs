//! Reads a hand-in, line by line.

use super::line::{self, Field, Mention};
use super::{Entry, HandIn, Item};
use crate::grid::notation::{Excerpt, rows_in};
use crate::grid::{Family, Grid, MoveName, ParseError, Place, RuleSet};

const START_HELP: &str = "begin with the grid: draw it, or give a figure's name or a puzzle's id";

pub fn parse(text: &str) -> Result<HandIn, ParseError> {
    let whole = Excerpt::whole(text);
    if text.starts_with("{\\rtf") {
        return Err(ParseError::new(whole, "this is rich text", "save it as plain text"));
    }
    let mut reader = HandInParser::default();
    for (line, number) in text.split('\n').zip(1..) {
        reader.line = number;
        whole.narrowed_to(line).lines().try_for_each(|line| reader.read(line))?;
    }
    reader.finish(whole)
}

#[derive(Default)]
struct HandInParser<'a> {
    line: usize,
    student: Option<String>,
    /// The first line, if it is only words: most likely a name.
    heading: Option<String>,
    rules: Option<RuleSet>,
    /// The start, should no grid be drawn or stated.
    mentioned: Option<Grid>,
    entries: Vec<Entry>,
    unfinished: Option<Sketch<'a>>,
    /// Whether the last line was such as `V group:`, which the group's moves may follow.
    group_is_announced: bool,
}

/// A drawing that has not yet got all its rows.
struct Sketch<'a> {
    line: usize,
    rows: Vec<Excerpt<'a>>,
    /// Moves that are written beside it, and so come after it.
    beside: Vec<Entry>,
}

impl<'a> HandInParser<'a> {
    fn read(&mut self, line: Excerpt<'a>) -> Result<(), ParseError> {
        match line::field(line) {
            Some(Field::Student(name)) => self.student = Some(name.text.to_owned()),
            Some(Field::Rules(letters)) => self.rules = Some(RuleSet::from_excerpt(letters)?),
            None if line::is_command(line) => {}
            None => return self.read_work(line),
        }
        Ok(())
    }

    fn read_work(&mut self, line: Excerpt<'a>) -> Result<(), ParseError> {
        let mut rest = line;
        while let Some([before, drawing, after]) = line::split_drawing(rest) {
            self.read_moves(before)?;
            rows_in(drawing).try_for_each(|row| self.add_row(row))?;
            rest = after;
        }
        if rest != line {
            return self.read_moves(rest);
        }
        if line::is_botched_row(line) {
            return self.add_row(line.trim()).and_then(|()| self.close_sketch());
        }
        if line::first_move(line).is_some() {
            self.close_sketch()?;
        }
        if self.is_above_the_grid() {
            self.read_heading(line)?;
        }
        self.read_moves(line)
    }

    fn is_above_the_grid(&self) -> bool {
        self.entries.is_empty() && self.unfinished.is_none()
    }

    fn read_heading(&mut self, line: Excerpt) -> Result<(), ParseError> {
        match line::mention(line)? {
            Some(Mention::Stated(grid)) => self.push(Item::Drawing(grid)),
            Some(Mention::InPassing(grid)) => self.mentioned = Some(grid),
            None if self.heading.is_none() && line::is_prose(line) => {
                self.heading = Some(line.text.trim().to_owned());
            }
            None => {}
        }
        Ok(())
    }

    fn read_moves(&mut self, text: Excerpt) -> Result<(), ParseError> {
        if self.is_above_the_grid() && !self.begins_play(text)? {
            return Ok(());
        }
        let names = line::moves(text)?;
        let Some(first) = names.first() else { return Ok(()) };
        if self.group_is_announced && first.family() == Family::Vertical {
            self.entries.pop_if(|last| last.item == Item::Move(MoveName::V_GROUP));
        }
        self.group_is_announced = text.text.trim_end().ends_with(':');
        names.into_iter().for_each(|name| self.push(Item::Move(name)));
        Ok(())
    }

    /// Above the grid only what is certainly a move counts, since `R12345` may be a student's number.
    fn begins_play(&mut self, text: Excerpt) -> Result<bool, ParseError> {
        let certain = line::first_move(text);
        let is_group = || line::moves(text).is_ok_and(|names| names == [MoveName::V_GROUP]);
        match (self.mentioned, certain) {
            (Some(start), _) if certain.is_some() || is_group() => self.push(Item::Drawing(start)),
            (None, Some(word)) => {
                return Err(ParseError::new(
                    word,
                    "there is no grid before the first move",
                    START_HELP,
                ));
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn push(&mut self, item: Item) {
        let entries =
            self.unfinished.as_mut().map_or(&mut self.entries, |sketch| &mut sketch.beside);
        entries.push(Entry { line: self.line, item });
    }

    fn add_row(&mut self, row: Excerpt<'a>) -> Result<(), ParseError> {
        let fresh = || Sketch { line: self.line, rows: Vec::new(), beside: Vec::new() };
        let sketch = self.unfinished.get_or_insert_with(fresh);
        sketch.rows.push(row);
        if sketch.rows.len() == Place::rows().len() { self.close_sketch() } else { Ok(()) }
    }

    fn close_sketch(&mut self) -> Result<(), ParseError> {
        let Some(Sketch { line, rows, beside }) = self.unfinished.take() else { return Ok(()) };
        let grid = Grid::from_rows(&rows, Excerpt::whole(""))?;
        self.entries.push(Entry { line, item: Item::Drawing(grid) });
        self.entries.extend(beside);
        Ok(())
    }

    fn finish(mut self, whole: Excerpt) -> Result<HandIn, ParseError> {
        self.close_sketch()?;
        let mut entries = self.entries.into_iter();
        let start = match entries.next() {
            Some(Entry { item: Item::Drawing(grid), .. }) => Some(grid),
            _ => self.mentioned,
        };
        let start = start.ok_or_else(|| ParseError::new(whole, "there is no grid", START_HELP))?;
        let student = self.student.filter(|name| !name.is_empty()).or(self.heading);
        Ok(HandIn { student, rules: self.rules, start, entries: entries.collect() })
    }
}
