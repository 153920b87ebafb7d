//! The live room: a server on the facilitator's laptop, to which each pair's `watch` sends its steps.
//!
//! - A **secret** opens one door. There is one to join, one for the board, and one for each pair.
//! - A pair's **seat** is its name, its secret and its bundle. Its **tile** is what the board shows.
//! - On the pair's side, a **ticket** holds the room's address and the seat, and a **courier** sends steps.
//!
//! Neither side keeps a queue. The room answers each call with what it holds, and the pair sends
//! what is missing. So a lost call, a lost answer or a restart can neither lose a step nor double one.

pub mod client;
mod name;
mod protocol;
mod puzzle;
mod room;
mod routes;
mod seat;
mod server;
mod tile;
mod timer;

pub use name::Name;
pub use room::{Plan, Room};
pub use server::Server;
#[cfg(any(test, fuzzing))]
pub use {protocol::Link, seat::merged};
