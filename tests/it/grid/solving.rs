use std::ops::ControlFlow;

use bunkai::budget::Budget;
use bunkai::grid::{Grid, Smell, Solution, solve};

use super::oracle::{Bounds, Dice, known_answers};
use super::{DECIDABLE, STANDARD, board, budget, grid, holding, rule_set};

/// The solution, once the oracle has replayed it.
fn solved_within(start: &Grid, rules: &str, mut budget: Budget) -> Solution {
    let solution = solve(start, rule_set(rules), &mut budget);
    assert_eq!(board(start).after(&solution.moves, rules), Some(board(&solution.end)), "{start}");
    assert!(solution.stays.iter().map(|stay| stay.smell()).eq(solution.end.smells().iter()));
    solution
}

fn solved(start: &str, rules: &str) -> Solution {
    solved_within(&grid(start), rules, budget())
}

#[test]
fn the_figures_take_as_long_as_the_handout_needs() {
    for (name, shortest) in
        [("smelly", 10), ("smell-free", 0), ("3", 13), ("4-a", 12), ("4-b", 13), ("4-c", 23)]
    {
        let solution = solved(name, STANDARD);
        assert_eq!(
            (solution.moves.len(), solution.proven, solution.stays.len()),
            (shortest, true, 0)
        );
    }
}

#[test]
fn every_known_answer_is_matched_and_proven() {
    for (start, shortest) in known_answers() {
        let solution = solved(&start, STANDARD);
        assert_eq!(
            (solution.moves.len(), solution.proven, solution.stays.len()),
            (shortest, true, 0),
            "{start}"
        );
    }
}

fn agrees_with_brute_force(rules: &str, growth: i16, starts: impl IntoIterator<Item = String>) {
    for start in starts {
        let solution = solved(&start, rules);
        let best = board(&grid(&start)).best(rules, Bounds { growth, positions: 1_000_000 });
        let smells = solution.end.smells().iter().map(Smell::name).collect();
        assert_eq!(Some((smells, solution.moves.len())), best, "{start} under {rules}");
        assert!(solution.proven && !solution.is_undecided());
    }
}

/// Every third has one kind of token, or nearly all would keep their conflict.
fn random_grids(count: usize, most: [usize; 3]) -> impl Iterator<Item = String> {
    let mut dice = Dice(3);
    (0..count).map(move |number| {
        let tokens = most.map(|most| dice.roll(most + 1));
        let start = dice.grid(tokens);
        if number % 3 == 0 { start.replace('O', "X") } else { start }
    })
}

#[test]
fn verticals_alone_agree_with_brute_force() {
    agrees_with_brute_force("V", 0, random_grids(120, [8, 3, 2]));
}

#[test]
fn verticals_and_pairs_agree_with_brute_force() {
    agrees_with_brute_force("V,P", 2, random_grids(40, [7, 3, 1]));
    let piles_that_outlast_their_conflict = ["a1=XXXXO", "a1=XOOOO"];
    agrees_with_brute_force("V,P", 2, piles_that_outlast_their_conflict.map(holding));
}

#[test]
fn rotations_agree_with_brute_force_whichever_smells_stay() {
    let each_outcome = [
        "a4=X d4=X",
        "a4=X d2=X",
        "a1=X b1=O",
        "a4=XXXX d1=X",
        "a4=XX d1=X b4=O",
        "a4=XXX d2=X b1=O",
        "a4=X d3=X d1=X b1=O",
    ];
    agrees_with_brute_force("V,P,R", 3, each_outcome.map(holding));
    agrees_with_brute_force("V,P,R", 3, random_grids(8, [3, 2, 1]));
}

#[test]
fn the_full_rules_agree_with_brute_force() {
    // Here the cheapest tally, one R and one H, cannot be played: each waits for the other's token.
    let needs_a_detour = holding("d1=X d4=X a1=O a4=O b1=X");
    agrees_with_brute_force(STANDARD, 3, random_grids(5, [3, 1, 0]).chain([needs_a_detour]));
}

#[test]
fn the_diagonal_agrees_with_brute_force() {
    agrees_with_brute_force("V,P,R,H,D", 2, random_grids(8, [3, 2, 0]));
}

#[test]
#[ignore = "needs a minute"]
fn many_more_grids_agree_with_brute_force() {
    for (rules, count) in DECIDABLE.into_iter().zip([1000, 200, 30, 10, 10]) {
        agrees_with_brute_force(rules, 4, random_grids(count, [5, 2, 1]));
    }
}

#[test]
fn a_smell_that_stays_comes_with_its_reason() {
    for (start, rules, reason) in [
        (
            "3".to_owned(),
            "V,P",
            "It is 1 for pane 1 of column a/d, which keeps an X, and -1 for pane 4",
        ),
        (holding("a1=X d1=O"), "V", "1 for O in pane 1 of column a/d, which keeps an O"),
        (
            holding("a2=X c1=OOO"),
            "V,P,R",
            "2 for column a/d, which keeps an X, and -3 for column c/f",
        ),
        (holding("b2=XX e2=X"), "V", "It comes to 3 for pane 2 of column b/e"),
        (holding("b2=XO e2=X"), "V", "It comes to 3 for pane 2 of column b/e"),
        (holding("c4=OOOO"), "V,P,R", "It comes to -32 for column c/f"),
        (holding("a1=X d1=X"), "V", "only in exchange for another smell: duplication would stay"),
        (holding("a1=X a2=X a4=X d1=X"), "V,P", "more kinds of smell: duplication and souwester"),
        (holding("a3=X a4=X"), "H", "Every grid that H can reach was tried"),
    ] {
        let reasons: Vec<String> =
            solved(&start, rules).stays.iter().map(ToString::to_string).collect();
        assert!(reasons.concat().contains(reason), "{reasons:?}");
    }
}

#[test]
fn without_any_budget_the_smells_still_go_but_nothing_is_claimed() {
    for rules in &DECIDABLE[2..] {
        for start in ["4-c".to_owned(), holding("a4=XXXXX d2=O d3=XO f1=O")] {
            let (rough, exact) =
                (solved_within(&grid(&start), rules, Budget::new(0)), solved(&start, rules));
            assert_eq!(rough.end.smells().len(), exact.end.smells().len(), "{start}");
            assert!(
                !rough.proven && !rough.is_undecided() && rough.moves.len() >= exact.moves.len()
            );
        }
    }
}

#[test]
fn a_column_crowded_with_one_kind_is_proven() {
    let solution =
        solved(&holding("a1=XXXX a2=XXXX a3=XX a4=XXXX d1=XXXXX d2=XXXX d3=XXXX d4=XX"), STANDARD);
    assert!(solution.proven && solution.stays.is_empty());
}

#[test]
fn a_cancelled_search_still_gives_a_valid_solution() {
    let solution =
        solved_within(&grid("4-c"), STANDARD, budget().watched_by(|_| ControlFlow::Break(())));
    assert_eq!((solution.proven, solution.stays.len()), (false, 0));
}

#[test]
fn ten_thousand_tokens_get_a_valid_solution() {
    // No move but a vertical can be played on the pile without going over the limit first.
    for start in
        [Dice(4).grid([3_333, 3_333, 3_334]), holding(&format!("d4={}", "O".repeat(10_000)))]
    {
        let solution = solved(&start, STANDARD);
        assert_eq!((solution.proven, solution.stays.len()), (false, 0));
    }
}

#[test]
fn under_other_rules_only_what_the_search_saw_is_claimed() {
    let small = || Budget::new(20_000);
    let near = solved_within(&grid(&holding("f1=XX")), "V,R,H", small());
    assert_eq!((near.moves.len(), near.proven), (2, true));

    let stuck = solved_within(&grid(&holding("d1=X")), "P,R", small());
    assert!(stuck.is_undecided() && !stuck.proven);
    assert!(stuck.stays[0].to_string().contains("there may be one"));
}

#[test]
fn under_other_rules_one_move_is_found_and_proven_without_a_search() {
    let solution = solved_within(&grid(&holding("d1=X")), "V,R,H", Budget::new(0));
    assert_eq!((solution.moves.len(), solution.proven), (1, true));
}

#[test]
fn under_other_rules_a_rule_of_thumb_does_not_displace_a_shorter_way() {
    let solution = solved_within(&grid(&holding("a1=O d1=XX")), "V,P,R,D", Budget::new(100_000));
    assert_eq!(solution.moves.len(), 3);
}
