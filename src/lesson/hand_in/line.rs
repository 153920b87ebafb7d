//! What one line of a hand-in holds.

use std::sync::LazyLock;

use regex::Regex;

use super::Help;
use crate::grid::name::{REVERSED, words_in};
use crate::grid::notation::{Excerpt, is_gap, is_pane};
use crate::grid::puzzle::id;
use crate::grid::{self, Direction, Family, Figure, Grid, MoveName, ParseError, Place};

const STUDENT_LABELS: [&str; 6] = ["name", "names", "student", "students", "author", "by"];
const RULES_LABELS: [&str; 2] = ["rules", "rule set"];

/// Words that may stand before the name of the starting grid.
const GRID_LABELS: [&str; 7] = ["grid", "figure", "fig", "puzzle", "id", "start", "before"];
const EXERCISE_LABELS: [&str; 4] = ["exercise", "ex", "question", "problem"];

/// Words that may stand beside a bare `V` without making a sentence of it.
const FILLERS: [&str; 8] = ["step", "move", "moves", "group", "then", "and", "a", "vertical"];

/// A sentence may hold an X or an O, but not this many words that are panes.
const FEWEST_PANES: usize = 4;

/// A move with a remark has fewer words than this beside it.
const WORDS_IN_A_SENTENCE: usize = 3;

/// A line that begins with a label and a colon.
pub enum LabelledLine<'a> {
    Student(Excerpt<'a>),
    Rules(Excerpt<'a>),
    Help(Help),
}

/// A figure's name or a puzzle's id.
#[derive(Clone, Copy)]
pub enum Mention {
    /// The line is there to give it.
    Stated(Grid),
    /// It is part of a title or a remark.
    InPassing(Grid),
}

pub fn field(line: Excerpt) -> Option<LabelledLine> {
    let (label, value) = line.text.split_once(':')?;
    let (label, value) = (label.trim(), line.narrowed_to(value).trim());
    if is_among(label, &STUDENT_LABELS) {
        Some(LabelledLine::Student(value))
    } else if is_among(label, &["help"]) {
        words(value).map_while(|word| Help::named(word.text)).max().map(LabelledLine::Help)
    } else {
        // Some students head their moves with the word "rules".
        (is_among(label, &RULES_LABELS) && first_move(value).is_none())
            .then_some(LabelledLine::Rules(value))
    }
}

/// A command that was pasted with its output, which repeats all that it says.
pub fn is_command(line: Excerpt) -> bool {
    line.text.contains("bunkai grid ") || line.text.contains("bunkai.exe grid ")
}

/// The first part of `line` that draws one or more rows, with what stands before and after it.
pub fn split_drawing(line: Excerpt) -> Option<[Excerpt; 3]> {
    let mut words = line.split(|c| is_gap(c) || c == '/').peekable();
    let (first, last) = loop {
        words.peek()?;
        let run = words.by_ref().take_while(|word| !ends_a_drawing(word.text));
        let panes: Vec<Excerpt> = run.filter(|word| is_pane(word.text)).collect();
        if panes.len() >= FEWEST_PANES {
            break (*panes.first()?, *panes.last()?);
        }
    };
    let [start, end] =
        [first.span().start, last.span().end].map(|offset| offset - line.span().start);
    Some(
        [&line.text[..start], &line.text[start..end], &line.text[end..]]
            .map(|it| line.narrowed_to(it)),
    )
}

/// A real word, a move or an arrow. Anything else among panes is a slip, to be reported as one.
fn ends_a_drawing(word: &str) -> bool {
    let is_word =
        word.len() > 1 && word.contains(|c: char| c.is_alphabetic() && !"XOxo".contains(c));
    is_word || word.contains(['V', 'v', '>', '\u{2192}'])
}

/// A row that is too short, or has no spaces between its panes. A line of dots alone is a ruling.
pub fn is_botched_row(line: Excerpt) -> bool {
    let marks: String = line.text.chars().filter(|&c| !is_gap(c) && c != ',' && c != '/').collect();
    let is_ruling = marks.len() != Place::rows()[0].len() && marks.chars().all(|mark| mark == '.');
    marks.len() >= FEWEST_PANES && !is_ruling && marks.chars().all(|mark| ".XOxo0".contains(mark))
}

pub fn mention(line: Excerpt) -> Result<Option<Mention>, ParseError> {
    let words: Vec<Excerpt> = line.split(|c| c.is_whitespace() || ",;()".contains(c)).collect();
    for (at, &written) in words.iter().enumerate() {
        let word = bare(written);
        let Some(grid) = grid::named(word.text) else {
            id::reject_mistyped(word)?;
            continue;
        };
        let is_label = |labels: &[&str], word: &Excerpt| is_among(bare(*word).text, labels);
        let (before, after) = (&words[..at], &words[at + 1..]);
        let is_list_number = written.text.ends_with('.') && before.is_empty() && !after.is_empty();
        let then_moves = after.first().is_none_or(|&next| MoveName::from_word(bare(next)).is_ok());
        if then_moves && !is_list_number && before.iter().all(|word| is_label(&GRID_LABELS, word)) {
            return Ok(Some(Mention::Stated(grid)));
        }
        let is_labelled = |word| is_label(&GRID_LABELS, word) || is_label(&EXERCISE_LABELS, word);
        if word.text.parse::<u8>().is_err() || before.last().is_some_and(is_labelled) {
            return Ok(Some(Mention::InPassing(grid)));
        }
    }
    Ok(None)
}

/// The grid that a line names further down, where `3)` numbers a step and `smell-free` is a remark.
pub fn next_grid(line: Excerpt) -> Result<Option<Mention>, ParseError> {
    let is_meant = |grid: Grid| {
        !grid.smells().is_empty() && (grid != Figure::THREE.grid() || words(line).any(is_label))
    };
    Ok(mention(line)?.filter(|(Mention::Stated(grid) | Mention::InPassing(grid))| is_meant(*grid)))
}

/// Whether a line that names a grid begins with a label, as `Exercise 4-b` does.
pub fn is_title(line: Excerpt) -> bool {
    words(line).next().is_some_and(is_label) && !is_sentence(line)
}

fn is_label(word: Excerpt) -> bool {
    is_among(word.text, &GRID_LABELS) || is_among(word.text, &EXERCISE_LABELS)
}

/// The figure that `b)` or `Part b` stands for under the heading of exercise `number`.
pub fn lettered_figure(line: Excerpt, number: usize) -> Option<Grid> {
    let text = line.text.trim().to_lowercase();
    let letter = match text.strip_prefix("part ") {
        Some(rest) => rest.split([':', '.', ')', ' ']).next()?,
        None => text.split(')').next()?.trim_matches(['(', ':', '.']),
    };
    let figure = Figure::named(&format!("{number}-{letter}"))?;
    Some(figure.grid())
}

pub fn is_sentence(line: Excerpt) -> bool {
    let is_plain =
        |word: &Excerpt| word.text.chars().all(char::is_alphabetic) && !is_pane(word.text);
    words(line).filter(is_plain).count() >= WORDS_IN_A_SENTENCE
}

/// The moves that `line` names. It is an error to come close to naming one.
pub fn moves(line: Excerpt) -> Result<Vec<MoveName>, ParseError> {
    let words: Vec<Excerpt> = words(line).collect();
    let counts_bare_v = names_a_group(&words);
    let mut names: Vec<MoveName> = Vec::new();
    for &word in &words {
        let follows_vertical = names.last().is_some_and(|last| last.family() == Family::Vertical);
        let shortened = follows_vertical.then(|| format!("V{}", word.text).parse().ok()).flatten();
        match shortened.map_or_else(|| MoveName::from_word(word), Ok) {
            Ok(MoveName::V_GROUP) if !counts_bare_v => {}
            Ok(name) => {
                // In `V group: V4X, V1O` the first V is only a heading.
                names
                    .pop_if(|last| *last == MoveName::V_GROUP && name.family() == Family::Vertical);
                names.push(name);
            }
            Err(error) if is_nearly_a_move(word.text) => return Err(error),
            Err(_) => {}
        }
    }
    reject_loose_reversal(&words, &names)?;
    Ok(names)
}

/// A full name without `:rev` goes forward, whatever a word near it says.
fn reject_loose_reversal(words: &[Excerpt], names: &[MoveName]) -> Result<(), ParseError> {
    let goes_forward = |name: &MoveName| matches!(name.candidates()[..], [only] if !only.is_vertical() && only.direction() == Direction::Forward);
    match words.iter().find(|word| is_among(word.text, &REVERSED)) {
        Some(&word) if names.iter().any(goes_forward) => {
            let help = "join it to the move that it belongs to, as in `R3OO@b:rev`";
            Err(ParseError::new(word, format!("{word} stands apart from any move"), help))
        }
        _ => Ok(()),
    }
}

/// Words that neither name a move nor announce what follows.
pub fn is_prose(line: Excerpt) -> bool {
    let has_moves = moves(line).is_ok_and(|names| !names.is_empty());
    line.text.contains(char::is_alphabetic) && !line.text.trim_end().ends_with(':') && !has_moves
}

/// The first word of `line` that is certainly a move.
pub fn first_move(line: Excerpt) -> Option<Excerpt> {
    words(line).find(|&word| is_single_move(word))
}

fn is_single_move(word: Excerpt) -> bool {
    MoveName::from_word(word).is_ok_and(|name| name != MoveName::V_GROUP)
}

fn words(line: Excerpt) -> impl Iterator<Item = Excerpt> {
    let words = words_in(line).flat_map(|word| word.split(|c| "/|.&".contains(c)));
    words.map(without_list_number).map(bare).filter(|word| !word.text.is_empty())
}

/// `V4X` from `1:V4X`.
fn without_list_number(word: Excerpt) -> Excerpt {
    let rest = word.text.trim_start_matches(|c: char| c.is_ascii_digit());
    if rest.starts_with(':') { word.narrowed_to(rest) } else { word }
}

/// Without the punctuation, quotes and bullets round it.
fn bare(word: Excerpt) -> Excerpt {
    word.narrowed_to(word.text.trim_matches(|c: char| !c.is_alphanumeric() && c != '@'))
}

/// Whether a `V` among these words is a move, and not a letter in a sentence or in a rule set.
fn names_a_group(words: &[Excerpt]) -> bool {
    let is_v = |word: &Excerpt| word.text.eq_ignore_ascii_case("V");
    let is_letter = |word: &Excerpt| word.text.parse().ok().and_then(Family::from_letter).is_some();
    let is_filler =
        |word: &&Excerpt| is_among(word.text, &FILLERS) || word.text.parse::<u32>().is_ok();
    let lists_rules = words.iter().any(|word| is_letter(word) && !is_v(word));
    let leads = words.iter().find(|word| !is_filler(word)).is_some_and(is_v);
    words.iter().any(|&word| is_single_move(word)) || (leads && !lists_rules)
}

fn is_nearly_a_move(word: &str) -> bool {
    /// `V5X` or `R1`; `RXX`; `Q1XX`; `4X` or `x2`.
    static NEARLY: LazyLock<Option<Regex>> = LazyLock::new(|| {
        Regex::new(r"(?i-u)^([vprhd][0-9]|([vprhd]|[a-z]?[0-9]+)[xo]+($|[@:])|x[0-9]+$)").ok()
    });
    let is_place = || Place::all().any(|place| word.eq_ignore_ascii_case(&place.to_string()));
    NEARLY.as_ref().is_some_and(|nearly| nearly.is_match(word))
        && !is_among(word, &["do"])
        && !is_place()
}

fn is_among(word: &str, words: &[&str]) -> bool {
    words.iter().any(|known| word.eq_ignore_ascii_case(known))
}
