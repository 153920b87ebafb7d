use std::collections::HashSet;

use bunkai::grid::{NoPuzzle, Place, Puzzle, RuleSet, named};

use super::oracle::Bounds;
use super::{STANDARD, board, grid, rule_set, run};

const BOUNDS: Bounds = Bounds { growth: 3, positions: 1_000_000 };

#[test]
fn short_and_long_puzzles_are_rich_and_named_by_their_ids() {
    for moves in [1, 2, 5, 6, 7, 8, 13, Puzzle::MAX_MOVES] {
        let puzzle = Puzzle::generate(moves, 1, RuleSet::default()).unwrap();
        let start = board(&puzzle.grid());
        assert_eq!(puzzle.solution().len(), moves);
        assert!(start.after(puzzle.solution(), STANDARD).unwrap().smells().is_empty());
        assert_eq!(named(&puzzle.id().to_uppercase()), Some(puzzle.grid()));
        if moves >= 6 {
            assert!(start.smells().len() >= 3);
            assert!(!start.best("V", BOUNDS).unwrap().0.is_empty());
        }
    }
}

#[test]
fn the_length_is_the_shortest_by_brute_force() {
    for (moves, rules) in [(2, "V"), (6, "V,P"), (3, "V,P,R"), (3, STANDARD), (2, "V,P,R,H,D")] {
        let puzzle = Puzzle::generate(moves, 2, rule_set(rules)).unwrap();
        assert_eq!(
            board(&puzzle.grid()).best(rules, Bounds { growth: 1, ..BOUNDS }),
            Some((vec![], moves))
        );
    }
}

#[test]
fn seeds_give_different_puzzles_and_each_always_its_own() {
    let id = |seed| Puzzle::generate(1, seed, RuleSet::default()).unwrap().id();
    assert!((0..20).map(id).collect::<HashSet<_>>().len() >= 19);
    assert_eq!(id(5), id(5));
}

#[test]
fn ids_that_were_handed_out_keep_their_grids() {
    for line in include_str!("../../fixtures/grid/puzzle-ids.txt").lines() {
        let (id, rows) = line.split_once(' ').unwrap();
        assert_eq!(named(id), Some(grid(rows)), "{id}");
    }
}

#[test]
fn a_slip_of_the_pen_gives_no_grid_rather_than_another() {
    let id = "g-w6558bexjfg8p46";
    assert!(named(id).is_some());
    for at in 2..id.len() {
        for digit in "0123456789abcdefghjkmnpqrstvwxyz".chars() {
            let slip = format!("{}{digit}{}", &id[..at], &id[at + 1..]);
            assert!(slip == id || named(&slip).is_none(), "{slip}");
        }
    }
    assert_eq!(named(&format!("g-{}", "z".repeat(40))), None);
    run(&["show", "g-w6558bexjfg8p47"]).refuses("no puzzle has the id");
}

#[test]
fn an_impossible_request_says_why() {
    assert_eq!(Puzzle::generate(26, 0, RuleSet::default()), Err(NoPuzzle::Length));
    run(&["new", "--moves", "0"]).refuses("from 1 to 25 moves");
    run(&["new", "--rules", "V,H"]).refuses("no shortest length can be proven under V,H");
    run(&["new", "--rules", "V", "--moves", "6"]).refuses("no puzzle of 6 moves was found under V");
}

#[test]
fn what_new_prints_is_the_grid_that_its_id_names() {
    let args = ["new", "--moves", "7", "--seed", "3"];
    let puzzle = run(&[&args[..], &["--json"]].concat()).exits(0).json();
    let (id, rows) = (puzzle["id"].as_str().unwrap(), puzzle["grid"].as_str().unwrap());
    assert_eq!(grid(&run(&args).prints(id).stdout), grid(rows));
    assert_eq!(run(&["solve", id, "--json"]).json()["moves"].as_array().unwrap().len(), 7);
}

#[test]
fn a_puzzle_has_room_to_be_drawn_by_hand() {
    for seed in 0..10 {
        let grid = Puzzle::generate(12, seed, RuleSet::VP).unwrap().grid();
        assert!(grid.token_count() <= 16, "{grid}");
        assert!(Place::all().all(|place| grid.total(place) <= 3), "{grid}");
    }
}
