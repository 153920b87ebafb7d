//! What the loop knows of the room that its folder has joined.

use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};

use crate::judge::Reveal;
use crate::problem::Problem;

/// What a call to the room brought.
pub struct News {
    pub timer: Option<Countdown>,
    /// The cap on help, if that has just changed.
    pub reveal: Option<Reveal>,
    /// A sentence for each step that the room would not take.
    pub refusals: Vec<String>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Countdown {
    pub millis_left: u64,
    pub is_running: bool,
}

#[derive(Default)]
pub struct JoinedRoom {
    /// The timer, and when it was heard. It counts on while the room is out of reach.
    timer: Option<(Countdown, Instant)>,
    reveal: Option<Reveal>,
    is_reached: Option<bool>,
    has_rung: bool,
}

impl JoinedRoom {
    /// The sentences that are worth saying of it.
    pub fn hear(&mut self, news: Result<News, Problem>) -> Vec<String> {
        let is_a_change = self.is_reached.replace(news.is_ok()) != Some(news.is_ok());
        let News { timer, reveal, mut refusals } = match news {
            Ok(news) => news,
            Err(problem) if is_a_change => {
                return vec![format!(
                    "Cannot reach the room: {problem}. Carry on, and bunkai will send your steps later."
                )];
            }
            Err(_) => return Vec::new(),
        };
        let was_running = self.timer.map(|(it, _)| it.is_running);
        let timing = timer.filter(|it| Some(it.is_running) != was_running).map(|it| {
            let (state, left) =
                (if it.is_running { "running" } else { "paused" }, it.millis_left.div_ceil(1000));
            format!("The room's timer is {state}, with {} left.", crate::words::clock(left))
        });
        (self.timer, self.reveal) = (timer.map(|it| (it, Instant::now())), reveal.or(self.reveal));
        refusals.extend(is_a_change.then(|| "The room has your steps.".to_owned()));
        refusals.extend(
            reveal.map(|rung| format!("The facilitator allows help up to `--reveal {rung}`.")),
        );
        refusals.extend(timing);
        refusals
    }

    pub fn left(&self) -> Option<Duration> {
        let (timer, heard) = self.timer?;
        let passed = if timer.is_running { heard.elapsed() } else { Duration::ZERO };
        Some(Duration::from_millis(timer.millis_left).saturating_sub(passed))
    }

    /// True once each time that the timer runs out.
    pub fn rings(&mut self) -> bool {
        let is_up = self.left() == Some(Duration::ZERO);
        !std::mem::replace(&mut self.has_rung, is_up) && is_up
    }

    /// For the status line, such as "room (paused)".
    pub fn title(&self) -> Option<String> {
        let remarks = [
            (!self.is_reached?).then(|| "not reachable".to_owned()),
            self.timer.filter(|(it, _)| !it.is_running).map(|_| "paused".to_owned()),
            self.reveal.map(|rung| format!("help: {rung}")),
        ];
        let remarks = Vec::from_iter(remarks.into_iter().flatten()).join(", ");
        Some(if remarks.is_empty() { "room".to_owned() } else { format!("room ({remarks})") })
    }
}
