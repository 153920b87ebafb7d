//! Vets a grouping, knowing nothing of how it was found.

use super::grouping::Batch;

/// Whether every set holds different titles, and together they hold exactly these `copies`.
pub fn makes_up(grouping: &[Batch], copies: impl IntoIterator<Item = u64>) -> bool {
    let mut left: Vec<u64> = copies.into_iter().collect();
    grouping.iter().all(|batch| take(batch, &mut left).is_some())
        && left.iter().all(|&copies| copies == 0)
}

/// A set is not empty, and its titles rise, so none can repeat.
fn take(batch: &Batch, left: &mut [u64]) -> Option<()> {
    let mut earliest = 0;
    for &title in &batch.titles {
        let copies = left.get_mut(title).filter(|_| title >= earliest)?;
        (*copies, earliest) = (copies.checked_sub(batch.times)?, title + 1);
    }
    (!batch.titles.is_empty()).then_some(())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn makes_up_2_and_1(sets: &[(&[usize], u64)]) -> bool {
        let batch = |&(titles, times): &(&[usize], u64)| Batch { titles: titles.to_vec(), times };
        makes_up(&sets.iter().map(batch).collect::<Vec<_>>(), [2, 1])
    }

    #[test]
    fn sets_that_hold_the_basket_pass() {
        assert!(makes_up_2_and_1(&[(&[0, 1], 1), (&[0], 1)]));
        assert!(makes_up_2_and_1(&[(&[1], 1), (&[0], 2)]));
    }

    #[test]
    fn every_kind_of_fault_is_caught() {
        assert!(!makes_up_2_and_1(&[(&[0, 1], 1)]), "a book left out");
        assert!(!makes_up_2_and_1(&[(&[0, 1], 2)]), "a book too many");
        assert!(!makes_up_2_and_1(&[(&[0, 0, 1], 1)]), "a title twice in a set");
        assert!(!makes_up_2_and_1(&[(&[0, 1, 2], 1), (&[0], 1)]), "a title from nowhere");
        assert!(!makes_up_2_and_1(&[(&[0, 1], 1), (&[0], 1), (&[], 1)]), "an empty set");
    }
}
