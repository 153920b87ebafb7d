//! What a pair and a room say to each other. Steps travel as a bundle, and the rest as JSON.

use std::collections::BTreeMap;
use std::fmt::{self, Display};
use std::str::FromStr;

use axum::http::Uri;
use serde::{Deserialize, Serialize};

use super::Name;
use crate::judge::Reveal;
use crate::kata::Folder;
use crate::practice::watch::Countdown;
use crate::problem::Problem;
use crate::record::Step;
use crate::system::files::digest;

pub const ROOM: &str = "/api/room";
pub const SEATS: &str = "/api/seats";
pub const STEPS: &str = "/api/steps";

pub const MAX_BYTES_IN_A_CALL: usize = 4 << 20;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Secret(String);

impl Secret {
    pub fn new() -> Result<Self, Problem> {
        let bits = getrandom::u64().map_err(Problem::new)?;
        Ok(Self(format!("{bits:016x}")))
    }

    /// Digests are compared, so the time taken says nothing of how near a guess was.
    pub fn is(&self, guess: &str) -> bool {
        digest(&self.0) == digest(guess)
    }
}

impl Display for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// `http://192.168.1.20:7325/join/SECRET`
#[derive(Clone, Debug)]
pub struct Link {
    pub address: String,
    pub secret: Secret,
}

impl FromStr for Link {
    type Err = Problem;

    fn from_str(text: &str) -> Result<Self, Problem> {
        let read = || {
            let uri: Uri =
                format!("http://{}", text.trim().trim_start_matches("http://")).parse().ok()?;
            let secret = uri.path().strip_prefix("/join/")?.trim_end_matches('/');
            Some(Self { address: uri.authority()?.to_string(), secret: Secret(secret.into()) })
        };
        read().ok_or_else(|| {
            Problem::new("that is not the link to join a room").help(
                "copy all of it from the board; it looks like http://192.168.1.20:7325/join/...",
            )
        })
    }
}

impl Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "http://{}/join/{}", self.address, self.secret)
    }
}

/// What a pair needs to begin.
#[derive(Serialize, Deserialize)]
pub struct Welcome {
    pub kata: Option<Folder>,
}

/// The pair makes up its own secret, so it can ask again if the answer is lost.
#[derive(Clone, Serialize, Deserialize)]
pub struct Claim {
    pub name: Name,
    pub secret: Secret,
}

/// The answer to each call of a pair.
#[derive(Serialize, Deserialize)]
pub struct Acknowledgement {
    /// The [`stamp`] of each step that the room holds, by its number.
    pub held: BTreeMap<u32, String>,
    pub timer: Option<Countdown>,
    pub reveal: Option<Reveal>,
}

/// Changes when something is added to a step, such as its verdict.
pub fn stamp(step: &Step) -> String {
    let verdict = step.verdict.as_ref().map(|it| (it.verdict, it.rungs.len()));
    let state =
        serde_json::json!([step.time, verdict, step.behaviour.is_some(), step.audit, step.revert]);
    format!("{:.12}", digest(state.to_string()))
}
