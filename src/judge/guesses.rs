//! An object whose collaborators a driver has guessed may be wrong only because of the guess.

use super::adapter;
use super::solution::Route;
use crate::kata::Kata;
use crate::problem::Problem;

/// Why a wrong answer by this route is no verdict, if it is none.
pub fn doubt_about(route: &Route, kata: &Kata) -> Option<Problem> {
    let (Route::Method { class, .. }
    | Route::Constructor { class, .. }
    | Route::Series { class, .. }) = route
    else {
        return None;
    };
    class.guessed.then(|| {
        Problem::new(format!(
            "bunkai had to guess what to give the constructor of {}, and with that guess some \
             answers are wrong",
            class.short_name()
        ))
        .help(adapter::advice(kata))
    })
}
