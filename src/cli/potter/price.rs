//! `bunkai potter price`

use serde_json::{Value, json};

use super::basket::BasketArgs;
use super::shop::ShopArgs;
use super::work::{SIMPLER_SHOP, give_up, watched_budget};
use crate::cli::Outcome;
use crate::cli::output::Output;
use crate::potter::{Basket, MAX_MEMOISED_BOOKS, PriceError, Receipt, Set, Strategy};
use crate::problem::Problem;
use crate::till::shop::NamedShop;
use crate::till::text as view;

/// Print the lowest price of a basket, with the sets that give it
#[derive(clap::Args)]
#[command(after_help = "Examples:
  bunkai potter price 1 1 2 2 3 3 4 5
  bunkai potter price --counts 5,5,4,5,4 --strategy greedy
  bunkai potter price --counts 1000000,3,20 --prices 8.00,12.99,5.50 --discounts 2=5,3=12.5
  bunkai potter price --shop shop.toml Stone Stone \"Goblet of Fire\"")]
pub struct Args {
    #[command(flatten)]
    basket: BasketArgs,
    /// How to split the basket into sets
    #[arg(long, value_enum, default_value_t = StrategyName::Exact)]
    strategy: StrategyName,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    shop: ShopArgs,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum StrategyName {
    /// The lowest price, in any shop and at any size
    Exact,
    /// The largest set first, which can overcharge
    Greedy,
    /// Greedy, then each 5+3 becomes 4+4; only in the kata's shop
    Adjusted,
    /// Try every set and remember the baskets seen; only for small baskets
    #[value(alias = "memoized")]
    Memoised,
}

impl From<StrategyName> for Strategy {
    fn from(name: StrategyName) -> Self {
        match name {
            StrategyName::Exact => Self::Exact,
            StrategyName::Greedy => Self::Greedy,
            StrategyName::Adjusted => Self::Adjusted,
            StrategyName::Memoised => Self::Memoised,
        }
    }
}

impl Args {
    pub fn run(self) -> Result<Outcome, Problem> {
        let mut shop = self.shop.read()?;
        let basket = self.basket.read(&mut shop)?;
        let strategy = self.strategy.into();
        let receipt = match price(strategy, &basket, &shop) {
            Ok(receipt) => receipt,
            Err(error) => return give_up(error, explained(error, strategy)),
        };
        self.output.show(
            || to_json(&receipt, &shop),
            || view::receipt(&receipt, &shop) + &comparison(strategy, &receipt, &basket, &shop),
        )?;
        Ok(Outcome::Yes)
    }
}

fn price<'a>(
    strategy: Strategy,
    basket: &'a Basket<usize>,
    shop: &NamedShop,
) -> Result<Receipt<'a, usize>, PriceError> {
    shop.shop.price_within(strategy, basket, &mut watched_budget("Pricing"))
}

/// Greedy's price beside the lowest, whichever of them was asked for.
fn comparison(
    strategy: Strategy,
    receipt: &Receipt<usize>,
    basket: &Basket<usize>,
    shop: &NamedShop,
) -> String {
    if strategy == Strategy::Greedy {
        let lowest = price(Strategy::Exact, basket, shop).ok();
        return view::against_lowest(receipt, lowest.as_ref(), shop);
    }
    let greedy = price(Strategy::Greedy, basket, shop);
    greedy.map(|greedy| view::against_greedy(receipt, &greedy, shop)).unwrap_or_default()
}

fn explained(error: PriceError, strategy: Strategy) -> Problem {
    const USE_EXACT: &str = "leave out --strategy: the default, exact, has no such limit";
    match (error, strategy) {
        (PriceError::TooComplex, Strategy::Memoised) => Problem::new(format!(
            "the basket is too large for the memoised strategy, which takes {MAX_MEMOISED_BOOKS} \
                 books at most, and fewer of many titles"
        ))
        .help(USE_EXACT),
        (PriceError::TooComplex, _) => Problem::new(error).help(SIMPLER_SHOP),
        (PriceError::NotTheKataShop, _) => Problem::new(error).help(USE_EXACT),
        _ => Problem::new(error),
    }
}

fn to_json(receipt: &Receipt<usize>, shop: &NamedShop) -> Value {
    json!({
        "total": receipt.total().to_string(),
        "exact": receipt.exact().exact(),
        "sets": sets_to_json(receipt, shop),
    })
}

pub fn sets_to_json(receipt: &Receipt<usize>, shop: &NamedShop) -> Value {
    let to_json = |set: &Set<usize>| {
        let titles: Vec<String> =
            set.titles().iter().map(|&&title| shop.titles.name(title)).collect();
        json!({ "titles": titles, "times": set.times(), "price": set.price().exact() })
    };
    receipt.sets().iter().map(to_json).collect()
}
