//! Ways in for a fuzzer, to everything that reads a solution's output or its source.

use super::Options;
use super::diamond::Diamonds;
use super::grid::Grids;
use super::potter::{Potter, Titles};
use super::solution::{Feed, Route, responses_in};
use super::subject::{Case, Subject};

/// Reads `text` as a solution's output, in every kata.
pub fn answers(text: &str) {
    let options = Options::default();
    answers_to(&Potter::new(&options), text);
    answers_to(&Diamonds::new(&options), text);
    answers_to(&Grids::new(&options), text);
}

pub fn learner_source(text: &str) {
    crate::language::driver::scan(text);
    drop(Titles::all_for(text, &[]));
}

fn answers_to<S: Subject>(subject: &S, text: &str) {
    let guesses = subject.guesses(&Route::Process(Feed::Arguments), None, &[]);
    let (Some(guess), Some(case)) = (guesses.first(), subject.probes().pop()) else { return };
    let responses = responses_in(text, S::answer_in);
    for reading in subject.readings(guess, &responses.iter().collect::<Vec<_>>()) {
        drop(subject.expectation(&reading, &case));
        for response in &responses {
            let answer = subject.read(&reading, &case, response).ok();
            let _credit = answer.as_ref().map(|answer| case.partial_credit(answer));
            drop((
                subject.compare(&case, answer.as_ref()),
                subject.departure(&reading, &case, response),
            ));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn odd_text_is_read_without_a_panic() {
        for text in
            ["", "é1,é", "-9e99", r#"{"value":{"a/b":"€8"}}"#, "[[\"é\"],1]", "fn é(a: é) {"]
        {
            answers(text);
            learner_source(text);
        }
    }
}
