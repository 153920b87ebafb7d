//! The orders of a file, gathered from lines that need not be adjacent.

use indexmap::IndexMap;

use crate::potter::{TooManyBooks, books_in_all};

#[derive(Debug, Default)]
pub struct Ledger {
    orders: IndexMap<Box<str>, Account>,
    lines: Vec<Line>,
}

#[derive(Debug)]
struct Account {
    books: u64,
    offset: usize,
}

#[derive(Debug)]
struct Line {
    order: usize,
    title: usize,
    copies: u64,
}

/// One order, with all its lines.
pub struct Order<'a> {
    pub name: &'a str,
    pub books: u64,
    /// Where in the file it is first named.
    pub offset: usize,
    lines: &'a [Line],
}

impl Ledger {
    /// The newest order's number, if this is its name. Most lines continue the newest order.
    pub(super) fn newest_if_named(&self, name: &str) -> Option<usize> {
        let (newest, _) = self.orders.last()?;
        (**newest == *name).then(|| self.orders.len() - 1)
    }

    /// The number of the order of that name, which is opened if it is new.
    pub(super) fn open(&mut self, name: &str, offset: usize) -> usize {
        let entry = self.orders.entry(name.into());
        let number = entry.index();
        entry.or_insert(Account { books: 0, offset });
        number
    }

    pub(super) fn add(
        &mut self,
        order: usize,
        title: usize,
        copies: u64,
    ) -> Result<(), TooManyBooks> {
        let account = &mut self.orders[order];
        account.books = books_in_all(account.books, copies)?;
        self.lines.push(Line { order, title, copies });
        Ok(())
    }

    /// Brings each order's lines together, and within an order each title's.
    pub(super) fn sorted(mut self) -> Self {
        self.lines.sort_unstable_by_key(|line| line.order);
        for lines in self.lines.chunk_by_mut(|one, other| one.order == other.order) {
            lines.sort_unstable_by_key(|line| line.title);
        }
        self
    }

    /// In the order in which they were first named.
    pub fn orders(&self) -> impl ExactSizeIterator<Item = Order<'_>> {
        let mut rest = self.lines.as_slice();
        self.orders.iter().enumerate().map(move |(number, (name, account))| {
            let (lines, later) =
                rest.split_at(rest.iter().take_while(|line| line.order == number).count());
            rest = later;
            Order { name, books: account.books, offset: account.offset, lines }
        })
    }
}

impl Order<'_> {
    /// Each title once, with its copies.
    pub fn copies(&self) -> impl Iterator<Item = (usize, u64)> {
        let by_title = self.lines.chunk_by(|one, other| one.title == other.title);
        by_title.map(|lines| (lines[0].title, lines.iter().map(|line| line.copies).sum()))
    }
}
