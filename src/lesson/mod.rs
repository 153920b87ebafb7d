//! The grid game in class: playing it in a terminal or a browser, worksheets and hand-ins.

pub mod exercise;
pub mod game;
pub mod hand_in;
pub mod html;
pub mod play;
pub mod proposal;
pub mod server;
pub mod text;
