//! How each kata's cases are written in Exercism's canonical data.

use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer};
use serde_json::{Value, json};

use super::diamond::{self, Diamonds, Rows};
use super::grid::Grids;
use super::potter::{self, Baskets, Books, Cents};
use super::suite::{Case, Modelled};
use crate::diamond::{Diamond, Letter};
use crate::grid::Grid;
use crate::judge::canonical_data::{self, Written};
use crate::problem::Problem;
use crate::system::text::Source;

/// The models of faults are as slow as the solutions that they imitate.
const MAX_BOOKS: usize = 200;

pub trait Canonical: Modelled<Answer: DeserializeOwned> + Sized {
    const EXERCISE: &str;
    const PROPERTY: &str;
    /// A case's `input` object.
    type Given: DeserializeOwned;

    fn case(given: Self::Given, expected: Self::Answer) -> Case<Self>;
    /// A case's `input` and `expected`.
    fn json(case: &Case<Self>) -> (Value, Value);
}

/// The cases of a file, each with its description.
pub fn read<S: Canonical>(source: &Source) -> Result<Vec<(String, Case<S>)>, Problem> {
    let cases = canonical_data::read(source).map_err(|problem| {
        problem.help(format!("`bunkai cases {} --json` shows the shape", S::EXERCISE))
    })?;
    Ok(cases
        .into_iter()
        .map(|Written { description, input, expected }| (description, S::case(input, expected)))
        .collect())
}

#[derive(Deserialize)]
pub struct GivenLetter {
    #[serde(deserialize_with = "parsed")]
    letter: Letter,
}

impl Canonical for Diamonds {
    const EXERCISE: &str = "diamond";
    const PROPERTY: &str = "rows";
    type Given = GivenLetter;

    fn case(given: GivenLetter, expected: Rows) -> Case<Self> {
        Case { input: given.letter, expected: diamond::unpadded(&expected) }
    }

    fn json(case: &Case<Self>) -> (Value, Value) {
        (json!({ "letter": case.input.to_string() }), json!(Diamond::new(case.input).padded_rows()))
    }
}

#[derive(Deserialize)]
pub struct GivenBasket {
    #[serde(deserialize_with = "titles")]
    basket: Books,
}

impl Canonical for Baskets {
    const EXERCISE: &str = "book-store";
    const PROPERTY: &str = "total";
    type Given = GivenBasket;

    fn case(given: GivenBasket, expected: Cents) -> Case<Self> {
        Case { input: given.basket, expected }
    }

    fn json(case: &Case<Self>) -> (Value, Value) {
        (json!({ "basket": case.input }), json!(case.expected))
    }
}

#[derive(Deserialize)]
pub struct GivenGrid {
    #[serde(deserialize_with = "parsed")]
    grid: Grid,
}

impl Canonical for Grids {
    const EXERCISE: &str = "grid";
    const PROPERTY: &str = "shortest";
    type Given = GivenGrid;

    fn case(given: GivenGrid, expected: usize) -> Case<Self> {
        Case { input: given.grid, expected }
    }

    fn json(case: &Case<Self>) -> (Value, Value) {
        (json!({ "grid": case.input.to_string() }), json!(case.expected))
    }
}

fn parsed<'de, D: Deserializer<'de>, T: std::str::FromStr<Err: std::fmt::Display>>(
    text: D,
) -> Result<T, D::Error> {
    String::deserialize(text)?.parse().map_err(Error::custom)
}

fn titles<'de, D: Deserializer<'de>>(list: D) -> Result<Books, D::Error> {
    let books = Books::deserialize(list)?;
    if books.len() > MAX_BOOKS {
        return Err(Error::custom(format!("a case holds at most {MAX_BOOKS} books")));
    }
    match books.iter().find(|title| !(1..=potter::TITLES).contains(title)) {
        Some(title) => Err(Error::custom(format!(
            "there is no title {title}: they run from 1 to {}",
            potter::TITLES
        ))),
        None => Ok(books),
    }
}
