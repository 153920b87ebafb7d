//! A basket split into sets.

/// One set, so many times over. Titles are known by their place in the basket.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Batch {
    pub titles: Vec<usize>,
    pub times: u64,
}

/// What a strategy answers. Batches come in any order, and one of no times counts for nothing.
pub type Grouping = Vec<Batch>;
