//! The practice loop. Saves, keys, verdicts and interrupts reach it as events on one channel.

mod checks;
mod dojo;
mod echoes;
mod event;
mod room;
mod saves;

use std::collections::BTreeSet;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Instant;

pub use dojo::Modes;
pub use event::{Activity, Audience, Event, Notice, Status};
pub use room::{Countdown, News};

use super::revert::{Scope, revert};
use super::tester::{Remarks, Tested, Tester};
use super::verdicts::{self, Checker};
use crate::language::Light;
use crate::problem::Problem;
use crate::record::snapshot::{FilePath, Scan, Snapshot};
use crate::system::interrupt;
use checks::Checks;
use dojo::Clocks;
use echoes::Echoes;
use room::JoinedRoom;
use saves::Saves;

pub struct Watch {
    tester: Tester,
    checks: Option<Checks>,
    modes: Modes,
    audience: Box<dyn Audience>,
    sender: Sender<Event>,
    events: Receiver<Event>,
    saves: Saves,
    clocks: Clocks,
    echoes: Echoes,
    room: JoinedRoom,
    /// The files that need no run: those last tested, or those that a revert left.
    settled: Snapshot,
    next: Next,
    has_keys: bool,
    /// Whether a save during the last run still calls for another.
    is_overtaken: bool,
}

/// What the loop does once it has heard what there is to hear.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Next {
    Wait,
    AskForPrediction,
    Run(Option<Light>),
    Quit,
}

impl Watch {
    pub fn new(
        tester: Tester,
        checker: Option<Checker>,
        modes: Modes,
        audience: Box<dyn Audience>,
    ) -> Self {
        let (sender, events) = mpsc::channel();
        Self {
            checks: checker.map(|checker| Checks::start(checker, sender.clone())),
            saves: Saves::new(tester.store().folder(), sender.clone()),
            clocks: Clocks::start(&modes, Instant::now()),
            echoes: Echoes::default(),
            room: JoinedRoom::default(),
            settled: Snapshot::default(),
            next: Next::Wait,
            has_keys: true,
            is_overtaken: false,
            tester,
            modes,
            audience,
            sender,
            events,
        }
    }

    /// For whoever reads the keyboard, or calls the room.
    pub fn sender(&self) -> Sender<Event> {
        self.sender.clone()
    }

    /// Returns when the learner quits or interrupts. A problem is shown, and the loop goes on.
    pub fn run(mut self, poll: bool) {
        let sender = self.sender();
        interrupt::on_request(move || drop(sender.send(Event::Interrupted)));
        if self.modes.tcr.is_none() {
            self.watch_files(poll);
            self.want_a_run();
        }
        if self.clocks.driver().is_some() {
            self.announce_turn();
        }
        while self.next != Next::Quit && !interrupt::requested() && !self.audience.is_gone() {
            if let Err(problem) = self.turn_once() {
                self.audience.notice(Notice::Failed(&problem));
            }
        }
        self.finish_checks();
    }

    fn watch_files(&mut self, poll: bool) {
        if poll {
            self.saves.poll();
        } else if let Err(error) = self.saves.listen() {
            self.audience.notice(Notice::Polling(error.to_string()));
            self.saves.poll();
        }
    }

    fn turn_once(&mut self) -> Result<(), Problem> {
        self.mind_the_clocks()?;
        self.show(self.activity());
        if let Next::Run(prediction) = self.next {
            self.next = Next::Wait;
            return self.run_tests(prediction);
        }
        let event = match self.clocks.next_tick(Instant::now()) {
            Some(time) => self.events.recv_timeout(time).ok(),
            None => self.events.recv().ok(),
        };
        event.map_or(Ok(()), |event| self.hear(event))
    }

    fn hear(&mut self, event: Event) -> Result<(), Problem> {
        match event {
            Event::Touched => self.look_for_a_save()?,
            Event::Overtaken if self.is_overtaken => self.want_a_run(),
            Event::Overtaken => {}
            Event::Key('q') | Event::Interrupted => self.next = Next::Quit,
            Event::Key(key @ ('c' | 't')) => self.ask_about_the_last_green(key)?,
            Event::Key(key) => self.press(key),
            Event::KeysEnded => self.lose_keys(),
            Event::Judged(number, verdict) => {
                self.audience.notice(Notice::Judged(number, &verdict))
            }
            Event::Room(news) => {
                self.room
                    .hear(news)
                    .iter()
                    .for_each(|it| self.audience.notice(Notice::OfTheRoom(it)));
            }
            Event::Audited(audited) => self.audience.notice(Notice::Audited(&audited)),
            Event::Compared(number) => self.describe(number)?,
            Event::Failed(problem) => return Err(problem),
        }
        Ok(())
    }

    fn press(&mut self, key: char) {
        match (self.next, key) {
            (Next::AskForPrediction, 'r') => self.next = Next::Run(Some(Light::Red)),
            (Next::AskForPrediction, 'a') => self.next = Next::Run(Some(Light::Amber)),
            (Next::AskForPrediction, 'g') => self.next = Next::Run(Some(Light::Green)),
            (Next::AskForPrediction, '\n') => self.next = Next::Run(None),
            (_, 'r' | ' ' | '\n') => self.want_a_run(),
            (_, 'p') => self.next = Next::AskForPrediction,
            _ => {}
        }
    }

    /// Without keys nobody can predict, and under TCR nothing can start a run.
    fn lose_keys(&mut self) {
        self.has_keys = false;
        if self.modes.tcr.is_some() {
            self.audience.notice(Notice::NoKeyboard);
            self.next = Next::Quit;
        } else if self.next == Next::AskForPrediction {
            self.next = Next::Run(None);
        }
    }

    fn want_a_run(&mut self) {
        let asks = self.next == Next::AskForPrediction || (self.modes.predict && self.has_keys);
        self.next = if asks { Next::AskForPrediction } else { Next::Run(None) };
    }

    fn look_for_a_save(&mut self) -> Result<(), Problem> {
        let saved = self.settle()?;
        if !saved.is_empty() {
            self.echoes.saved_between_runs(saved);
            self.want_a_run();
        }
        Ok(())
    }

    /// Waits for any save to end, and gives the files that differ from the settled ones.
    fn settle(&mut self) -> Result<BTreeSet<FilePath>, Problem> {
        self.saves.settle();
        let now = Scan::of(self.tester.store().folder())?.snapshot;
        let changed = self.settled.changed_paths(&now).into_iter().cloned().collect();
        self.settled = now;
        Ok(changed)
    }

    fn run_tests(&mut self, prediction: Option<Light>) -> Result<(), Problem> {
        let scan = Scan::of(self.tester.store().folder())?;
        self.settled = scan.snapshot.clone();
        self.is_overtaken = false;
        let driver = self.clocks.driver().map(str::to_owned);
        let remarks = Remarks { note: None, prediction, driver };
        let Some(tested) = self.tester.test(scan, remarks)? else { return Ok(()) };
        self.audience.notice(Notice::Tested(&tested));
        self.describe(tested.step.number)?;
        if tested.step.is_green() {
            self.clocks.saw_green(Instant::now());
            self.checks.iter().for_each(Checks::catch_up);
        }
        match self.modes.tcr {
            None => self.follow_up(tested),
            Some(_) if tested.step.is_green() => Ok(()),
            Some(scope) => self.revert_to_green(scope),
        }
    }

    fn describe(&mut self, number: u32) -> Result<(), Problem> {
        let record = self.tester.store().read()?;
        match record.up_to(number).map(|step| record.stride_to(step)) {
            Some(stride) if self.checks.is_some() && stride.awaits_comparison => {
                self.audience.notice(Notice::Comparing(number));
            }
            Some(stride) => self.audience.notice(Notice::Described(number, &stride)),
            None => {}
        }
        Ok(())
    }

    /// Starts another run if a file was saved during this one.
    fn follow_up(&mut self, Tested { step, mut written }: Tested) -> Result<(), Problem> {
        let since = self.settle()?;
        self.echoes.saved_between_runs(since.difference(&written).cloned());
        written.extend(since);
        if self.echoes.call_for_a_run(&step.snapshot, &self.settled, &written) {
            // It waits its turn, so that keys pressed during the run are heard first.
            self.is_overtaken = true;
            self.sender.send(Event::Overtaken).ok();
        } else if !written.is_empty() {
            self.audience.notice(Notice::Echoing(&written));
            // `tee` may be copying our own output there, and that notice is more of it.
            if self.settle()?.difference(&written).next().is_some() {
                self.want_a_run();
            }
        }
        Ok(())
    }

    fn mind_the_clocks(&mut self) -> Result<(), Problem> {
        if self.clocks.rotates(Instant::now()) {
            self.announce_turn();
        }
        if self.room.rings() {
            self.audience.notice(Notice::RoomTimeIsUp);
        }
        if self.clocks.step_is_overdue(Instant::now()) {
            self.audience.notice(Notice::TimeIsUp);
            self.revert_to_green(Scope::Everything)?;
        }
        Ok(())
    }

    fn announce_turn(&mut self) {
        let (driver, next) = (self.clocks.driver(), self.clocks.next_driver());
        self.audience.notice(Notice::Turn { driver, next });
    }

    fn revert_to_green(&mut self, scope: Scope) -> Result<(), Problem> {
        let Some(green) = self.tester.store().reader()?.last_green() else {
            self.audience.notice(Notice::NoGreenToRevertTo);
            return Ok(());
        };
        let reverted = revert(self.tester.store(), green, scope)?;
        self.audience.notice(Notice::Reverted(&reverted));
        self.settled = reverted.snapshot;
        Ok(())
    }

    /// `c` asks about its solution, and `t` about its tests.
    fn ask_about_the_last_green(&mut self, key: char) -> Result<(), Problem> {
        match (&mut self.checks, self.tester.store().reader()?.last_green()) {
            (None, _) => self.audience.notice(Notice::NoKata),
            (_, None) => self.audience.notice(Notice::NoGreenToCheck),
            (Some(checks), Some(green)) if key == 't' => {
                self.audience.notice(Notice::Auditing(green));
                checks.audit(green);
            }
            (Some(checks), Some(green)) => {
                self.audience.notice(Notice::Checking(green));
                checks.show(green);
            }
        }
        Ok(())
    }

    fn finish_checks(mut self) {
        if verdicts::are_expected(self.tester.store()) && !interrupt::requested() {
            self.show(Activity::Checking);
        }
        self.checks.take().into_iter().for_each(Checks::finish);
        let is_a_result = |event: &Event| {
            matches!(event, Event::Judged(..) | Event::Audited(_) | Event::Compared(_))
        };
        for event in Vec::from_iter(self.events.try_iter().filter(is_a_result)) {
            self.hear(event).ok();
        }
    }

    fn activity(&self) -> Activity {
        match self.next {
            Next::Run(_) => Activity::Running,
            Next::AskForPrediction => Activity::AskingForPrediction,
            _ if self.modes.tcr.is_some() => Activity::WaitingForKey,
            _ => Activity::WaitingForSave,
        }
    }

    fn show(&mut self, activity: Activity) {
        let now = Instant::now();
        self.audience.status(&Status {
            activity,
            left_for_step: self.clocks.left_for_step(now),
            left_of_turn: self.clocks.left_of_turn(now),
            driver: self.clocks.driver(),
            room: self.room.title(),
            left_in_room: self.room.left(),
        });
    }
}
