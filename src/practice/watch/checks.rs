//! Judges green steps on a thread of its own, so that no light and no run waits for a verdict.

use std::sync::mpsc::{self, Sender};
use std::thread::{self, JoinHandle};

use super::Event;
use crate::judge::Reveal;
use crate::practice::verdicts::Checker;

pub struct Checks {
    requests: Sender<Job>,
    worker: JoinHandle<()>,
    checker: Checker,
    /// The step that was last asked about, and how much was shown.
    shown: Option<(u32, Reveal)>,
}

enum Job {
    CatchUp,
    /// Send the verdict on this step to the loop.
    Show(u32, Reveal),
    Audit(u32),
}

impl Checks {
    pub fn start(checker: Checker, events: Sender<Event>) -> Self {
        let (requests, queue) = mpsc::channel();
        let own = checker.clone();
        let worker = thread::spawn(move || {
            for request in queue {
                let event = match request {
                    Job::CatchUp => {
                        let compared = |number| drop(events.send(Event::Compared(number)));
                        checker.catch_up(compared).err().map(Event::Failed)
                    }
                    Job::Audit(number) => {
                        match checker.audit(number, checker.ceiling().min(Reveal::default())) {
                            Ok(audited) => audited.map(|it| Event::Audited(Box::new(it))),
                            Err(problem) => Some(Event::Failed(problem)),
                        }
                    }
                    Job::Show(number, rung) => match checker.verdict_on(number) {
                        Ok(verdict) => {
                            verdict.map(|verdict| Event::Judged(number, verdict.revealing(rung)))
                        }
                        Err(problem) => Some(Event::Failed(problem)),
                    },
                };
                event.map(|event| events.send(event));
            }
        });
        Self { requests, worker, checker: own, shown: None }
    }

    pub fn catch_up(&self) {
        self.requests.send(Job::CatchUp).ok();
    }

    /// Each time that one step is asked about, it is shown with one more rung of help.
    pub fn show(&mut self, number: u32) {
        let rung = match self.shown {
            Some((step, rung)) if step == number => {
                rung.next().unwrap_or(rung).min(self.checker.ceiling())
            }
            _ => Reveal::Verdict,
        };
        self.shown = Some((number, rung));
        self.requests.send(Job::Show(number, rung)).ok();
    }

    pub fn audit(&self, number: u32) {
        self.requests.send(Job::Audit(number)).ok();
    }

    /// Waits for the verdicts that are due. After an interrupt, none is.
    pub fn finish(self) {
        drop(self.requests);
        self.worker.join().ok();
    }
}
