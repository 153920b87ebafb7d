//! Recording a path. The projects here are tested by `sh`, so they need no other toolchain.
#![cfg(unix)]

mod damage;
mod export;
mod fixtures;
mod lights;
mod never_lost;
mod project;
mod revert;
mod start;
mod steps;
mod verdicts;
mod watch;
mod watching;
