use bunkai::budget::Budget;
use bunkai::grid::{Grid, Move, NotJoined, join};

use super::oracle::{Bounds, Dice};
use super::{DECIDABLE, EMPTY, STANDARD, board, budget, grid, holding, rule_set, wander};

fn joined(before: &Grid, after: &Grid, rules: &str, mut budget: Budget) -> Vec<Move> {
    let moves = join(before, after, rule_set(rules), &mut budget).unwrap();
    assert_eq!(board(before).after(&moves, rules), Some(board(after)), "{before} to {after}");
    moves
}

#[test]
fn grids_a_few_moves_apart_are_joined_by_the_fewest() {
    let mut dice = Dice(5);
    for rules in DECIDABLE {
        for _ in 0..6 {
            let before = grid(&dice.grid([3, 2, 2]));
            let (_, after) = wander(&before, rules, 4, &mut dice);
            let bounds = Bounds { growth: 8, positions: 1_000_000 };
            let fewest = board(&before).distance_to(&board(&after), rules, bounds);
            assert_eq!(Some(joined(&before, &after, rules, budget()).len()), fewest);
        }
    }
}

#[test]
fn distant_grids_are_joined_even_without_any_budget() {
    let mut dice = Dice(6);
    for rules in DECIDABLE {
        let before = grid(&dice.grid([20, 9, 2]));
        joined(&before, &wander(&before, rules, 80, &mut dice).1, rules, Budget::new(0));
    }
}

#[test]
fn a_move_that_must_borrow_is_found() {
    let moves = joined(&grid(&holding("a1=X a4=X")), &grid(EMPTY), STANDARD, budget());
    assert_eq!(moves.len(), 4);
}

#[test]
fn values_decide_modulo_nine_or_with_the_diagonal_modulo_three() {
    for count in 1..=18 {
        let pile = grid(&holding(&format!("e1={}", "O".repeat(count))));
        for (rules, modulus) in [(STANDARD, 9), ("V,P,R,H,D", 3), ("V,P,R", 100)] {
            let answer = join(&pile, &grid(EMPTY), rule_set(rules), &mut budget());
            assert_eq!(answer.is_ok(), count % modulus == 0, "{count} under {rules}");
            assert_ne!(answer, Err(NotJoined::Undecided));
        }
    }
}

#[test]
fn grids_of_ten_thousand_tokens_are_joined() {
    let pile =
        |pane: &str, token: &str| grid(&holding(&format!("{pane}={}", token.repeat(10_000))));
    joined(&pile("d4", "X"), &pile("a1", "O"), STANDARD, budget());
    assert_eq!(joined(&pile("d4", "X"), &pile("a4", "X"), "V", budget()).len(), 10_000);
}

#[test]
fn a_refusal_names_the_invariant_and_both_numbers() {
    for (after, rules, broken) in [
        ("a1=XXO", "V", "the count of X in pane 1 of column a/d is 1 before and 2 after"),
        ("a2=X a1=O", "V,P", "X minus O in pane 1 of column a/d is 1 before and -1 after"),
        ("a2=X a4=X", "V,P,R", "the value of column a/d is 1 before and 10 after"),
        ("a1=O", "V,P,R,H,D", "changes the value of a column, modulo 3."),
        ("a1=O", STANDARD, "is 1 before and -1 (8 modulo 9) after"),
    ] {
        let answer =
            join(&grid(&holding("d1=X")), &grid(&holding(after)), rule_set(rules), &mut budget());
        assert!(
            matches!(&answer, Err(NotJoined::Impossible(why)) if why.contains(broken)),
            "{answer:?}"
        );
    }
}

#[test]
fn under_other_rules_giving_up_is_not_called_impossible() {
    let decide = |before: &str, after: &str, rules| {
        join(
            &grid(&holding(before)),
            &grid(&holding(after)),
            rule_set(rules),
            &mut Budget::new(50_000),
        )
    };
    assert_eq!(decide("d1=XX", "a2=X", "V,R,H").map(|moves| moves.len()), Ok(2));
    assert!(matches!(decide("", "a1=X a4=X", "V,R,H"), Err(NotJoined::Impossible(_))));
    assert_eq!(decide("a1=XX", "a2=X", "P,H"), Err(NotJoined::Undecided));
}

#[test]
fn grids_that_cannot_shrink_are_joined_even_without_any_budget() {
    joined(&grid(&holding("a1=X a4=X")), &grid(EMPTY), STANDARD, Budget::new(0));
}

#[test]
fn under_other_rules_grids_meet_by_search_or_else_by_shrinking() {
    let (before, after) = (grid(&holding("d1=XXXX")), grid(&holding("a3=X")));
    assert_eq!(joined(&before, &after, "V,R", budget()).len(), 4);
    joined(&before, &after, "V,R", Budget::new(0));
}
