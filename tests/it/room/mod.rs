//! A whole class: `mark`, git histories, `room` and `join`.

mod desk;
mod history;
mod live;
mod mark;
mod network;
mod refusals;
