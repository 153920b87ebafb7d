//! An exercise's question and answer.

use super::drawing::draw;
use super::sequence::drawn;
use crate::lesson::exercise::{Block, Exercise};
use crate::terminal::table::table;
use crate::terminal::{style, wrapped};

const LINE_WIDTH: usize = 80;

pub fn exercise(exercise: &Exercise, answer: Option<&[Block]>) -> String {
    let title = Block::Heading(format!("Exercise {}: {}", exercise.number(), exercise.title()));
    let mut blocks = [vec![title], exercise.question()].concat();
    if let Some(answer) = answer {
        blocks.push(Block::Heading("Answer".to_owned()));
        blocks.extend_from_slice(answer);
    }
    prose(&blocks)
}

/// For standard error, beside an answer that uses the word which it explains.
pub fn footnote(text: &str) -> String {
    wrapped(text, LINE_WIDTH).trim_end().to_owned()
}

pub fn prose(blocks: &[Block]) -> String {
    blocks.iter().map(block).collect::<Vec<_>>().join("\n")
}

fn block(block: &Block) -> String {
    match block {
        Block::Heading(text) => style::strong(text) + "\n",
        Block::Paragraph(text) => wrapped(text, LINE_WIDTH),
        Block::Grid { caption, grid } => format!("{caption}:\n{}", draw(grid, &[])),
        Block::Steps { start, steps } => draw(start, &[]) + &drawn(steps),
        Block::Table { header, rows } => {
            let header = header.iter().map(style::faint).collect();
            table(&[], &[&[header], &rows[..]].concat())
        }
    }
}
