//! Reads the grids of one section of a file, line by line.

use std::mem::take;

use super::line::{self, LabelledLine, Mention};
use super::section::Section;
use super::{Assessment, Entry, HandIn, Item};
use crate::grid::notation::{Excerpt, rows_in};
use crate::grid::{Family, Figure, Grid, MoveName, ParseError, Place, RuleSet};
use crate::lesson::exercise::Exercise;
use crate::lesson::game::Help;

const START_HELP: &str = "begin with the grid: draw it, or give a figure's name or a puzzle's id";

/// More than any homework has. Each part costs a search.
pub const MAX_PARTS: usize = 100;

pub fn too_many_parts(at: Excerpt) -> ParseError {
    let cause = format!("there are more than {MAX_PARTS} grids and answers");
    ParseError::new(at, cause, "divide them between several files")
}

pub fn no_grid(at: Excerpt) -> ParseError {
    ParseError::new(at, "there is no grid", START_HELP)
}

/// What a hand-in says about its work: whose it is, its rules, and the help that was taken.
#[derive(Clone, Default)]
pub struct Heading {
    pub student: Option<String>,
    /// The first line, if it is only words: most likely a name.
    pub first_words: Option<String>,
    pub rules: Option<RuleSet>,
    pub help: Option<Help>,
}

impl Heading {
    /// Takes on what later lines say.
    pub fn add(&mut self, later: Self) {
        self.student = later.student.or(self.student.take());
        self.rules = later.rules.or(self.rules);
        self.help = self.help.max(later.help);
    }
}

/// `heading` is what the file has said so far, and is brought up to date.
pub fn grids_in(section: &Section, heading: &mut Heading) -> Result<Vec<HandIn>, ParseError> {
    let exercise = section.exercise;
    let mut reader = HandInParser {
        exercise,
        is_whole_file: section.is_whole_file,
        heading: heading.clone(),
        ..Default::default()
    };
    for &(number, line) in &section.lines {
        reader.line = number;
        reader.read_with_comment(line)?;
        if reader.done.len() > MAX_PARTS {
            return Err(too_many_parts(line));
        }
    }
    reader.close_sketch()?;
    reader.close_last_grid();
    *heading = reader.heading;
    match section.lines.first() {
        Some(&(_, title)) if exercise.is_some() && reader.done.is_empty() => Err(no_grid(title)),
        _ => Ok(reader.done),
    }
}

#[derive(Default)]
struct HandInParser<'a> {
    exercise: Option<Exercise>,
    is_whole_file: bool,
    line: usize,
    done: Vec<HandIn>,
    heading: Heading,
    /// What is said below some moves. It heads the next grid, if one comes.
    below: Heading,
    /// The start, should no grid be drawn or stated.
    mentioned: Option<Grid>,
    /// Whether a title mentioned it, so that it is a task even if no work follows.
    is_titled: bool,
    /// Whether a remark began this grid, so that its moves may yet belong to the one before.
    is_in_doubt: bool,
    entries: Vec<Entry>,
    unfinished: Option<Sketch<'a>>,
    /// Whether the last line was such as `V group:`, which the group's moves may follow.
    group_is_announced: bool,
    is_in_a_sentence: bool,
}

/// A drawing that has not yet got all its rows.
struct Sketch<'a> {
    line: usize,
    rows: Vec<Excerpt<'a>>,
    /// Moves that are written beside it, and so come after it.
    beside: Vec<Entry>,
}

impl<'a> HandInParser<'a> {
    fn read_with_comment(&mut self, line: Excerpt<'a>) -> Result<(), ParseError> {
        let text = line.text.trim();
        if text.is_empty() && self.below.student.is_none() && self.below.rules.is_none() {
            self.heading.add(take(&mut self.below));
        }
        // A comment may be a title in Markdown.
        let title = line.narrowed_to(text.trim_start_matches('#'));
        if text.starts_with('#')
            && let Ok(Some(mention @ (Mention::Stated(grid) | Mention::InPassing(grid)))) =
                line::next_grid(title)
        {
            let is_title = matches!(mention, Mention::Stated(_)) || line::is_title(title);
            self.turn_to(Mention::InPassing(grid), is_title);
        }
        line.lines().try_for_each(|line| self.read(line))
    }

    fn read(&mut self, line: Excerpt<'a>) -> Result<(), ParseError> {
        self.is_in_a_sentence = line::is_sentence(line);
        let heading = if self.has_moves() { &mut self.below } else { &mut self.heading };
        match line::field(line) {
            Some(LabelledLine::Student(name)) if name.text.is_empty() => {}
            Some(LabelledLine::Student(name)) => heading.student = Some(name.text.to_owned()),
            Some(LabelledLine::Rules(letters)) => {
                heading.rules = Some(RuleSet::from_excerpt(letters)?)
            }
            Some(LabelledLine::Help(help)) => heading.help = heading.help.max(Some(help)),
            None if line::is_command(line) => {}
            None => return self.read_work(line),
        }
        Ok(())
    }

    fn read_work(&mut self, line: Excerpt<'a>) -> Result<(), ParseError> {
        let mut rest = line;
        while let Some([before, drawing, after]) = line::split_drawing(rest) {
            self.read_title(before)?;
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
        self.read_title(line)?;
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
            Some(Mention::InPassing(grid)) => self.mentioned = self.title().or(Some(grid)),
            None if self.exercise.is_none() && line::is_prose(line) => {
                self.heading.first_words.get_or_insert_with(|| line.text.trim().to_owned());
            }
            None => {}
        }
        Ok(())
    }

    /// Goes on to the next grid, if `line` names one.
    fn read_title(&mut self, line: Excerpt) -> Result<(), ParseError> {
        let lettered = self.exercise.and_then(|it| line::lettered_figure(line, it.number()));
        if let Some(mention) = line::next_grid(line)?.or(lettered.map(Mention::InPassing)) {
            self.turn_to(mention, lettered.is_some() || line::is_title(line));
        }
        Ok(())
    }

    fn turn_to(&mut self, mention: Mention, is_title: bool) {
        let (Mention::Stated(grid) | Mention::InPassing(grid)) = mention;
        let is_stated = matches!(mention, Mention::Stated(_));
        if self.unfinished.is_some() || self.start() == Some(grid) {
            return;
        }
        if let Some(undone) = self.title().filter(|&titled| titled != grid) {
            if !is_title && !is_stated {
                return;
            }
            // The file's first title may only be that of the page.
            if !is_stated || !self.done.is_empty() {
                self.leave_undone(undone);
            }
        }
        let follows_a_grid = self.start().is_some();
        self.close_grid();
        self.is_in_doubt = !is_stated && (self.is_in_doubt || follows_a_grid);
        self.is_titled = is_title || self.title() == Some(grid);
        if is_stated {
            self.push(Item::Drawing(grid));
        } else {
            self.mentioned = Some(grid);
        }
    }

    /// The grid that a title has named, while no work stands under it.
    fn title(&self) -> Option<Grid> {
        self.mentioned.filter(|_| self.is_titled && self.is_above_the_grid())
    }

    fn leave_undone(&mut self, grid: Grid) {
        self.is_in_doubt = false;
        self.push(Item::Drawing(grid));
    }

    fn start(&self) -> Option<Grid> {
        self.entries.first().and_then(Entry::drawing)
    }

    fn has_moves(&self) -> bool {
        self.entries.iter().rev().any(|entry| entry.name().is_some())
    }

    /// Whether a drawing is a new task, and not the next step of this one.
    fn is_a_new_start(&self, grid: Grid) -> bool {
        let last = self.entries.last().and_then(Entry::drawing);
        let is_headed = self.below.student.is_some() || self.below.rules.is_some();
        let follows_the_end = last.is_some_and(|last| last.smells().is_empty());
        let is_another_figure = self.start().is_some_and(|start| start != grid)
            && Figure::all().any(|figure| figure.grid() == grid);
        !grid.smells().is_empty()
            && ((is_headed && last.is_some_and(|last| last != grid))
                || follows_the_end
                || is_another_figure)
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
        entries.push(Entry { line: self.line, item, is_in_a_sentence: self.is_in_a_sentence });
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
        if self.is_a_new_start(grid) {
            self.close_grid();
        }
        self.entries.push(Entry { line, item: Item::Drawing(grid), is_in_a_sentence: false });
        self.entries.extend(beside);
        Ok(())
    }

    fn close_last_grid(&mut self) {
        self.heading.add(take(&mut self.below));
        // A remark such as `4-a was the easiest` leaves nothing undone, unless it is all there is.
        let is_all = self.is_whole_file && self.done.is_empty() && self.is_above_the_grid();
        if let Some(undone) = self.title().or(self.mentioned.filter(|_| is_all)) {
            self.leave_undone(undone);
        }
        self.close_grid();
    }

    fn close_grid(&mut self) {
        let Some(start) = self.start() else { return };
        let entries = take(&mut self.entries);
        let (student, help) = (self.heading.student.clone(), self.heading.help.take());
        let mut hand_in = HandIn {
            student,
            rules: self.heading.rules,
            help,
            start,
            entries: entries[1..].to_vec(),
        };
        hand_in.rules = hand_in.rules.or_else(|| self.rules_of_the_exercise(&hand_in));
        // The few rules of one exercise do not bind the grids after it.
        self.heading.rules.take_if(|rules| Some(*rules) == Exercise::rules_for(&start));
        self.heading.add(take(&mut self.below));
        let is_drawn = self.mentioned.take() != Some(start);
        let is_in_doubt = take(&mut self.is_in_doubt);
        let rest = if is_drawn { &entries } else { &hand_in.entries };
        match self.done.last_mut().filter(|last| is_in_doubt && goes_on_with(last, rest)) {
            Some(last) => {
                last.entries.extend(rest);
                last.help = last.help.max(help);
            }
            None => self.done.push(hand_in),
        }
    }

    /// Those that its heading's exercise sets, if the moves keep to them.
    fn rules_of_the_exercise(&self, hand_in: &HandIn) -> Option<RuleSet> {
        let rules = self.exercise.and(Exercise::rules_for(&hand_in.start))?;
        let mut names = hand_in.entries.iter().filter_map(Entry::name);
        names.all(|name| rules.families().any(|it| it == name.family())).then_some(rules)
    }
}

/// Whether `entries` can be the rest of the work in `hand_in`.
fn goes_on_with(hand_in: &HandIn, entries: &[Entry]) -> bool {
    let joined = HandIn { entries: [&hand_in.entries, entries].concat(), ..hand_in.clone() };
    !matches!(joined.mark(None).verdict, Assessment::Wrong(_))
}
