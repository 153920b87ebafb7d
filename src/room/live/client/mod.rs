//! A pair's side: joining a room, and keeping it up to date with a practice folder.

mod connection;
mod courier;

use serde::{Deserialize, Serialize};

pub use courier::Courier;

use super::Name;
use super::protocol::{self, Claim, Link, Secret, Welcome};
use crate::kata::Folder;
use crate::problem::Problem;
use crate::record::Store;
use crate::system::atomic;
use crate::system::text::Source;
use connection::Connection;

/// In the store, and so in no step and no bundle.
const TICKET: &str = "room.json";
const MAX_TICKET_BYTES: u64 = 4096;

/// A practice folder's seat in a room.
#[derive(Serialize, Deserialize)]
pub struct Ticket {
    address: String,
    #[serde(flatten)]
    claim: Claim,
}

impl Ticket {
    /// `None` if the folder has joined no room.
    pub fn of(store: &Store) -> Result<Option<Self>, Problem> {
        let Some(file) = Some(store.path(TICKET)).filter(|it| it.exists()) else { return Ok(None) };
        let source = Source::read(&file, MAX_TICKET_BYTES)?;
        let ticket = serde_json::from_str(source.text());
        ticket.map_err(|error| source.json_problem(&error).help("delete that file, and join again"))
    }

    pub fn keep_in(&self, store: &Store) -> Result<(), Problem> {
        atomic::write(&store.path(TICKET), &serde_json::to_vec(self).map_err(Problem::new)?)
    }
}

/// A room that has answered to its link.
pub struct Door {
    link: Link,
    pub kata: Option<Folder>,
}

impl Door {
    pub fn at(link: &str) -> Result<Self, Problem> {
        let link: Link = link.parse()?;
        let Welcome { kata } = Connection::to(&link.address, &link.secret).get(protocol::ROOM)?;
        Ok(Self { link, kata })
    }

    /// A folder that joins again keeps its secret, and so its seat, though the room's address changed.
    pub fn enter(&self, name: Name, store: &Store) -> Result<Ticket, Problem> {
        let earlier = Ticket::of(store).ok().flatten().map(|it| it.claim.secret);
        let claim = Claim { name, secret: earlier.map_or_else(Secret::new, Ok)? };
        let text = serde_json::to_string(&claim).map_err(Problem::new)?;
        Connection::to(&self.link.address, &self.link.secret).post::<()>(protocol::SEATS, &text)?;
        Ok(Ticket { address: self.link.address.clone(), claim })
    }
}
