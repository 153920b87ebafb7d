//! The game's values in JSON, where a grid is its one-line form and a move is its full name.

use serde_json::{Value, json};

use crate::grid::{Grid, Move, Step};
use crate::lesson::exercise::Block;

pub fn moves(moves: &[Move]) -> Value {
    moves.iter().map(Move::to_string).collect()
}

pub fn smells(grid: &Grid) -> Value {
    grid.smells().iter().map(|smell| smell.name()).collect()
}

/// `moves`, `end` and `smells`, followed by the fields of `more`.
pub fn sequence(played: &[Move], end: &Grid, more: Value) -> Value {
    let mut fields =
        json!({ "moves": moves(played), "end": end.to_string(), "smells": smells(end) });
    if let (Some(fields), Value::Object(more)) = (fields.as_object_mut(), more) {
        fields.extend(more);
    }
    fields
}

pub fn blocks(blocks: &[Block]) -> Value {
    blocks.iter().map(block).collect()
}

fn block(block: &Block) -> Value {
    match block {
        Block::Heading(text) => json!({ "heading": text }),
        Block::Paragraph(text) => json!({ "paragraph": text }),
        Block::Grid { caption, grid } => json!({ "caption": caption, "grid": grid.to_string() }),
        Block::Steps { start, steps } => {
            let step = |step: &Step| json!({ "moves": moves(&step.moves), "grid": step.after.to_string() });
            json!({ "start": start.to_string(), "steps": steps.iter().map(step).collect::<Value>() })
        }
        Block::Table { header, rows } => json!({ "header": header, "rows": rows }),
    }
}
