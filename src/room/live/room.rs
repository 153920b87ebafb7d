//! A room's folder: a bundle for each pair, and in `.room` what a restart needs.

use std::fs;
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::protocol::{Acknowledgement, Claim, Secret};
use super::puzzle::{ChosenPuzzle, Marked};
use super::seat::Seat;
use super::timer::Timer;
use crate::judge::Reveal;
use crate::kata::Folder;
use crate::lesson::hand_in;
use crate::problem::Problem;
use crate::system::atomic::{self, Lock};
use crate::system::text::Source;
use crate::words::count;

const OWN_FOLDER: &str = ".room";
const SAVED: &str = "room.json";
const FORMAT: u32 = 1;
const MAX_SAVED_BYTES: u64 = 16 << 20;
const MAX_HAND_INS: usize = 1_000;
const MAX_PAIRS: usize = 100;

/// What the facilitator has chosen.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Plan {
    pub kata: Option<Folder>,
    pub reveal: Option<Reveal>,
    pub puzzle: Option<ChosenPuzzle>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Saved {
    format: u32,
    pub join_secret: Secret,
    pub board_secret: Secret,
    /// Kept so that the links outlive a restart.
    pub port: Option<u16>,
    #[serde(flatten)]
    pub plan: Plan,
    pub timer: Timer,
    claims: Vec<Claim>,
    pub hand_ins: Vec<Marked>,
}

pub struct Room {
    pub(super) folder: PathBuf,
    pub(super) saved: Saved,
    pub(super) seats: Vec<Seat>,
    _lock: Lock,
}

impl Room {
    /// Goes on with the room in `folder`, if there is one. What `plan` names replaces its own.
    pub fn open(folder: &Path, plan: Plan) -> Result<Self, Problem> {
        let own = folder.join(OWN_FOLDER);
        let keep_private =
            |()| atomic::permissions(0o700).map_or(Ok(()), |it| fs::set_permissions(&own, it));
        let lock = fs::create_dir_all(&own)
            .and_then(keep_private)
            .and_then(|()| Lock::try_acquire(&own.join("lock")));
        let lock =
            lock.map_err(|error| Problem::io("write in", folder, &error))?.ok_or_else(|| {
                Problem::new(format!("the room in {} is open already", folder.display()))
                    .help("stop that server, or name another folder")
            })?;
        atomic::write(&own.join(".gitignore"), b"*\n")?;
        let saved = Saved::at(&own.join(SAVED))?;
        let seats = saved.claims.iter().map(|claim| Seat::new(claim.clone(), folder)).collect();
        let mut room = Self { folder: folder.to_owned(), saved, seats, _lock: lock };
        room.change(|Saved { plan: earlier, .. }| {
            earlier.kata = plan.kata.or(earlier.kata.take());
            earlier.reveal = plan.reveal.or(earlier.reveal);
            earlier.puzzle = plan.puzzle.or(earlier.puzzle.take());
        })?;
        Ok(room)
    }

    /// The change holds only if it reached the disk.
    pub(super) fn change(&mut self, edit: impl FnOnce(&mut Saved)) -> Result<(), Problem> {
        let mut saved = self.saved.clone();
        edit(&mut saved);
        let text = serde_json::to_vec_pretty(&saved).map_err(Problem::new)?;
        atomic::write(&self.folder.join(OWN_FOLDER).join(SAVED), &text).map(|()| self.saved = saved)
    }

    pub(super) fn seat(&mut self, claim: Claim) -> Result<(), Problem> {
        if let Some(own) = self.place_of(&claim.secret.to_string()) {
            let name = &self.seats[own].claim.name;
            let is_the_same = name.is_like(&claim.name).then_some(());
            return is_the_same
                .ok_or_else(|| Problem::new(format!("this folder has joined as {name}")));
        }
        let seat = Seat::new(claim.clone(), &self.folder);
        if seat.bundle.exists() || self.seats.iter().any(|it| it.claim.name.is_like(&claim.name)) {
            return Err(Problem::new(format!(
                "another pair is called {}; choose another name",
                claim.name
            )));
        } else if self.seats.len() >= MAX_PAIRS {
            return Err(Problem::new(format!(
                "the room is full, with {}",
                count(MAX_PAIRS, "pair")
            )));
        }
        self.change(|saved| saved.claims.push(claim)).map(|()| self.seats.push(seat))
    }

    /// Every hand-in gets a file of its own, so nobody can replace another's by taking their name.
    pub(super) fn keep(&mut self, text: &str, marked: Marked) -> Result<(), Problem> {
        let (folder, number) = (self.folder.join(hand_in::FOLDER), self.saved.hand_ins.len() + 1);
        if number > MAX_HAND_INS {
            return Err(Problem::new(format!(
                "the room takes up to {}",
                count(MAX_HAND_INS, "hand-in")
            )));
        }
        fs::create_dir_all(&folder).map_err(|error| Problem::io("create", &folder, &error))?;
        atomic::write(&folder.join(format!("{number:03} {}.txt", marked.name)), text.as_bytes())?;
        self.change(|saved| saved.hand_ins.push(marked))
    }

    pub(super) fn place_of(&self, secret: &str) -> Option<usize> {
        self.seats.iter().position(|seat| seat.claim.secret.is(secret))
    }

    pub(super) fn acknowledgement(&self, place: usize) -> Acknowledgement {
        let (timer, reveal) = (self.saved.timer.at(Timestamp::now()), self.saved.plan.reveal);
        Acknowledgement { held: self.seats[place].held.clone(), timer, reveal }
    }

    /// `templates/room/types.d.ts` describes it from the other side.
    pub(super) fn for_the_board(&self) -> Value {
        let Saved { plan, timer, hand_ins, .. } = &self.saved;
        json!({
            "kata": plan.kata.as_ref().map(|it| &it.name),
            "reveal": plan.reveal.unwrap_or(Reveal::Cure),
            "puzzle": plan.puzzle,
            "minutes": timer.minutes(),
            "timer": timer.at(Timestamp::now()),
            "pairs": Value::from_iter(self.seats.iter().map(Seat::for_the_board)),
            "hand_ins": hand_ins,
        })
    }
}

impl Saved {
    fn at(file: &Path) -> Result<Self, Problem> {
        if !file.exists() {
            let (join_secret, board_secret) = (Secret::new()?, Secret::new()?);
            let (port, plan, timer, claims, hand_ins) = Default::default();
            return Ok(Self {
                format: FORMAT,
                join_secret,
                board_secret,
                port,
                plan,
                timer,
                claims,
                hand_ins,
            });
        }
        let source = Source::read(file, MAX_SAVED_BYTES)?;
        let help = "name a new folder; `bunkai review` still reads this one's bundles";
        let saved: Self = serde_json::from_str(source.text())
            .map_err(|error| source.json_problem(&error).help(help))?;
        match saved.format {
            ..=FORMAT => Ok(saved),
            _ => Err(Problem::new(format!("{} was written by a newer bunkai", file.display()))
                .help(help)),
        }
    }
}
