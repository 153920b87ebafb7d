//! A puzzle's id is its grid, written short. Neither the solver nor the generator has any part in
//! it, so an id means the same grid in every release. **Nothing here may change.**
//!
//! The tokens, sorted, are numbered in the combinatorial number system. That number times 37 is
//! written in Crockford's base 32, so that one wrong character, or two swapped, give no grid.

use crate::grid::notation::Excerpt;
use crate::grid::{Grid, ParseError, Place};

const PREFIX: &str = "g-";
const DIGITS: &str = "0123456789abcdefghjkmnpqrstvwxyz";
const CHECK: u128 = 37;
const CELLS: usize = 48;

/// The most tokens that an id can hold.
pub const MAX_TOKENS: usize = 60;

/// `None` if the grid has more than [`MAX_TOKENS`].
pub fn encode(grid: &Grid) -> Option<String> {
    if grid.token_count() > MAX_TOKENS {
        return None;
    }
    let mut tokens = 0;
    let mut rank = 0;
    for (cell, (place, token)) in Place::cells().enumerate() {
        tokens += grid.count(place, token);
        rank += binomial(tokens + cell, cell + 1);
    }
    let numbers =
        std::iter::successors(Some(rank * CHECK), |rest| Some(rest / 32).filter(|&it| it > 0));
    let digits: Vec<char> =
        numbers.filter_map(|rest| DIGITS.chars().nth((rest % 32) as usize)).collect();
    Some(PREFIX.chars().chain(digits.into_iter().rev()).collect())
}

pub fn decode(id: &str) -> Option<Grid> {
    let number = digits_of(id)?.chars().try_fold(0_u128, |number, digit| {
        number.checked_mul(32)?.checked_add(digit_value(digit)? as u128)
    })?;
    let mut rank = number / CHECK;
    if number % CHECK != 0 || rank >= binomial(MAX_TOKENS + CELLS, CELLS) {
        return None;
    }
    // The number of tokens in each cell and all those before it.
    let mut running = [0; CELLS + 1];
    for cell in (0..CELLS).rev() {
        let fits = |&tokens: &usize| binomial(tokens + cell, cell + 1) <= rank;
        running[cell + 1] = (0..=MAX_TOKENS).take_while(fits).last()?;
        rank -= binomial(running[cell + 1] + cell, cell + 1);
    }
    let counts = running.windows(2).map(|pair| pair[1] - pair[0]);
    Some(
        Place::cells()
            .zip(counts)
            .fold(Grid::default(), |grid, ((place, token), count)| grid.with(place, token, count)),
    )
}

/// For a `word` that names no grid: an error if it is written like an id all the same.
pub fn reject_mistyped(word: Excerpt) -> Result<(), ParseError> {
    digits_of(word.text).map_or(Ok(()), |_| {
        let cause = format!("no puzzle has the id {word}");
        Err(ParseError::new(word, cause, "check each character of it"))
    })
}

/// What follows the prefix, if `text` is written like an id.
fn digits_of(text: &str) -> Option<&str> {
    let (prefix, digits) = text.split_at_checked(PREFIX.len())?;
    let is_word = !digits.is_empty() && digits.chars().all(|digit| digit.is_ascii_alphanumeric());
    (prefix.eq_ignore_ascii_case(PREFIX) && is_word).then_some(digits)
}

/// Letters that look like digits are read as those.
fn digit_value(digit: char) -> Option<usize> {
    match digit.to_ascii_lowercase() {
        'o' => Some(0),
        'i' | 'l' => Some(1),
        other => DIGITS.find(other),
    }
}

/// Within the limit on tokens, every product here stays below 2^112.
fn binomial(n: usize, k: usize) -> u128 {
    let Some(rest) = n.checked_sub(k) else { return 0 };
    (1..=k.min(rest)).fold(1, |product, step| product * (n + 1 - step) as u128 / step as u128)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_id_holds_sixty_tokens_and_no_more() {
        let grid = |tokens| Place::cells().cycle().take(tokens).collect::<Grid>();
        assert_eq!(decode(&encode(&grid(60)).unwrap()), Some(grid(60)));
        assert_eq!(encode(&grid(61)), None);
    }

    #[test]
    fn only_the_prefix_and_then_a_word_is_an_id() {
        assert_eq!(decode("g-0"), Some(Grid::default()));
        assert_eq!(["g-", "h-0", "g-0 0"].map(digits_of), [None; 3]);
    }
}
