//! The one integration binary: bunkai as its users meet it.
#![cfg_attr(not(unix), allow(unused, reason = "some helpers serve only the tests that need `sh`"))]

mod architecture;
mod audit;
mod cases;
mod catalogue;
mod command_line;
mod compare;
mod diamond;
mod docs;
mod doctor;
mod grid;
mod judge;
mod katas;
mod languages;
mod play;
mod potter;
mod practice;
mod released;
mod review;
mod room;
mod support;
mod windows;
