//! Marks a pile of hand-ins, a row each.
//!
//! Each is checked by a bunkai of its own, so one that hangs or crashes harms no other, and a
//! sandbox can be put around it.

pub mod archive;
mod hand_in;
mod lessons;
pub mod page;
mod row;
mod run;
pub mod text;

use std::num::NonZero;
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use serde::Serialize;

pub use row::Row;
pub use run::Marker;

use crate::problem::Problem;
use crate::system::interrupt;
use hand_in::HandIn;
use lessons::Lesson;

#[derive(Serialize)]
pub struct Marks {
    pub kata: String,
    pub hand_ins: Vec<Row>,
    /// The commonest misconception first.
    pub teach_next: Vec<Lesson>,
}

impl Marker {
    /// `progress` is told how many are marked, and of how many.
    pub fn mark(
        &self,
        paths: &[PathBuf],
        progress: impl Fn(usize, usize) + Sync,
    ) -> Result<Marks, Problem> {
        let hand_ins = HandIn::all_at(paths)?;
        let mut rows = on_every_core(&hand_ins, |done, hand_in| {
            progress(done, hand_ins.len());
            self.row(hand_in)
        });
        // Time may have run out only because the others were busy, so these get the machine alone.
        for (row, hand_in) in rows.iter_mut().zip(&hand_ins).filter(|(row, _)| row.ran_out_of_time)
        {
            *row = self.row(hand_in);
        }
        Ok(Marks {
            kata: self.kata.name.clone(),
            teach_next: Lesson::all_of(&rows),
            hand_ins: rows,
        })
    }
}

/// The results in the order of `items`. `work` is also given its item's place.
fn on_every_core<I: Sync, T: Send>(items: &[I], work: impl Fn(usize, &I) -> T + Sync) -> Vec<T> {
    let next = AtomicUsize::new(0);
    let take = || {
        let place = next.fetch_add(1, Ordering::Relaxed);
        items.get(place).filter(|_| !interrupt::requested()).map(|item| (place, work(place, item)))
    };
    let mut done: Vec<(usize, T)> = thread::scope(|scope| {
        let cores = 0..thread::available_parallelism().map_or(1, NonZero::get);
        let workers =
            Vec::from_iter(cores.map(|_| scope.spawn(|| Vec::from_iter(std::iter::from_fn(take)))));
        workers.into_iter().flat_map(|worker| worker.join().unwrap_or_default()).collect()
    });
    done.sort_by_key(|(place, _)| *place);
    done.into_iter().map(|(_, result)| result).collect()
}
