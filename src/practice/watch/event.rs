//! What the loop hears, and what it says.

use std::collections::BTreeSet;
use std::time::Duration;

use super::News;
use crate::practice::revert::Reverted;
use crate::practice::tester::Tested;
use crate::practice::verdicts::Audited;
use crate::problem::Problem;
use crate::record::Judgement;
use crate::record::snapshot::FilePath;
use crate::record::stride::Stride;

pub enum Event {
    /// A file may have been saved.
    Touched,
    /// A file was saved during a run.
    Overtaken,
    /// Enter is `\n`.
    Key(char),
    /// There is no keyboard, or no more input.
    KeysEnded,
    Interrupted,
    Judged(u32, Judgement),
    Audited(Box<Audited>),
    /// This step's behaviour is in the record now.
    Compared(u32),
    Room(Result<News, Problem>),
    Failed(Problem),
}

/// Something that stays on the screen.
pub enum Notice<'a> {
    Tested(&'a Tested),
    /// What this step was.
    Described(u32, &'a Stride),
    /// That will be said once this step's behaviour is known.
    Comparing(u32),
    Reverted(&'a Reverted),
    /// The verdict on this step is on its way.
    Checking(u32),
    Judged(u32, &'a Judgement),
    /// The audit of this step's tests is on its way.
    Auditing(u32),
    Audited(&'a Audited),
    /// No green came in time. What is done about it follows.
    TimeIsUp,
    RoomTimeIsUp,
    OfTheRoom(&'a str),
    NoGreenToRevertTo,
    NoGreenToCheck,
    /// TCR cannot go on.
    NoKeyboard,
    /// A verdict was asked for, and the record names no kata.
    NoKata,
    Turn {
        driver: Option<&'a str>,
        next: Option<&'a str>,
    },
    /// These files are written during every run, and no longer start another.
    Echoing(&'a BTreeSet<FilePath>),
    /// File events failed for this reason, and polling has taken over.
    Polling(String),
    Failed(&'a Problem),
}

/// The state of the loop, which replaces the last one shown.
pub struct Status<'a> {
    pub activity: Activity,
    pub left_for_step: Option<Duration>,
    pub left_of_turn: Option<Duration>,
    pub driver: Option<&'a str>,
    /// `None` unless the folder has joined a room.
    pub room: Option<String>,
    pub left_in_room: Option<Duration>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Activity {
    WaitingForSave,
    WaitingForKey,
    AskingForPrediction,
    Running,
    Checking,
}

/// Where the loop's news goes.
pub trait Audience {
    fn notice(&mut self, notice: Notice);
    fn status(&mut self, status: &Status);
    /// Whether nobody reads it any more, as when a pipe has closed.
    fn is_gone(&self) -> bool;
}
