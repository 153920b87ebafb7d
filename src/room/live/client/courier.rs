//! Sends a room the steps that it lacks, oldest first, and brings back its timer and its cap on help.

use std::collections::BTreeSet;
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant, SystemTime};

use jiff::Timestamp;

use super::Ticket;
use super::connection::{CallError, Connection};
use crate::practice::watch::{Event, News};
use crate::problem::Problem;
use crate::record::{Record, Step, Store, bundle};
use crate::room::live::protocol::{self, Acknowledgement, MAX_BYTES_IN_A_CALL, stamp};
use crate::system::text::size;

const LOOK_FOR_STEPS: Duration = Duration::from_millis(80);
const CALL_ANYWAY: Duration = Duration::from_secs(1);
/// A backlog goes in parcels of this many steps, if they are small enough.
const STEPS_IN_A_PARCEL: usize = 64;

pub struct Courier {
    store: Store,
    connection: Connection,
    /// The record, as it was when its folder of steps had last changed at this time.
    read: Option<(Option<SystemTime>, Record)>,
    /// The steps that the room will never take. They must not hold up the later ones.
    refused: BTreeSet<u32>,
}

impl Courier {
    pub fn new(store: &Store, ticket: &Ticket) -> Self {
        let connection = Connection::to(&ticket.address, &ticket.claim.secret);
        Self { store: store.clone(), connection, read: None, refused: BTreeSet::new() }
    }

    /// Delivers while `work` runs, and once more after it.
    pub fn during(mut self, events: Sender<Event>, work: impl FnOnce()) -> Result<News, Problem> {
        let (done, is_done) = mpsc::channel::<()>();
        let courier = &mut self;
        thread::scope(|scope| {
            scope.spawn(move || {
                let mut called = None::<Instant>;
                while is_done.recv_timeout(LOOK_FOR_STEPS) == Err(RecvTimeoutError::Timeout) {
                    if courier.is_behind() || called.is_none_or(|it| it.elapsed() >= CALL_ANYWAY) {
                        events.send(Event::Room(courier.deliver())).ok();
                        called = Some(Instant::now());
                    }
                }
            });
            work();
            drop(done);
        });
        self.read = None;
        self.deliver()
    }

    pub fn deliver(&mut self) -> Result<News, Problem> {
        if self.is_behind() {
            self.read = Some((self.store.steps_changed(), self.store.read()?));
        }
        let (mut acknowledgement, mut refusals) = (self.call("")?, Vec::new());
        let Some((_, record)) = &self.read else { return Err(Problem::new("the record is gone")) };
        let is_missing = |it: &&Step| acknowledgement.held.get(&it.number) != Some(&stamp(it));
        let missing = Vec::from_iter(
            record.steps.iter().filter(is_missing).filter(|it| !self.refused.contains(&it.number)),
        );
        let mut parcels = Vec::from_iter(missing.chunks(STEPS_IN_A_PARCEL).rev());
        while let Some(parcel) = parcels.pop() {
            match (self.send(record, parcel), parcel) {
                (Ok(later), _) => acknowledgement = later,
                (Err(CallError::Refused(cause)), [step]) => {
                    self.refused.insert(step.number);
                    refusals.push(format!("the room refused step {}: {cause}", step.number));
                }
                (Err(CallError::Refused(_)), _) => {
                    parcels.extend(parcel.chunks(parcel.len().div_ceil(2)).rev())
                }
                (Err(failure), _) => return Err(failure.into()),
            }
        }
        let mut settings = self.store.settings()?;
        let reveal = acknowledgement.reveal.filter(|&it| it != settings.ceiling());
        if reveal.is_some() {
            settings.reveal = reveal;
            self.store.writer()?.set_settings(&settings)?;
        }
        Ok(News { timer: acknowledgement.timer, reveal, refusals })
    }

    fn is_behind(&self) -> bool {
        self.read.as_ref().is_none_or(|(changed, _)| *changed != self.store.steps_changed())
    }

    fn send(&self, record: &Record, parcel: &[&Step]) -> Result<Acknowledgement, CallError> {
        let steps = parcel.iter().copied().cloned().collect();
        let parcel = Record::new(record.name.clone(), record.settings.clone(), steps, Vec::new());
        let text = bundle::write(&parcel).map_err(|error| CallError::Refused(error.to_string()))?;
        match text.len() {
            ..=MAX_BYTES_IN_A_CALL => self.call(&text),
            _ => Err(CallError::Refused(format!(
                "it is larger than {}",
                size(MAX_BYTES_IN_A_CALL as u64)
            ))),
        }
    }

    fn call(&self, text: &str) -> Result<Acknowledgement, CallError> {
        self.connection.post(&format!("{}?now={}", protocol::STEPS, Timestamp::now()), text)
    }
}
