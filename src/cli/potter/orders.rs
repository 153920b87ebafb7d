//! `bunkai potter orders`

use std::path::PathBuf;

use super::shop::ShopArgs;
use super::work::{SIMPLER_SHOP, give_up};
use crate::cli::Outcome;
use crate::cli::output::Output;
use crate::potter::PriceError;
use crate::problem::Problem;
use crate::system::text::Source;
use crate::terminal::{self, ProgressLine};
use crate::till::bill::{Bill, Till};
use crate::till::orders::{self, Ledger, Order, OrderFile, Statement};
use crate::till::shop::{NamedShop, quoted, some_of};
use crate::till::text as view;
use crate::words;

const ORDERS_BETWEEN_REPORTS: usize = 32;

/// Price every order in a spreadsheet's CSV file
#[derive(clap::Args)]
#[command(after_help = "The file has either shape:
  order,title,quantity          order,Stone,Chamber,Prisoner
  A-1,Stone,2                   A-1,2,1,0
  A-1,Chamber,1

Examples:
  bunkai potter orders orders.csv > priced.csv
  bunkai potter orders orders.csv --shop shop.toml --json")]
pub struct Args {
    /// The CSV file, or - for standard input
    file: PathBuf,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    shop: ShopArgs,
}

impl Args {
    pub fn run(self) -> Result<Outcome, Problem> {
        let mut shop = self.shop.read()?;
        let source = Source::read(&self.file, orders::MAX_BYTES)?;
        let OrderFile { ledger, title_columns, warnings } = read(&source, &mut shop)?;
        let bills = match price(&ledger, &shop) {
            Ok(bills) => bills,
            Err((order, error)) => return give_up(error, unpriced(&order, error, &source)),
        };
        drop(source);

        let statement = Statement::new(&ledger, &bills);
        if self.output.json {
            self.output.show(|| &statement, String::new)?;
        } else {
            terminal::print_data(&statement.to_csv()?)?;
        }
        if !title_columns.is_empty() {
            let titles = terminal::one_line(&some_of(&title_columns));
            terminal::message(&format!("Columns taken as titles: {titles}"));
        }
        warnings.iter().for_each(|warning| terminal::warn(warning));
        let (orders, books) =
            (words::count(bills.len(), "order"), words::count(ledger.books(), "book"));
        terminal::message(&format!(
            "{orders}, {books}, total {}",
            view::money(statement.total(), &shop)
        ));
        Ok(Outcome::Yes)
    }
}

fn read(source: &Source, shop: &mut NamedShop) -> Result<OrderFile, Problem> {
    let progress = ProgressLine::new();
    orders::parse(source, &mut shop.titles, |bytes| {
        progress.show(|| format!("Reading: {}%", bytes as u64 * 100 / source.text().len() as u64));
    })
}

fn price<'a>(ledger: &'a Ledger, shop: &NamedShop) -> Result<Vec<Bill>, (Order<'a>, PriceError)> {
    let progress = ProgressLine::new();
    let mut till = Till::new(&shop.shop);
    let bill = |(done, order): (usize, Order<'a>)| {
        if done.is_multiple_of(ORDERS_BETWEEN_REPORTS) {
            progress.show(|| format!("Pricing: {} done", words::count(done, "order")));
        }
        let bill = till.bill(order.copies());
        bill.map_err(|error| (order, error))
    };
    ledger.orders().enumerate().map(bill).collect()
}

fn unpriced(order: &Order, error: PriceError, source: &Source) -> Problem {
    let cause = format!("the order {} has no price: {error}", quoted(order.name));
    orders::at(order, source, Problem::new(cause).help(SIMPLER_SHOP))
}
