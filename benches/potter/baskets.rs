//! Seeded random shops and baskets.

use std::hint::black_box;
use std::time::Instant;

use bunkai::potter::{Basket, Discount, Discounts, MAX_BOOKS, Money, Price, Shop, Strategy};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

const LARGEST_SET: usize = 12;

/// A shop and a basket, in cents and basis points.
#[derive(Clone)]
pub struct Case {
    pub prices: Vec<u32>,
    pub discounts: Vec<(usize, u16)>,
    pub counts: Vec<u64>,
}

/// How long a solver took, and the price if it proved one.
#[derive(Clone, Copy)]
pub struct Timed {
    pub seconds: f64,
    pub price: Option<Money>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Prices {
    One,
    Different,
}

impl Case {
    /// Times the whole answer: the price, and the list of sets that the checker has vetted.
    pub fn timed(&self, strategy: Strategy) -> Timed {
        let (shop, basket) = (self.shop(), Basket::from_counts(&self.counts).unwrap());
        let started = Instant::now();
        let receipt = black_box(shop.price_by(strategy, black_box(&basket)));
        Timed { seconds: started.elapsed().as_secs_f64(), price: receipt.ok().map(|it| it.exact()) }
    }

    fn shop(&self) -> Shop<usize> {
        let discounts = self.discounts.iter().fold(Discounts::new(), |table, &(size, discount)| {
            table.with(size, Discount::from_basis_points(discount).unwrap()).unwrap()
        });
        let price = |&cents| Price::from_cents(cents).unwrap();
        if self.prices.iter().all(|&cents| cents == self.prices[0]) {
            Shop::new(price(&self.prices[0]), discounts)
        } else {
            Shop::with_titles((1..).zip(self.prices.iter().map(price)), discounts)
        }
    }
}

pub struct Dice(ChaCha8Rng);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    pub fn roll(&mut self, low: u64, high: u64) -> u64 {
        low + self.0.next_u64() % (high - low + 1)
    }

    /// An everyday shop: prices from 4.00 to 30.00, and discounts that rise to at most 50%.
    pub fn case(&mut self, prices: Prices, titles: usize, books: u64) -> Case {
        let sizes = 2..=titles.min(LARGEST_SET);
        let mut discounts: Vec<u16> = sizes.clone().map(|_| self.roll(100, 5000) as u16).collect();
        discounts.sort_unstable();
        let mut price = || if prices == Prices::One { 800 } else { self.roll(400, 3000) as u32 };
        Case {
            prices: (0..titles).map(|_| price()).collect(),
            discounts: sizes.zip(discounts).collect(),
            counts: self.counts(titles, books),
        }
    }

    /// Exactly so many `books`, spread unevenly.
    pub fn counts(&mut self, titles: usize, books: u64) -> Vec<u64> {
        let weights: Vec<u128> = (0..titles).map(|_| self.roll(1, 1 << 40).into()).collect();
        let all: u128 = weights.iter().sum();
        let share = |weight: &u128| (u128::from(books) * weight / all) as u64;
        let mut counts: Vec<u64> = weights.iter().map(share).collect();
        let missing = books - counts.iter().sum::<u64>();
        counts.iter_mut().take(missing as usize).for_each(|copies| *copies += 1);
        counts
    }

    /// Anywhere within the limits. Of every four, one has ten prices and 10^12 books, and one has
    /// 1,000 titles.
    pub fn awkward_case(&mut self, number: usize) -> Case {
        let any_books = 10_u64.pow(self.roll(1, 12) as u32);
        let (prices, titles, books) = match number % 4 {
            0 => (Prices::Different, 10, MAX_BOOKS),
            1 => (Prices::One, 1000, any_books.max(10_000)),
            2 => (Prices::Different, self.roll(2, 10) as usize, any_books),
            _ => (Prices::One, self.roll(2, 50) as usize, any_books),
        };
        let mut case = self.case(prices, titles, books);
        self.unsettle_discounts(&mut case);
        if prices == Prices::Different && self.roll(0, 3) == 0 {
            case.prices.fill_with(|| self.roll(0, 1_000_000) as u32);
        }
        case
    }

    /// Tables that fall, tie, nearly tie or have gaps are the hard ones.
    fn unsettle_discounts(&mut self, case: &mut Case) {
        let style = self.roll(0, 4);
        for (_, discount) in &mut case.discounts {
            *discount = match style {
                0 => self.roll(0, 10_000) as u16,
                1 => self.roll(0, 4) as u16 * 2500,
                2 => self.roll(3000, 3003) as u16,
                _ => *discount,
            };
        }
        if self.roll(0, 2) == 0 {
            case.discounts.retain(|_| self.roll(0, 2) > 0);
        }
    }
}
