//! What can be said of a wrong solution from its answers alone, with no model of it.

use std::collections::HashMap;
use std::hash::Hash;

use super::basket::Books;
use super::price::in_euros;
use crate::judge::examiner::Seen;
use crate::judge::report::Observation;
use crate::judge::subject::Case;

type Priced<'a> = (&'a Books, i64);

pub fn of(seen: &[Seen<Books>]) -> Vec<Observation> {
    let mut priced: Vec<Priced> =
        seen.iter().filter_map(|it| Some((&it.case, *it.outcome.as_ref().ok()?))).collect();
    priced.sort_by_key(|(books, _)| books.size());
    let undercharge = priced.iter().find(|(books, cents)| *cents < books.price()).map(|&it| {
        let lowest = in_euros(it.0.price());
        let words =
            format!("It charges less than any legal grouping: {}, below {lowest}.", quoted(it));
        Observation::new("undercharges", words)
    });
    let dependence = |id, what, (one, other)| {
        Observation::new(
            id,
            format!("It depends on {what}: {}, but {}.", quoted(one), quoted(other)),
        )
    };
    let order = disagreement(&priced, Books::counts)
        .map(|it| dependence("order", "the order of the books", it));
    let titles = disagreement(&priced, Books::pattern)
        .map(|it| dependence("titles", "which titles are bought", it));
    [undercharge, order, titles].into_iter().flatten().collect()
}

/// Two baskets that `key` cannot tell apart, with different prices.
fn disagreement<'a, K: Eq + Hash>(
    priced: &[Priced<'a>],
    key: impl Fn(&Books) -> K,
) -> Option<(Priced<'a>, Priced<'a>)> {
    let mut first_of_its_kind = HashMap::new();
    priced.iter().find_map(|&(books, cents)| {
        let first = *first_of_its_kind.entry(key(books)).or_insert((books, cents));
        (first.1 != cents && first.0 != books).then_some((first, (books, cents)))
    })
}

fn quoted((books, cents): Priced) -> String {
    format!("{} for {}", in_euros(cents), books.as_json())
}
