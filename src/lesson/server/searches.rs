//! Searches run beside the server's thread, so that a slow one never holds up a move.

use std::collections::HashMap;
use std::ops::ControlFlow;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio::sync::{Semaphore, oneshot};

use crate::budget::Budget;
use crate::grid::{DEFAULT_WORK, Grid, RuleSet};
use crate::lesson::game::{BestPlay, Game, Par};
use crate::problem::Problem;

/// One for par and one for a hint, with one to spare. More would wait, to spare the memory.
const MAX_AT_ONCE: usize = 3;
const MAX_PARS_KEPT: usize = 1000;

pub struct Searches {
    turns: Arc<Semaphore>,
    pars: Mutex<HashMap<(Grid, RuleSet), Par>>,
}

impl Searches {
    pub fn new() -> Self {
        Self { turns: Arc::new(Semaphore::new(MAX_AT_ONCE)), pars: Mutex::default() }
    }

    pub async fn plan(&self, game: &Game) -> Result<BestPlay, Problem> {
        let game = game.clone();
        self.run(move |budget| game.plan(budget)).await
    }

    pub fn known_par(&self, game: &Game) -> Option<Par> {
        self.pars().get(&(game.start(), game.rules())).copied()
    }

    pub async fn par(&self, game: &Game) -> Result<Par, Problem> {
        if let Some(known) = self.known_par(game) {
            return Ok(known);
        }
        let searched = game.clone();
        let par = self.run(move |budget| searched.par(budget)).await?;
        let mut pars = self.pars();
        if pars.len() >= MAX_PARS_KEPT {
            pars.clear();
        }
        pars.insert((game.start(), game.rules()), par);
        Ok(par)
    }

    /// Runs `search` on a thread of its own, and cancels it if the browser stops waiting.
    pub async fn run<T: Send + 'static>(
        &self,
        search: impl FnOnce(&mut Budget) -> T + Send + 'static,
    ) -> Result<T, Problem> {
        let turn = Arc::clone(&self.turns).acquire_owned().await.map_err(Problem::new)?;
        let (sender, receiver) = oneshot::channel();
        tokio::task::spawn_blocking(move || {
            let is_wanted = |_| {
                if sender.is_closed() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
            };
            let found = search(&mut Budget::new(DEFAULT_WORK).watched_by(is_wanted));
            drop(turn);
            // It fails only if nobody is waiting any more.
            let _ = sender.send(found);
        });
        receiver.await.map_err(|_| Problem::new("the search ended without an answer"))
    }

    fn pars(&self) -> MutexGuard<'_, HashMap<(Grid, RuleSet), Par>> {
        self.pars.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
