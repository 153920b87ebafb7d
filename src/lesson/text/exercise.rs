//! An exercise's question and answer.

use super::drawing::draw;
use super::sequence::drawn;
use crate::lesson::exercise::{Block, Exercise};
use crate::terminal::style;
use crate::terminal::table::table;

const LINE_WIDTH: usize = 80;

pub fn exercise(exercise: &Exercise, answer: Option<&[Block]>) -> String {
    let title = Block::Heading(format!("Exercise {}: {}", exercise.number(), exercise.title()));
    let mut blocks = [vec![title], exercise.question()].concat();
    if let Some(answer) = answer {
        blocks.push(Block::Heading("Answer".to_owned()));
        blocks.extend_from_slice(answer);
    }
    blocks.iter().map(block).collect::<Vec<_>>().join("\n")
}

fn block(block: &Block) -> String {
    match block {
        Block::Heading(text) => style::strong(text) + "\n",
        Block::Paragraph(text) => wrapped(text),
        Block::Grid { caption, grid } => format!("{caption}:\n{}", draw(grid, &[])),
        Block::Steps { start, steps } => draw(start, &[]) + &drawn(steps),
        Block::Table { header, rows } => {
            let header = header.iter().map(style::faint).collect();
            table(&[], &[&[header], &rows[..]].concat())
        }
    }
}

fn wrapped(text: &str) -> String {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        match lines.last_mut() {
            Some(line) if line.len() + word.len() < LINE_WIDTH => *line += &format!(" {word}"),
            _ => lines.push(word.to_owned()),
        }
    }
    lines.join("\n") + "\n"
}
