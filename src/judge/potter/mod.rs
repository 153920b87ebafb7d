//! The Potter kata, as the judge sees it.

mod basket;
mod observations;
mod price;
mod rounds;
mod spelling;

use std::collections::HashSet;

use clap::ValueEnum;
use serde_json::Value;

pub use price::in_euros;
pub use spelling::{Shape, Titles};

use super::exam::Findings;
use super::paste::Expectation;
use super::report::{Comparison, Finding, Review};
use super::solution::{Failure, Response, Route};
use super::subject::{Case, Names, Round, Subject};
use super::{AnswerSource, Options, faults};
use crate::language::driver::{Driver, Exercism, Unit};
use basket::Books;
use price::Reading;
use spelling::Spelling;

/// Between them they use every title, every discount, and books left over from a set.
const PROBES: &str = "1 2 3 4 5 12 11 55 45 123 112 2345 1122 3345 12345";
/// The share of the probes, in percent, that the single books make, less one title misunderstood.
const SINGLE_BOOKS: u32 = 25;
/// More than is earned by charging the full price for everything.
const SOME_DISCOUNTS: u32 = 55;
const FROM_ZERO_DOUBT: &str = "It does better with titles 0 to 4 than 1 to 5, so book 1 is its 0. \
                               `--titles 1-5` insists on 1 to 5.";

pub(super) struct Potter<'a> {
    options: &'a Options,
}

#[derive(Clone)]
pub(super) struct Convention {
    spelling: Spelling,
    reading: Reading,
    /// The unit that `--strict` asks for.
    exercism_unit: Unit,
}

impl<'a> Potter<'a> {
    pub fn new(options: &'a Options) -> Self {
        Self { options }
    }

    fn shapes(&self) -> Vec<Shape> {
        let pinned = self.options.shape.or(self.options.strict.then_some(Shape::List));
        pinned.map_or_else(|| Shape::value_variants().to_vec(), |shape| vec![shape])
    }

    fn titles(&self, route: &Route, driver: Option<&Driver>, classes: &[&str]) -> Vec<Titles> {
        match (&self.options.titles, driver.filter(|_| route.entry().is_some())) {
            (Some(titles), _) => vec![titles.clone()],
            (None, _) if self.options.strict => vec![Titles::from_one()],
            (None, Some(driver)) => Titles::all_for(driver.source(), classes),
            (None, None) => vec![Titles::from_one(), Titles::from_zero()],
        }
    }
}

impl Subject for Potter<'_> {
    type Case = Books;
    type Convention = Convention;

    const TASK: &'static str = "prices a basket";
    const NAMES: Names = Names {
        usual: &[
            "price",
            "cost",
            "total",
            "checkout",
            "calculate",
            "calculateprice",
            "calculatetotal",
            "calculatecost",
            "getprice",
            "gettotal",
            "totalprice",
            "lowestprice",
            "bestprice",
        ],
        parts: &[
            "price", "cost", "total", "checkout", "calc", "comput", "potter", "amount", "prix",
            "preis", "prec",
        ],
        helpers: &[
            "set", "group", "bundle", "serie", "helper", "full", "base", "without", "unit",
            "recurs",
        ],
    };

    fn exercism_name(exercism: &Exercism) -> &str {
        &exercism.potter
    }

    fn probes(&self) -> Vec<Books> {
        PROBES
            .split(' ')
            .map(|titles| Books(titles.bytes().map(|digit| digit - b'0').collect()))
            .collect()
    }

    fn guesses(&self, route: &Route, driver: Option<&Driver>, classes: &[&str]) -> Vec<Convention> {
        let mut shapes = self.shapes();
        shapes.retain(|shape| shape.fits(route));
        if matches!(route, Route::Adding { .. }) {
            shapes.sort_by_key(|&shape| shape != Shape::Books);
        }
        let exercism_unit = driver.map_or(Unit::Cents, |driver| driver.exercism().unit);
        let reading = Reading::plain(self.options.unit.unwrap_or(exercism_unit));
        let spellings = Spelling::all(&shapes, &self.titles(route, driver, classes)).into_iter();
        spellings
            .map(|spelling| Convention { spelling, reading: reading.clone(), exercism_unit })
            .collect()
    }

    fn is_usual(&self, convention: &Convention) -> bool {
        matches!(convention.spelling.shape, Shape::List | Shape::Books)
    }

    fn ruled_out_at(&self, convention: &Convention) -> Option<u32> {
        let is_numbered =
            [Titles::from_one(), Titles::from_zero()].contains(&convention.spelling.titles);
        if self.is_usual(convention) {
            (!is_numbered).then_some(SOME_DISCOUNTS)
        } else {
            Some(SINGLE_BOOKS)
        }
    }

    /// A solution for titles 0 to 4 may go wrong only now and then when it is given a 5.
    fn explains(&self, rival: &Convention, findings: &Findings<Books>) -> bool {
        let failed: HashSet<&Books> =
            findings.seen.iter().filter(|it| !it.is_right).map(|it| &it.case).collect();
        rival.spelling.titles == Titles::from_zero()
            && failed.len() > 1
            && failed.iter().all(|books| books.0.contains(&5))
    }

    fn readings(&self, guess: &Convention, responses: &[&Response]) -> Vec<Convention> {
        let mut readings: Vec<Reading> =
            responses.iter().take(2).flat_map(|it| Reading::all_of(it)).collect();
        let is_zero = |response: &&Response| guess.reading.number(response) == Some(0.0);
        if responses.iter().all(is_zero) {
            readings.insert(0, guess.reading.clone());
        }
        readings.retain(|reading| {
            self.options.unit.is_none_or(|unit| unit == reading.unit)
                && self.options.allows_answer(AnswerSource::of(reading.pointer.as_deref()))
        });
        readings.into_iter().map(|reading| Convention { reading, ..guess.clone() }).collect()
    }

    fn arguments(&self, convention: &Convention, books: &Books) -> Vec<Value> {
        convention.spelling.arguments(books)
    }

    fn answer_in(line: &str) -> Option<Value> {
        price::answer_in(line)
    }

    fn read(
        &self,
        convention: &Convention,
        _: &Books,
        response: &Response,
    ) -> Result<i64, Failure> {
        convention.reading.cents(response).ok_or_else(|| Failure::not_a("price", response))
    }

    fn departure(&self, convention: &Convention, _: &Books, response: &Response) -> Option<String> {
        let Convention { reading, exercism_unit, .. } = convention;
        let given = response.as_json();
        let (is_exact, wanted) = match exercism_unit {
            Unit::Cents => {
                (given.as_f64().is_some_and(|it| it.fract() == 0.0), "a whole number of cents")
            }
            Unit::Euros => (given.is_number(), "a number of euros"),
        };
        let has_unit = reading.unit == *exercism_unit || given.as_f64() == Some(0.0);
        (!(is_exact && has_unit)).then(|| format!("gave {given}, and Exercism asks for {wanted}"))
    }

    fn edge_case(&self) -> Option<Books> {
        Some(Books::default())
    }

    fn rounds(&self, sparing: bool) -> Vec<Round<Books>> {
        rounds::all(self.options.seed, sparing)
    }

    fn follow_ups(&self, books: &Books) -> Vec<Books> {
        let reversed = Books(books.0.iter().rev().copied().collect());
        let relatives = [
            books.sorted(),
            books.pattern(),
            books.pattern().sorted(),
            rounds::dealt(books),
            reversed,
        ];
        relatives
            .into_iter()
            .chain(faults::potter::telling_baskets().into_iter().map(Books))
            .collect()
    }

    fn describe(&self, Convention { spelling, reading, .. }: &Convention) -> Vec<Finding> {
        let mut findings = vec![Finding::new(spelling.shape.in_words(), "--input")];
        if spelling.shape.has_titles() {
            // A solution that overlooks book 5 is right for titles 0 to 4.
            let is_in_doubt =
                self.options.titles.is_none() && spelling.titles == Titles::from_zero();
            let doubt = is_in_doubt.then(|| FROM_ZERO_DOUBT.to_owned());
            findings
                .push(Finding { doubt, ..Finding::new(spelling.titles.in_words(), "--titles") });
        }
        let unit = if reading.unit == Unit::Cents { "cents" } else { "euros" };
        let source = AnswerSource::of(reading.pointer.as_deref()).in_words();
        findings.push(Finding::new(format!("{unit} {source}"), "--unit"));
        findings
    }

    fn compare(&self, books: &Books, got: Option<&i64>) -> Comparison {
        let (got, expected) = (got.copied().map(in_euros), in_euros(books.price()));
        Comparison::Price { got, expected, grouping: books.cheapest_grouping() }
    }

    fn expectation(&self, convention: &Convention, books: &Books) -> Option<Expectation> {
        let name = match books.size() {
            0 => "the empty basket is free".to_owned(),
            _ => format!("the price of {}", books.size_in_words()),
        };
        let reading = &convention.reading;
        Some(Expectation {
            name,
            pointer: reading.pointer.clone(),
            value: reading.expected(books.price()),
        })
    }

    fn review(&self, findings: &Findings<Books>) -> Review {
        let largest = findings.seen.iter().map(|seen| seen.case.size()).max().unwrap_or(0);
        let range = match findings.limit {
            None if !findings.is_wrong() => format!(
                "every pattern of counts up to {} books, other orders and titles, and baskets of up to {largest}",
                rounds::EVERY_SHAPE_UP_TO
            ),
            _ => format!("baskets of up to {}", crate::words::count(largest, "book")),
        };
        if findings.counterexample.is_none() {
            return Review { range, ..Review::default() };
        }
        let answers = findings.seen.iter().map(|it| (it.case.0.clone(), it.outcome.clone().ok()));
        let diagnosis = faults::potter::diagnose(&answers.collect::<Vec<_>>());
        let observations =
            if diagnosis.is_none() { observations::of(&findings.seen) } else { Vec::new() };
        Review { range, diagnosis, observations, moves: None }
    }
}
