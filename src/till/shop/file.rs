//! A shop file, in TOML.
//!
//! ```toml
//! currency = "EUR"
//! price = "8.00"
//! [discounts]
//! 2 = 5
//! [titles]
//! "Goblet of Fire" = "12.99"
//! ```

use std::collections::HashSet;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::{NamedShop, folded, nearest, quoted, values};
use crate::potter::{Discounts, Price, Shop};
use crate::problem::Problem;
use crate::system::text::Source;
use crate::words;

pub const MAX_BYTES: u64 = 1 << 20;
const SETTINGS: [&str; 4] = ["currency", "price", "discounts", "titles"];
const EXAMPLE: &str = "a shop file has lines like `price = \"8.00\"`, `[discounts]` and `2 = 5`";

type Value<'a> = Spanned<DeValue<'a>>;

pub fn parse(source: &Source) -> Result<NamedShop, Problem> {
    let text = source.as_toml();
    let document = DeTable::parse(&text).map_err(|error| {
        source.problem(error.span().unwrap_or(0..0), error.message()).help(EXAMPLE)
    })?;
    let file = ShopFile { source };
    let [currency, price, discounts, titles] = file.settings(document.get_ref())?;

    let price = price.map_or(Ok(Price::KATA), |price| file.price(price))?;
    let discounts = discounts.map_or(Ok(Discounts::new()), |table| file.discounts(table))?;
    let titles = titles.map_or(Ok(Vec::new()), |titles| file.titles(titles, price))?;
    let currency = currency.map(|name| file.text(name)).transpose()?;
    let shop = if titles.is_empty() {
        NamedShop::unlisted(Shop::new(price, discounts))
    } else {
        NamedShop::listed(titles, discounts)
    };
    let currency = currency.map(str::trim).filter(|name| !name.is_empty()).map(str::to_owned);
    Ok(NamedShop { currency, ..shop })
}

struct ShopFile<'a> {
    source: &'a Source,
}

impl<'a> ShopFile<'a> {
    /// The value of each of the `SETTINGS`, in their order.
    fn settings(&self, document: &'a DeTable) -> Result<[Option<&'a Value<'a>>; 4], Problem> {
        if document.is_empty() {
            return Err(self.source.problem(0..0, "the shop file is empty").help(EXAMPLE));
        }
        let mut settings = [None; 4];
        for (key, value) in document {
            let name = folded(key.get_ref());
            let Some(index) = SETTINGS.iter().position(|setting| *setting == name) else {
                return Err(self.source.place(key.span(), unknown_setting(key.get_ref())));
            };
            if settings[index].replace(value).is_some() {
                let problem = self.source.problem(key.span(), format!("`{name}` is set twice"));
                return Err(problem.help("keep one of them"));
            }
        }
        Ok(settings)
    }

    /// A string, or a number as it was written: a float would lose `19.99`.
    fn text(&self, value: &'a Value) -> Result<&'a str, Problem> {
        match value.get_ref() {
            DeValue::String(text) => Ok(text),
            DeValue::Float(number) => Ok(number.as_str()),
            DeValue::Integer(number) if number.radix() == 10 => Ok(number.as_str()),
            _ => Err(self.expected("a decimal number, or text in quotes", value)),
        }
    }

    fn price(&self, value: &Value) -> Result<Price, Problem> {
        values::price(self.text(value)?).map_err(|problem| self.source.place(value.span(), problem))
    }

    fn discounts(&self, value: &Value) -> Result<Discounts, Problem> {
        let table = value.get_ref().as_table();
        let table = table.ok_or_else(|| self.expected("a `[discounts]` table", value))?;
        table.iter().try_fold(Discounts::new(), |discounts, (size, discount)| {
            self.reject_misplaced_setting(size.get_ref(), discount)?;
            values::with_discount(discounts, size.get_ref(), self.text(discount)?).map_err(
                |problem| self.source.place(size.span().start..discount.span().end, problem),
            )
        })
    }

    /// A table of names and prices, where `""` is the usual price, or a list of names.
    fn titles(&self, value: &Value, usual: Price) -> Result<Vec<(String, Price)>, Problem> {
        let mut titles = Vec::new();
        let mut seen = HashSet::new();
        let mut add = |name: &str, span, price| {
            if folded(name).is_empty() || !seen.insert(folded(name)) {
                let cause = format!("the title {} is blank or listed twice", quoted(name));
                let help = "each title needs a name that differs by more than letter case";
                return Err(self.source.problem(span, cause).help(help));
            }
            titles.push((name.trim().to_owned(), price));
            Ok(())
        };
        match value.get_ref() {
            DeValue::Array(names) => {
                names.iter().try_for_each(|name| add(self.text(name)?, name.span(), usual))?;
            }
            DeValue::Table(table) => table.iter().try_for_each(|(name, price)| {
                self.reject_misplaced_setting(name.get_ref(), price)?;
                let names_none = self.text(price)?.trim().is_empty();
                add(
                    name.get_ref(),
                    name.span(),
                    if names_none { usual } else { self.price(price)? },
                )
            })?,
            _ => return Err(self.expected("a `[titles]` table or a list of names", value)),
        }
        Ok(titles)
    }

    /// In TOML, a line below a `[table]` belongs to it, wherever its author meant it to.
    fn reject_misplaced_setting(&self, key: &str, value: &Value) -> Result<(), Problem> {
        if !SETTINGS.contains(&key) {
            return Ok(());
        }
        let problem = self.source.problem(value.span(), format!("`{key}` is set inside a table"));
        Err(problem.help("move this line to the top of the file, above every `[table]`"))
    }

    fn expected(&self, what: &str, value: &Value) -> Problem {
        self.source.problem(value.span(), format!("expected {what}")).help(EXAMPLE)
    }
}

fn unknown_setting(name: &str) -> Problem {
    let help = match nearest(name, &SETTINGS) {
        Some(setting) => format!("the nearest is `{setting}`"),
        None => format!("the settings are {}", words::list(SETTINGS.map(quoted), "and")),
    };
    Problem::new(format!("a shop has no setting {}", quoted(name))).help(help)
}
