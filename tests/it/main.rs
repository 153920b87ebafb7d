//! The one integration binary: bunkai as its users meet it.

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
