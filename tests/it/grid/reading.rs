use std::collections::HashSet;

use bunkai::budget::Budget;
use bunkai::grid::{Grid, Misreading, Move, MoveName, Reading, RuleSet, read, solve};

use super::oracle::{Dice, known_answers};
use super::{STANDARD, WORKED, board, budget, grid, holding, wander};

fn reading(before: &str, names: &str, after: Option<&str>) -> Result<Reading, Misreading> {
    let names = MoveName::parse_list(names).unwrap();
    read(&grid(before), &names, after.map(grid).as_ref(), RuleSet::default(), &mut budget())
}

fn spelled(reading: &Reading) -> String {
    reading.moves.iter().map(Move::to_string).collect::<Vec<_>>().join(" ")
}

fn bare(moves: &[Move]) -> Vec<MoveName> {
    moves.iter().map(|full| full.rule().into()).collect()
}

#[test]
fn the_worked_examples_are_read_from_their_bare_moves() {
    let readings =
        WORKED.map(|[before, names, after]| spelled(&reading(before, names, Some(after)).unwrap()));
    assert_eq!(readings, ["V4X@d V4O@b V1X@f", "H24X@a H24O@c:rev R3OO@b:rev R1XX@d P2XO@d"]);
}

#[test]
fn forward_readings_come_first_and_later_moves_settle_a_doubt() {
    let start = holding("a1=XX b1=XX b2=O c2=X");
    assert_eq!(spelled(&reading(&start, "R1XX P2XO", None).unwrap()), "R1XX@b P2XO@b");
    assert_eq!(spelled(&reading(&start, "R1XX:rev", None).unwrap()), "R1XX@c:rev");

    let Err(Misreading::Ambiguous(readings)) = reading(&start, "R1XX", None) else { panic!() };
    assert_eq!(readings.iter().map(spelled).collect::<Vec<_>>(), ["R1XX@a", "R1XX@b"]);
    assert_eq!(reading(&start, "R1XX R1XX", None).unwrap().end, grid(&holding("a2=X b2=XO c2=X")));
}

#[test]
fn a_bare_v_is_any_group_but_only_between_two_grids() {
    let (before, after) = (holding("a1=X d1=X e3=O f2=X"), holding("d2=X b3=O f2=X"));
    assert_eq!(spelled(&reading(&before, "V R1XX@d", Some(&after)).unwrap()), "V1X@a V3O@e R1XX@d");
    assert!(matches!(reading(&before, "V", Some(&after)), Err(Misreading::WrongEnd { .. })));
    assert_eq!(reading(&before, "V", None), Err(Misreading::OpenGroup));
}

#[test]
fn the_first_name_that_no_reading_can_play_is_named() {
    let Err(Misreading::Illegal { index, reason, .. }) =
        reading(&holding("a1=XX"), "R1XX H24X D24X", None)
    else {
        panic!()
    };
    assert_eq!(index, 1);
    assert_eq!(
        reason,
        "H24X needs an X in pane 2 and an X in pane 4 or, reversed, an X in pane 1, and no window has that"
    );
    let not_in_play = reading(&holding("a4=X"), "D24X", Some(&holding("a2=X"))).unwrap_err();
    assert_eq!(not_in_play.to_string(), "D is not among the rules in play, V,P,R,H");
}

#[test]
fn exactly_the_ends_that_some_reading_has_are_accepted() {
    let mut dice = Dice(7);
    for _ in 0..6 {
        let before = grid(&dice.grid([3, 3, 2]));
        let names = bare(&wander(&before, "V,R,H", 3, &mut dice).0);
        let ends = names.iter().fold(HashSet::from([before]), |grids, name| {
            let play = |from: &Grid| {
                name.candidates()
                    .into_iter()
                    .filter_map(|it| from.apply(it).ok())
                    .collect::<Vec<_>>()
            };
            grids.iter().flat_map(play).collect()
        });
        let others: Vec<Grid> = (0..10).map(|_| wander(&before, "V,R", 3, &mut dice).1).collect();
        for after in ends.iter().chain(&others) {
            let answer = read(&before, &names, Some(after), RuleSet::default(), &mut budget());
            assert_eq!(answer.is_ok(), ends.contains(after), "{before} {names:?} {after}");
        }
    }
}

#[test]
fn long_solutions_are_read_back_from_bare_names_and_bare_groups() {
    for (start, _) in known_answers().iter().filter(|(_, shortest)| *shortest >= 22).take(6) {
        let start = grid(start);
        let solution = solve(&start, RuleSet::default(), &mut budget());
        let hidden =
            |full: &Move| if full.is_vertical() { MoveName::V_GROUP } else { full.rule().into() };
        for names in [bare(&solution.moves), solution.moves.iter().map(hidden).collect()] {
            let found =
                read(&start, &names, Some(&solution.end), RuleSet::default(), &mut budget());
            assert_eq!(
                board(&start).after(found.unwrap().moves, STANDARD),
                Some(board(&solution.end))
            );
        }
    }
}

#[test]
fn countless_readings_end_in_an_answer_or_in_undecided() {
    let pairs = "P1XO P2XO P3XO P4XO ".repeat(50);
    assert_eq!(reading("smell-free", &pairs, Some("smell-free")).unwrap().moves.len(), 200);

    let names = MoveName::parse_list(&(pairs + "H24X@a")).unwrap();
    let answer =
        read(&grid("smell-free"), &names, None, RuleSet::default(), &mut Budget::new(100_000));
    assert_eq!(answer, Err(Misreading::Undecided));
}

#[test]
fn a_wrong_end_names_the_first_pane_that_differs() {
    for (drawn, told) in [
        ("", "nothing"),
        ("a2=XO", "XO"),
        ("a2=XXXXXOOO", "XXXXXOOO"),
        ("a2=XXXXXOOOO", "5 X and 4 O"),
    ] {
        let error = reading(&holding("a1=XX"), "R1XX", Some(&holding(drawn))).unwrap_err();
        assert_eq!(error.to_string(), format!("the moves leave X in a2, not {told}"));
    }
}

#[test]
fn the_names_before_an_illegal_one_are_read_forwards_if_they_can_be() {
    let answer = reading(&holding("a1=XX c2=X"), "R1XX R3OO", None);
    let Err(Misreading::Illegal { so_far, reason, .. }) = answer else { panic!("{answer:?}") };
    assert_eq!(spelled(&so_far), "R1XX@a");
    assert!(reason.starts_with("R3OO needs two O in pane 3 or"), "{reason}");
}

#[test]
fn a_bare_v_may_have_carried_off_the_twin_of_a_token_made_later() {
    let found = reading(&holding("a1=XX a2=XO"), "V R1XX@a P2XO@a", Some(&holding("d2=X")));
    assert_eq!(spelled(&found.unwrap()), "V2X@a R1XX@a P2XO@a");
}

#[test]
fn a_search_cut_short_never_takes_one_reading_for_the_only_one() {
    let start = grid(&holding("a1=XX a2=O b1=XX b2=O c1=XX c2=O"));
    let names = MoveName::parse_list("R1XX P2XO").unwrap();
    let listed = |work| match read(&start, &names, None, RuleSet::VPR, &mut Budget::new(work)) {
        Err(Misreading::Undecided) => 0,
        Err(Misreading::Ambiguous(readings)) => readings.len(),
        other => panic!("{other:?}"),
    };
    let mut as_work_grows: Vec<usize> = (0..3000).step_by(100).map(listed).collect();
    as_work_grows.dedup();
    assert_eq!(as_work_grows, [0, 2, 3]);
}
