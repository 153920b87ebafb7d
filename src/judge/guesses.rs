//! An object that was put together by a guess may be wrong only because of the guess.

use super::adapter;
use super::probe::{Attempt, CONVINCING};
use super::solution::Route;
use crate::kata::Kata;
use crate::problem::Problem;

/// An error says why the wrong answers of this attempt are no verdict.
pub fn rule_out(attempt: &Attempt, is_diagnosed: bool, kata: &Kata) -> Result<(), Problem> {
    let route = &attempt.candidate.route;
    let (Route::Method { class, .. }
    | Route::Constructor { class, .. }
    | Route::Series { class, .. }) = route
    else {
        return Ok(());
    };
    // A missing collaborator can look just like a known fault, and so can an input that counts
    // twice. Only the latter would spoil the easy inputs too.
    let is_proven = is_diagnosed && attempt.percent >= CONVINCING;
    if !class.guessed && (is_proven || !attempt.gives_the_input_twice) {
        return Ok(());
    }
    Err(Problem::new(format!(
        "bunkai had to guess what to give the constructor of {}, and with that guess some answers \
         are wrong",
        class.short_name()
    ))
    .help(adapter::advice(kata)))
}
