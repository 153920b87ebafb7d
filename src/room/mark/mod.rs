//! Marks a pile of hand-ins, a row each.
//!
//! Each is checked by a bunkai of its own, so one that hangs or crashes harms no other, and a
//! sandbox can be put around it.

pub mod archive;
mod hand_in;
mod misconceptions;
pub mod page;
mod row;
mod run;
pub mod text;

use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;
use serde::Serialize;

pub use row::Row;
pub use run::Marker;

use crate::problem::Problem;
use crate::system::interrupt;
use hand_in::HandIn;
use misconceptions::Misconception;

#[derive(Serialize)]
pub struct Marks {
    pub kata: String,
    pub hand_ins: Vec<Row>,
    /// The commonest misconception first.
    pub teach_next: Vec<Misconception>,
}

impl Marker {
    /// `progress` is told how many are marked, and of how many.
    pub fn mark(
        &self,
        paths: &[PathBuf],
        progress: impl Fn(usize, usize) + Sync,
    ) -> Result<Marks, Problem> {
        let hand_ins = HandIn::all_at(paths)?;
        let begun = AtomicUsize::new(0);
        let row = |hand_in| {
            progress(begun.fetch_add(1, Ordering::Relaxed), hand_ins.len());
            self.row(hand_in)
        };
        // One may take a hundred times as long as another, so each is a job of its own.
        let wanted = hand_ins.par_iter().with_max_len(1).filter(|_| !interrupt::requested());
        let mut rows: Vec<Row> = wanted.map(row).collect();
        // Time may have run out only because the others were busy, so these get the machine alone.
        for (row, hand_in) in rows
            .iter_mut()
            .zip(&hand_ins)
            .filter(|(row, _)| row.ran_out_of_time && !interrupt::requested())
        {
            *row = self.row(hand_in);
        }
        Ok(Marks {
            kata: self.kata.name.clone(),
            teach_next: Misconception::all_of(&rows),
            hand_ins: rows,
        })
    }
}
