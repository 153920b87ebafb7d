//! The flags that choose a shop.

use std::path::PathBuf;

use crate::potter::{Discounts, Price, Shop};
use crate::problem::Problem;
use crate::system::text::Source;
use crate::till::shop::{NamedShop, file, lists};

#[derive(clap::Args)]
#[command(next_help_heading = "The shop (by default the kata's own)")]
pub struct ShopArgs {
    /// A TOML file of titles, prices and discounts
    #[arg(long, value_name = "FILE", conflicts_with_all = ["prices", "discounts"])]
    shop: Option<PathBuf>,
    /// One price for every title, or one each for the titles 1, 2, ...
    #[arg(long, value_name = "8.00,12.99,...", allow_hyphen_values = true)]
    prices: Option<String>,
    /// The percentage off each size of set, as in 2=5,3=10; the shop then has any number of titles
    #[arg(long, value_name = "2=5,3=10,...", allow_hyphen_values = true)]
    discounts: Option<String>,
}

impl ShopArgs {
    pub fn read(self) -> Result<NamedShop, Problem> {
        if let Some(path) = &self.shop {
            return file::parse(&Source::read(path, file::MAX_BYTES)?);
        }
        let prices = self.prices.map(|list| lists::prices(&Source::typed(list))).transpose()?;
        let prices = prices.unwrap_or(vec![Price::KATA]);
        let discounts = self.discounts.map(|list| lists::discounts(&Source::typed(list)));
        Ok(match (prices.as_slice(), discounts.transpose()?) {
            (&[price], None) => NamedShop::unlisted(Shop::kata_at(price)),
            (&[price], Some(discounts)) => NamedShop::unlisted(Shop::new(price, discounts)),
            (_, discounts) => {
                let names = (1_usize..).map(|number| number.to_string());
                NamedShop::listed(
                    names.zip(prices).collect(),
                    discounts.unwrap_or_else(Discounts::kata),
                )
            }
        })
    }
}
