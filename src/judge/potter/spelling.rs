//! The ways in which solutions want to be told of a basket.

use std::str::FromStr;
use std::sync::LazyLock;

use clap::ValueEnum;
use regex::Regex;
use serde_json::{Value, json};

use super::basket::Books;
use crate::judge::solution::{Feed, Route};
use crate::potter::Price;

/// Five strings in a source file that lie no further apart than this may be its titles.
const GAP_BETWEEN_TITLES: usize = 60;
const TITLE_LISTS_TRIED: usize = 4;
const TITLE_FIELDS: [&str; 8] =
    ["id", "title", "name", "number", "volume", "isbn", "type", "episode"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Shape {
    /// One list of titles, [1, 1, 3]
    List,
    /// One list of five counts, [2, 0, 1, 0, 0]
    Counts,
    /// An argument, or a call that adds, for each book
    Books,
    /// Five arguments, the counts
    FiveCounts,
    /// From each title present to its count, {1: 2, 3: 1}
    Map,
    /// From each of the five titles to its count
    FullMap,
    /// One string of titles, "113"
    Text,
}

/// What a solution calls books 1 to 5.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Titles([Value; 5]);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Spelling {
    pub shape: Shape,
    pub titles: Titles,
}

impl Shape {
    pub fn fits(self, route: &Route) -> bool {
        let Some(receiver) = route.receiver() else {
            let is_json = matches!(route, Route::Lines | Route::Process(Feed::JsonLine));
            return matches!(self, Self::List | Self::Counts) || is_json && self == Self::Map;
        };
        match (self, route) {
            (Self::Map, Route::Adding { .. }) => receiver.takes(1) || receiver.takes(2),
            (Self::Books | Self::List, Route::Adding { .. }) => receiver.takes(1),
            (_, Route::Adding { .. }) => false,
            (Self::Books, _) => receiver.takes(usize::MAX),
            (Self::FiveCounts, _) => receiver.takes(5),
            _ => receiver.takes(1),
        }
    }

    pub fn has_titles(self) -> bool {
        !matches!(self, Self::Counts | Self::FiveCounts)
    }

    pub fn in_words(self) -> &'static str {
        match self {
            Self::List => "a list of titles",
            Self::Counts => "a list of five counts",
            Self::Books => "the books one by one",
            Self::FiveCounts => "five counts",
            Self::Map | Self::FullMap => "a map from title to count",
            Self::Text => "a string of titles",
        }
    }
}

impl Titles {
    pub fn from_one() -> Self {
        Self([1, 2, 3, 4, 5].map(Value::from))
    }

    pub fn from_zero() -> Self {
        Self([0, 1, 2, 3, 4].map(Value::from))
    }

    /// Those that a file may want, the likeliest first.
    pub fn all_for(source: &str, classes: &[&str]) -> Vec<Self> {
        let letters = ["12345", "ABCDE", "01234", "abcde"].into_iter();
        let letters = letters.filter_map(|letters| Self::of(letters.chars().map(String::from)));
        let plain: Vec<Self> = [Self::from_one(), Self::from_zero()]
            .into_iter()
            .chain(Self::written_in(source))
            .chain(letters)
            .collect();
        let is_book = |class: &&&str| class.to_lowercase().ends_with("book");
        let objects = classes.iter().filter(is_book).take(1).flat_map(|class| {
            plain
                .iter()
                .map(move |it| Self(it.0.clone().map(|title| json!({ "new": [class, [title]] }))))
        });
        plain
            .iter()
            .cloned()
            .chain(objects)
            .chain([Self::from_one().as_records(), Self::from_zero().as_records()])
            .collect()
    }

    /// Objects with the title under each name that a solution's own books tend to have.
    fn as_records(&self) -> Self {
        Self(self.0.clone().map(|title| {
            let mut record: Value =
                TITLE_FIELDS.into_iter().map(|field| (field, title.clone())).collect();
            record["price"] = (Price::KATA.cents() / 100).into();
            json!({ "record": record })
        }))
    }

    fn of(titles: impl Iterator<Item = impl Into<Value>>) -> Option<Self> {
        let titles: [Value; 5] = titles.map(Into::into).collect::<Vec<_>>().try_into().ok()?;
        let is_repeated = |title| titles.iter().filter(|&other| other == title).count() > 1;
        (!titles.iter().any(is_repeated)).then_some(Self(titles))
    }

    fn written_in(source: &str) -> Vec<Self> {
        static STRING: LazyLock<Option<Regex>> =
            LazyLock::new(|| Regex::new(r#""[^"\\\n]{1,80}"|'[^'\\\n]{1,80}'"#).ok());
        let strings: Vec<_> = STRING.iter().flat_map(|string| string.find_iter(source)).collect();
        let runs = strings.chunk_by(|left, right| right.start() - left.end() <= GAP_BETWEEN_TITLES);
        let lists = runs.filter_map(|run| {
            let texts = run.iter().map(|quoted| &source[quoted.start() + 1..quoted.end() - 1]);
            Self::of(texts.collect::<indexmap::IndexSet<_>>().into_iter().take(5))
        });
        lists.take(TITLE_LISTS_TRIED).collect()
    }

    fn of_book(&self, book: u8) -> Value {
        self.0.get(usize::from(book).wrapping_sub(1)).cloned().unwrap_or_default()
    }

    fn are_objects(&self) -> bool {
        self.0[0].is_object()
    }

    pub fn in_words(&self) -> String {
        let [first, .., last] = &self.0;
        match first["new"][0].as_str() {
            Some(class) => {
                format!("titles {class}({}) to {class}({})", first["new"][1][0], last["new"][1][0])
            }
            None if self.are_objects() => format!(
                "books that are objects, with titles {} to {}",
                first["record"]["id"], last["record"]["id"]
            ),
            None => format!("titles {first} to {last}"),
        }
    }
}

impl FromStr for Titles {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let title = |word: &str| {
            word.trim().parse::<u32>().map_or_else(|_| word.trim().into(), Value::from)
        };
        match text {
            "1-5" => Ok(Self::from_one()),
            "0-4" => Ok(Self::from_zero()),
            _ => Self::of(text.split(',').map(title))
                .ok_or("give `1-5`, `0-4`, or five different titles with commas between them"),
        }
    }
}

impl Spelling {
    /// Every shape with every list of titles that makes a difference to it.
    pub fn all(shapes: &[Shape], titles: &[Titles]) -> Vec<Self> {
        let each = titles.iter().enumerate().flat_map(|(position, titles)| {
            let fits = move |shape: &&Shape| match shape {
                Shape::List | Shape::Books => true,
                _ => !titles.are_objects() && (shape.has_titles() || position == 0),
            };
            shapes.iter().filter(fits).map(|&shape| Self { shape, titles: titles.clone() })
        });
        each.collect()
    }

    pub fn arguments(&self, books: &Books) -> Vec<Value> {
        let titles = books.0.iter().map(|&book| self.titles.of_book(book));
        let counts = books.counts().map(Value::from);
        let pairs = self.titles.0.iter().zip(books.counts());
        let map = |pairs: Vec<(&Value, usize)>| vec![json!({ "pairs": pairs })];
        let text = |title: Value| title.as_str().map_or_else(|| title.to_string(), String::from);
        match self.shape {
            Shape::List => vec![titles.collect()],
            Shape::Counts => vec![counts.into()],
            Shape::Books => titles.collect(),
            Shape::FiveCounts => counts.into(),
            Shape::Map => map(pairs.filter(|&(_, count)| count > 0).collect()),
            Shape::FullMap => map(pairs.collect()),
            Shape::Text => vec![titles.map(text).collect::<String>().into()],
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_shape_spells_the_same_basket() {
        let spelt = |shape| {
            json!(Spelling { shape, titles: Titles::from_zero() }.arguments(&Books(vec![3, 1, 1])))
        };
        assert_eq!(spelt(Shape::List), json!([[2, 0, 0]]));
        assert_eq!(spelt(Shape::Books), json!([2, 0, 0]));
        assert_eq!(spelt(Shape::Counts), json!([[2, 0, 1, 0, 0]]));
        assert_eq!(spelt(Shape::Map), json!([{ "pairs": [[0, 2], [2, 1]] }]));
        assert_eq!(spelt(Shape::Text), json!(["200"]));
    }

    #[test]
    fn titles_are_found_in_the_source() {
        let found = Titles::written_in("BOOKS = ['I', \"II's\", 'III', 'IV', 'V', 'VI']");
        assert_eq!(found, ["I,II's,III,IV,V".parse().unwrap()]);
        assert!("1,2,3,4,4".parse::<Titles>().is_err());
    }
}
