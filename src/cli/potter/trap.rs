//! `bunkai potter trap`

use serde_json::{Value, json};

use super::price::sets_to_json;
use super::shop::ShopArgs;
use super::work::{give_up, watched_budget};
use crate::cli::Outcome;
use crate::cli::output::Output;
use crate::potter::trap::{self, Finding};
use crate::potter::{Basket, PriceError, Strategy};
use crate::problem::Problem;
use crate::till::shop::NamedShop;
use crate::till::text as view;
use crate::words;

/// Find the smallest basket for which taking the largest sets first costs too much
#[derive(clap::Args)]
#[command(after_help = "Examples:
  bunkai potter trap
  bunkai potter trap --discounts 2=5,3=10,4=15,5=20,6=30,7=45
  bunkai potter trap --shop shop.toml")]
pub struct Args {
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    shop: ShopArgs,
}

impl Args {
    pub fn run(self) -> Result<Outcome, Problem> {
        let shop = self.shop.read()?;
        let finding = trap::find(&shop.shop, &mut watched_budget("Searching"));
        match finding.map_err(Problem::new)? {
            Finding::Trap(counts) => show_trap(&counts, &shop, self.output),
            Finding::NoneAtAll => self.output.show(|| no_trap(None), view::no_trap_at_all),
            Finding::NoneUpTo(books) => {
                self.output.show(|| no_trap(Some(books)), || view::no_trap_up_to(books))
            }
            Finding::TooManyTitles => return give_up(PriceError::TooComplex, too_many_titles()),
        }?;
        Ok(Outcome::Yes)
    }
}

/// `searched` is the most books tried, or `None` when it is proven for every basket.
fn no_trap(searched: Option<u64>) -> Value {
    json!({
        "counts": null,
        "greedy": null,
        "total": null,
        "proven": searched.is_none(),
        "searched": searched,
    })
}

fn too_many_titles() -> Problem {
    let limit = words::count(trap::MAX_TITLES, "title");
    Problem::new(format!("the shop is too complex to search for a trap: it has more than {limit}"))
        .help("list fewer titles, or give discounts only for smaller sets")
}

fn show_trap(counts: &[u64], shop: &NamedShop, output: Output) -> Result<(), Problem> {
    let basket = Basket::from_counts(counts).map_err(Problem::new)?;
    let greedy = shop.shop.price_by(Strategy::Greedy, &basket).map_err(Problem::new)?;
    let lowest = shop.shop.price(&basket).map_err(Problem::new)?;
    let to_json = || {
        json!({
            "counts": counts,
            "greedy": greedy.total().to_string(),
            "total": lowest.total().to_string(),
            "proven": true,
            "greedy_sets": sets_to_json(&greedy, shop),
            "sets": sets_to_json(&lowest, shop),
        })
    };
    output.show(to_json, || view::trap(counts, &greedy, &lowest, shop))
}
