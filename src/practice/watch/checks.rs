//! Judges green steps on a thread of its own, so that no light and no run waits for a verdict.

use std::sync::mpsc::{self, Sender};
use std::thread::{self, JoinHandle};

use super::Event;
use crate::practice::verdicts::Checker;

pub struct Checks {
    requests: Sender<Request>,
    worker: JoinHandle<()>,
}

enum Request {
    CatchUp,
    /// Send the verdict on this step to the loop.
    Show(u32),
}

impl Checks {
    pub fn start(checker: Checker, events: Sender<Event>) -> Self {
        let (requests, queue) = mpsc::channel();
        let worker = thread::spawn(move || {
            for request in queue {
                let event = match request {
                    Request::CatchUp => checker.catch_up().err().map(Event::Failed),
                    Request::Show(number) => match checker.verdict_on(number) {
                        Ok(verdict) => verdict.map(|verdict| Event::Judged(number, verdict)),
                        Err(problem) => Some(Event::Failed(problem)),
                    },
                };
                event.map(|event| events.send(event));
            }
        });
        Self { requests, worker }
    }

    pub fn catch_up(&self) {
        self.requests.send(Request::CatchUp).ok();
    }

    pub fn show(&self, number: u32) {
        self.requests.send(Request::Show(number)).ok();
    }

    /// Waits for the verdicts that are due. After an interrupt, none is.
    pub fn finish(self) {
        drop(self.requests);
        self.worker.join().ok();
    }
}
