//! Uses each kata through the public library alone.

use std::error::Error;

use bunkai::budget::Budget;
use bunkai::diamond::Diamond;
use bunkai::grid::{DEFAULT_WORK, Figure, RuleSet, solve};
use bunkai::potter::{Basket, Shop};

#[derive(PartialEq)]
enum Book {
    Stone,
    Chamber,
}

fn main() -> Result<(), Box<dyn Error>> {
    assert_eq!(Diamond::new("B".parse()?).rows(), [" A", "B B", " A"]);

    let basket = Basket::from_iter([Book::Stone, Book::Chamber, Book::Stone]);
    assert_eq!(Shop::kata().price(&basket)?.total().to_string(), "23.20");

    let grid = Figure::FOUR_C.grid();
    let solution = solve(&grid, RuleSet::default(), &mut Budget::new(DEFAULT_WORK));
    assert_eq!(solution.moves.len(), 23);
    assert!(grid.apply_all(&solution.moves)?.smells().is_empty());
    Ok(())
}
