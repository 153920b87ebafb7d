//! The smallest basket that greedy overcharges, which is what makes a shop worth a kata.

use std::cmp::Reverse;

use super::{Basket, Discounts, Price, PriceError, Shop, Strategy, work};
use crate::budget::Budget;

pub const MAX_TITLES: usize = 1000;
/// The search ends at baskets of this many books, or of three of the largest sets if that is more.
const BOOKS_SEARCHED: u64 = 40;
/// What pricing one more basket costs, beside the work that the strategies count themselves.
const WORK_PER_BASKET: u64 = 5000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Finding {
    /// So many copies of each of the shop's titles.
    Trap(Vec<u64>),
    /// Greedy gives the lowest price for every basket.
    NoneAtAll,
    /// Greedy gives the lowest price for every basket of up to so many books.
    NoneUpTo(u64),
    /// The shop has more than [`MAX_TITLES`], and was not searched.
    TooManyTitles,
}

/// Looks in a shop whose titles are 1, 2, 3 and so on. One with no limit on its titles is taken to
/// have as many as its largest set.
pub fn find(shop: &Shop<usize>, budget: &mut Budget) -> Result<Finding, PriceError> {
    let titles = shop.title_limit().or(shop.discounts().sizes().next_back()).unwrap_or(0);
    if titles > MAX_TITLES {
        return Ok(Finding::TooManyTitles);
    }
    let mut dearest_first: Vec<(usize, Price)> =
        (1..=titles).filter_map(|title| Some((title, shop.price_of(&title)?))).collect();
    dearest_first.sort_by_key(|&(_, price)| Reverse(price));

    let prices: Vec<i64> = dearest_first.iter().map(|(_, price)| price.cents().into()).collect();
    let largest = shop.discounts().sizes_within(titles).next().unwrap_or(0);
    if greedy_is_always_best(&prices, shop.discounts(), largest) {
        return Ok(Finding::NoneAtAll);
    }

    let mut search =
        TrapSearch { shop, dearest_first: &dearest_first, counts: vec![0; titles], budget };
    let most_books = BOOKS_SEARCHED.max(3 * largest as u64);
    for books in 1..=most_books {
        match search.completes_a_trap(0, books) {
            Ok(true) => return Ok(Finding::Trap(search.counts)),
            Ok(false) => {}
            Err(PriceError::TooComplex) => return Ok(Finding::NoneUpTo(books - 1)),
            Err(error) => return Err(error),
        }
    }
    Ok(Finding::NoneUpTo(most_books))
}

/// True if a book never saves less by joining a larger set than a smaller one. Moving books from
/// smaller sets to larger ones then never loses, and it ends in greedy's grouping.
///
/// With different prices that holds only if one set can take every title. Otherwise it matters
/// which books are left out, and greedy goes by their copies.
fn greedy_is_always_best(dearest_first: &[i64], discounts: &Discounts, largest: usize) -> bool {
    let discount = |size| i64::from(discounts.of(size).basis_points());
    let nothing_to_save = dearest_first.iter().all(|&price| price == 0)
        || (0..=largest).all(|size| discount(size) == 0);
    let one_price = dearest_first.first() == dearest_first.last();

    // The hardest test is for the two cheapest books to join a set of the dearest.
    let cheapest_two: i64 = dearest_first.iter().rev().take(2).sum();
    let second_to_join_saves_no_less = |size: usize| {
        let set: i64 = dearest_first.iter().take(size).sum();
        let first_rise = discount(size + 1) - discount(size);
        let second_rise = discount(size + 2) - discount(size + 1);
        second_rise >= 0 && second_rise * (set + cheapest_two) >= first_rise * set
    };
    nothing_to_save
        || (one_price || largest == dearest_first.len())
            && (0..largest.saturating_sub(1)).all(second_to_join_saves_no_less)
}

struct TrapSearch<'a, 'b> {
    shop: &'a Shop<usize>,
    dearest_first: &'a [(usize, Price)],
    counts: Vec<u64>,
    budget: &'a mut Budget<'b>,
}

impl TrapSearch<'_, '_> {
    /// Tries every way to add `books` of the titles from place `from` on, and stops at a trap.
    fn completes_a_trap(&mut self, from: usize, books: u64) -> Result<bool, PriceError> {
        if books == 0 {
            return self.is_a_trap();
        }
        self.budget.spend(work::to_visit(self.counts.len(), 10))?;
        for place in from..self.counts.len() {
            let (title, _) = self.dearest_first[place];
            for copies in 1..=books.min(self.most_copies_at(place)) {
                self.counts[title - 1] = copies;
                if self.completes_a_trap(place + 1, books - copies)? {
                    return Ok(true);
                }
            }
            self.counts[title - 1] = 0;
        }
        Ok(false)
    }

    /// Titles of one price are interchangeable, so it is enough to try their counts falling.
    fn most_copies_at(&self, place: usize) -> u64 {
        match self.dearest_first[..=place] {
            [.., (before, its_price), (_, price)] if its_price == price => self.counts[before - 1],
            _ => u64::MAX,
        }
    }

    fn is_a_trap(&mut self) -> Result<bool, PriceError> {
        self.budget.spend(WORK_PER_BASKET)?;
        let basket = Basket::from_counts(&self.counts).map_err(|_| PriceError::TooComplex)?;
        let greedy = self.shop.price_within(Strategy::Greedy, &basket, self.budget)?;
        let lowest = self.shop.price_within(Strategy::Exact, &basket, self.budget)?;
        Ok(greedy.total() > lowest.total())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::potter::Discount;

    fn shop(cents: &[u32], percents: &[u16]) -> Shop<usize> {
        let listed = (2..).zip(percents).filter(|&(_, &percent)| percent > 0);
        let discounts = listed.fold(Discounts::new(), |table, (size, percent)| {
            table.with(size, Discount::from_basis_points(100 * percent).unwrap()).unwrap()
        });
        let prices = cents.iter().map(|&cents| Price::from_cents(cents).unwrap());
        Shop::with_titles((1..).zip(prices), discounts)
    }

    fn search_finds_a_trap(shop: &Shop<usize>, titles: usize) -> bool {
        let listed: Vec<_> =
            (1..=titles).map(|title| (title, shop.price_of(&title).unwrap())).collect();
        let budget = &mut Budget::new(u64::MAX);
        let mut search =
            TrapSearch { shop, dearest_first: &listed, counts: vec![0; titles], budget };
        (1..=8).any(|books| search.completes_a_trap(0, books).unwrap())
    }

    #[test]
    fn no_shop_that_is_proven_free_of_traps_has_one() {
        let percents = [0, 10, 15, 30];
        let tables =
            percents.map(|two| percents.map(|three| percents.map(|four| [two, three, four])));
        let mut proofs = 0;
        for table in tables.as_flattened().as_flattened() {
            for cents in
                [&[800; 4][..], &[800; 6], &[3000, 900, 200, 100], &[900, 800, 100, 100, 100]]
            {
                let shop = shop(cents, table);
                if find(&shop, &mut Budget::new(0)) == Ok(Finding::NoneAtAll) {
                    assert!(!search_finds_a_trap(&shop, cents.len()), "{cents:?} {table:?}");
                    proofs += 1;
                }
            }
        }
        assert!(proofs > 30, "only {proofs} shops were proven");
    }

    #[test]
    fn a_search_that_runs_out_of_work_claims_only_the_sizes_that_it_finished() {
        let finding = find(&Shop::kata(), &mut Budget::new(100_000));
        assert!(matches!(finding, Ok(Finding::NoneUpTo(1..=7))), "{finding:?}");
        assert_eq!(find(&Shop::kata(), &mut Budget::new(0)), Ok(Finding::NoneUpTo(0)));
    }

    #[test]
    fn free_books_and_full_prices_leave_nothing_to_save() {
        for shop in [shop(&[0; 5], &[5, 10, 20, 25]), shop(&[800, 100], &[])] {
            assert_eq!(find(&shop, &mut Budget::new(0)), Ok(Finding::NoneAtAll));
        }
    }

    #[test]
    fn a_trap_may_need_most_copies_of_the_cheapest_title() {
        // Greedy takes the tallest pile into its one set of three, and leaves a dearer book out.
        let shop = shop(&[900, 800, 700, 100], &[0, 50]);
        assert_eq!(find(&shop, &mut Budget::new(u64::MAX)), Ok(Finding::Trap(vec![1, 1, 1, 2])));
    }

    #[test]
    fn a_thousand_titles_are_not_too_many() {
        assert_eq!(find(&shop(&[800; 1000], &[]), &mut Budget::new(0)), Ok(Finding::NoneAtAll));
    }
}
