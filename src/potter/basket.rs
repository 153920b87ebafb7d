//! What a customer brings to the till.

use crate::words::thousands;

/// The most books that a basket holds.
pub const MAX_BOOKS: u64 = 1_000_000_000_000;

/// So many copies of each title. A title needs nothing but equality.
///
/// ```
/// use bunkai::potter::Basket;
///
/// #[derive(PartialEq)]
/// enum Book { Stone, Chamber }
///
/// let mut basket = Basket::from_iter([Book::Stone, Book::Chamber, Book::Stone]);
/// basket.add(Book::Chamber, 1_000_000)?;
/// assert_eq!(basket.books(), 1_000_003);
/// # Ok::<(), bunkai::potter::TooManyBooks>(())
/// ```
#[derive(Clone, Debug)]
pub struct Basket<T> {
    copies: Vec<(T, u64)>,
    books: u64,
}

/// A basket would hold more than [`MAX_BOOKS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a basket holds at most {} books", thousands(MAX_BOOKS))]
#[non_exhaustive]
pub struct TooManyBooks;

impl<T> Basket<T> {
    /// An empty basket.
    pub fn new() -> Self {
        Self { copies: Vec::new(), books: 0 }
    }

    /// How many books it holds in all.
    pub fn books(&self) -> u64 {
        self.books
    }

    /// Each title that it holds, with its copies, in the order in which they were first added.
    pub fn copies(&self) -> &[(T, u64)] {
        &self.copies
    }

    /// Spares the search for each title, for a caller that knows them all to differ.
    pub(crate) fn from_distinct(
        copies: impl IntoIterator<Item = (T, u64)>,
    ) -> Result<Self, TooManyBooks> {
        let mut basket = Self::new();
        copies.into_iter().try_for_each(|(title, copies)| basket.add_new(title, copies))?;
        Ok(basket)
    }

    fn add_new(&mut self, title: T, copies: u64) -> Result<(), TooManyBooks> {
        self.books = books_in_all(self.books, copies)?;
        if copies > 0 {
            self.copies.push((title, copies));
        }
        Ok(())
    }
}

impl<T: PartialEq> Basket<T> {
    /// Adds `copies` of `title`.
    ///
    /// # Errors
    /// If that makes more than [`MAX_BOOKS`]. The basket is then as it was.
    pub fn add(&mut self, title: T, copies: u64) -> Result<(), TooManyBooks> {
        let Some((_, held)) = self.copies.iter_mut().find(|(held, _)| *held == title) else {
            return self.add_new(title, copies);
        };
        self.books = books_in_all(self.books, copies)?;
        *held += copies;
        Ok(())
    }
}

impl Basket<usize> {
    /// So many copies of the titles 1, 2, 3 and so on.
    ///
    /// # Errors
    /// If they add up to more than [`MAX_BOOKS`].
    pub fn from_counts(counts: &[u64]) -> Result<Self, TooManyBooks> {
        Self::from_distinct((1..).zip(counts.iter().copied()))
    }
}

/// The books in a basket that held `books` and is given `more`.
pub(crate) fn books_in_all(books: u64, more: u64) -> Result<u64, TooManyBooks> {
    books.checked_add(more).filter(|&books| books <= MAX_BOOKS).ok_or(TooManyBooks)
}

impl<T> Default for Basket<T> {
    fn default() -> Self {
        Self::new()
    }
}

/// One copy for each item. Collecting ends when the basket is full, at [`MAX_BOOKS`].
impl<T: PartialEq> FromIterator<T> for Basket<T> {
    fn from_iter<I: IntoIterator<Item = T>>(books: I) -> Self {
        let mut basket = Self::new();
        let _full = books.into_iter().try_for_each(|title| basket.add(title, 1));
        basket
    }
}
