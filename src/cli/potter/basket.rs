//! The arguments that fill a basket.

use std::collections::BTreeMap;
use std::ops::Range;

use indexmap::IndexMap;

use crate::potter::Basket;
use crate::problem::Problem;
use crate::system::text::Source;
use crate::terminal;
use crate::till::shop::quantity::too_many;
use crate::till::shop::{NamedShop, lists, quoted, too_many_titles};

#[derive(clap::Args)]
pub struct BasketArgs {
    /// The title of each book, as any label: 1, 2, "Goblet of Fire"
    #[arg(value_name = "BOOK")]
    books: Vec<String>,
    /// The copies of each title in turn, instead of a list of books
    #[arg(long, value_name = "2,2,1,...", conflicts_with = "books", allow_hyphen_values = true)]
    counts: Option<String>,
}

/// A label's copies, and where it was first typed.
type CopiesByLabel<'a> = IndexMap<&'a str, (u64, Range<usize>)>;

impl BasketArgs {
    pub fn read(self, shop: &mut NamedShop) -> Result<Basket<usize>, Problem> {
        match self.counts {
            Some(counts) => from_counts(&Source::typed(counts), shop),
            None => from_books(&self.books, shop),
        }
    }
}

fn from_counts(source: &Source, shop: &NamedShop) -> Result<Basket<usize>, Problem> {
    let (counts, spans): (Vec<u64>, Vec<_>) = lists::counts(source)?.into_iter().unzip();
    if let Some(limit) = shop.shop.title_limit().filter(|&limit| counts.len() > limit) {
        let names: Vec<String> = (1..=counts.len()).map(|title| shop.titles.name(title)).collect();
        let mut problem = too_many_titles(&names, limit);
        if shop.titles.are_listed() {
            problem = problem.help("give one count for each of the shop's titles, in its order");
        }
        return Err(source.place(spans[limit].clone(), problem));
    }
    Basket::from_counts(&counts).map_err(too_many)
}

fn from_books(books: &[String], shop: &mut NamedShop) -> Result<Basket<usize>, Problem> {
    let source = Source::typed(books.join(" "));
    let mut labels = tally(books);
    reject_slips(&labels, &source, shop)?;

    // Sorted labels get the same numbers, and so the same receipt, however they were typed.
    labels.sort_by_cached_key(|&label, _| (label.parse().unwrap_or(u128::MAX), label));
    let mut copies = BTreeMap::new();
    for (label, (count, span)) in labels {
        let title =
            shop.titles.number_of_label(label).map_err(|problem| source.place(span, problem))?;
        *copies.entry(title).or_default() += count;
    }
    Basket::from_distinct(copies).map_err(too_many)
}

fn tally(books: &[String]) -> CopiesByLabel<'_> {
    let (mut labels, mut start) = (CopiesByLabel::new(), 0);
    for label in books {
        labels.entry(label).or_insert((0, start..start + label.len())).0 += 1;
        start += label.len() + 1;
    }
    labels
}

fn reject_slips(labels: &CopiesByLabel, source: &Source, shop: &NamedShop) -> Result<(), Problem> {
    if let Some((_, (_, span))) = labels.iter().find(|(label, _)| label.trim().is_empty()) {
        let problem = source.problem(span.clone(), "a book's title is blank");
        return Err(problem.help("give each book a label; for an empty basket, give no books"));
    }
    if shop.titles.are_listed() {
        return Ok(());
    }
    if let Some(limit) = shop.shop.title_limit().filter(|&limit| labels.len() > limit) {
        let problem = too_many_titles(&labels.keys().copied().collect::<Vec<_>>(), limit);
        return Err(source.place(labels[limit].1.clone(), problem));
    }
    if let Some(label) = labels.keys().find(|label| looks_like_a_list(label)) {
        let label = quoted(label);
        terminal::warn(&format!("{label} is one title: put spaces between books, or use --counts"));
    }
    Ok(())
}

fn looks_like_a_list(label: &str) -> bool {
    label.contains([',', ' ']) && label.chars().all(|c| c.is_ascii_digit() || ", []".contains(c))
}
