use bunkai::grid::{
    Figure, Grid, Move, MoveName, Pane, RuleSet, Smell, Smells, Step, Token, Window,
};

use super::oracle::Dice;
use super::{board, grid, holding, rule_set};

#[test]
fn decoration_case_and_comments_do_not_change_a_grid() {
    let drawings = [
        ".  .  | .  XO | .  O\n.  XX | .  .  | O  .\n------+-------+-----\n\
         .  .  | .  .  | .  .\n.  .  | O  .  | .  .\n",
        "# smelly\r\n. . . ox . o # a/b/c\r\n\r\n. xx . . o ./. . . . . .\r\n.\t.\to\t.\t.\t./",
        "┌───┬────┬───┐\n│. .│. XO│. O│\n│. [XX]│. .│O .│\n├───┼────┼───┤\n\
         │. .│. .│. .│\n│. .│O .│. .│\n└───┴────┴───┘",
    ];
    for drawing in drawings {
        assert_eq!(drawing.parse(), Ok(Figure::SMELLY.grid()), "{drawing}");
    }
}

#[test]
fn a_grid_reads_back_from_both_of_its_forms() {
    let mut dice = Dice(1);
    for tokens in 0..40 {
        let original = grid(&dice.grid([tokens, 3, tokens / 2]));
        assert_eq!(original.to_string().parse(), Ok(original));
        assert_eq!(original.drawing().parse(), Ok(original));
    }
}

#[test]
fn a_faulty_grid_is_refused_at_the_fault() {
    let row = ". . . . . .";
    for (text, cause, place) in [
        (format!("{row} / . . X . . / {row} / {row}"), "row 2 has 5 panes, not 6", ". . X . ."),
        (format!("{row} X / {row}"), "row 1 has 7 panes, not 6", ". . . . . . X"),
        (format!("{row} / . X0 . . . é"), "`X0` is not a pane", "X0"),
        (format!("{row} / X . . . . ."), "the grid has 2 rows, not 4", "X . . . . ."),
        (format!("{row}/{row}/{row}/{row}/ O"), "the grid has more than 4 rows", "O"),
        (String::new(), "the grid has 0 rows, not 4", ""),
    ] {
        let error = text.parse::<Grid>().unwrap_err();
        assert_eq!((error.to_string().as_str(), &text[error.span()]), (cause, place));
    }
}

#[test]
fn a_grid_holds_ten_thousand_tokens_and_no_more() {
    let with = |xs| holding(&format!("a1={} f4=O", "X".repeat(xs))).parse::<Grid>();
    assert_eq!(with(9_999).unwrap().token_count(), 10_000);
    for too_many in [10_000, 70_000] {
        assert!(with(too_many).unwrap_err().to_string().contains("limit of 10,000 tokens"));
    }
}

#[test]
fn play_may_pass_the_limit_but_not_without_end() {
    let pair: Move = "P1XO@a:rev".parse().unwrap();
    let full = Grid::default().apply_all(&[pair; 10_000]).unwrap();
    assert_eq!(
        full.apply(pair).unwrap_err().to_string(),
        "the grid would grow beyond 20,000 tokens"
    );
}

#[test]
fn moves_and_smells_agree_with_the_oracle() {
    let rules = "V,P,R,H,D";
    assert_eq!(Move::all(rule_set(rules)).count(), 6 * (8 + 2 * (4 + 6 + 2 + 2)));
    let mut dice = Dice(2);
    for tokens in [0, 1, 3, 8] {
        let before = grid(&dice.grid([tokens, 2 * tokens, tokens]));
        for attempt in Move::all(rule_set(rules)) {
            let after = before.apply(attempt).ok();
            assert_eq!(
                after.as_ref().map(board),
                board(&before).after([attempt], rules),
                "{attempt}"
            );
            let Some(after) = after else { continue };
            assert_eq!(after.apply(attempt.reversed()), Ok(before));
            assert!(after.smells().iter().map(Smell::name).eq(board(&after).smells()), "{after}");
        }
    }
}

#[test]
fn each_smell_is_placed_on_the_panes_that_cause_it() {
    let places = Smell::ALL.map(|smell| {
        let names: Vec<_> = smell.places(&grid("smelly")).iter().map(ToString::to_string).collect();
        names.join(" ")
    });
    assert_eq!(places, ["e4", "a1 b2", "a1 b2", "c2 c4"]);
    assert!(grid("smell-free").smells().is_empty());
}

#[test]
fn every_name_reads_back_in_either_case() {
    for full in Move::all(RuleSet::WITH_DIAGONAL) {
        assert_eq!(full.to_string().to_lowercase().parse(), Ok(full));
        let bare: MoveName = full.rule().to_string().parse().unwrap();
        assert!(bare.candidates().contains(&full));
    }
    assert_eq!("V4X@d:rev".parse::<Move>(), "V4X@a".parse());
    assert_eq!("P2OX@a".parse::<Move>(), "P2XO@a".parse());
}

#[test]
fn an_unknown_name_is_refused_at_its_place() {
    for (text, place) in [
        ("V4X, R4XX", "R4XX"),
        ("R1XO", "R1XO"),
        ("V5X V1X", "V5X"),
        ("H24X@g", "g"),
        ("H24X@a:back", "back"),
        ("é", "é"),
    ] {
        assert_eq!(&text[MoveName::parse_list(text).unwrap_err().span()], place);
    }
    assert!("V4X".parse::<Move>().is_err());
}

#[test]
fn an_illegal_move_names_the_missing_token() {
    let reason = |name: &str| grid("smelly").apply(name.parse().unwrap()).unwrap_err().to_string();
    assert_eq!(reason("H24X@b"), "H24X@b needs an X in pane 4 of window b, which has none");
    assert_eq!(reason("R2OO@c"), "R2OO@c needs two O in pane 2 of window c, which has only one");
}

#[test]
fn just_five_rule_sets_are_decidable() {
    let sets = (1..32).map(|bits: usize| {
        "VPRHD"
            .chars()
            .enumerate()
            .filter(|(at, _)| bits >> at & 1 == 1)
            .map(|(_, letter)| letter)
            .collect::<String>()
    });
    let decidable = sets.map(|letters| rule_set(&letters)).filter(|rules| rules.is_decidable());
    assert!(decidable.map(|rules| rules.to_string()).eq(super::DECIDABLE));
    assert!(["", ",", "V,Q"].iter().all(|text| text.parse::<RuleSet>().is_err()));
}

#[test]
fn a_missing_token_is_counted_in_its_own_pane() {
    let error = Grid::default().apply("V1X@a".parse().unwrap()).unwrap_err();
    assert_eq!(error.to_string(), "V1X@a needs an X in pane 1 of window a, which has none");
}

#[test]
fn a_drawing_widens_to_its_fullest_panes() {
    let lines = [
        " .       .    | .    .   | .    .",
        " XXXXXO  OOOO | .    .   | .    .",
        "--------------+----------+----------",
        " .       .    | .    .   | .    .",
        " .       .    | .    X   | .    .",
    ];
    assert_eq!(grid(&holding("a4=XXXXXO a1=OOOO e1=X")).drawing(), lines.join("\n") + "\n");
}

#[test]
fn a_conflict_of_equal_numbers_is_put_down_to_the_os() {
    let places = Smell::Conflict.places(&grid(&holding("a1=X b1=O")));
    assert!(places.iter().map(ToString::to_string).eq(["b1"]));
}

#[test]
fn a_smell_collected_twice_is_there_once() {
    assert_eq!(Smells::from_iter([Smell::Basement; 2]).to_string(), "basement");
}

#[test]
fn a_step_is_told_in_words() {
    let moves = ["H24X@a", "H24X@a:rev"].map(|name| name.parse().unwrap());
    let steps = Step::each(&grid(&holding("a2=X a4=X")), &moves).unwrap();
    assert!(steps.iter().map(|step| format!("{}: {}", step.title(), step.description())).eq([
        "horizontal: X leaves a2 and a4; X enters a1",
        "horizontal, reversed: X leaves a1; X enters a2 and a4",
    ]));
}

#[test]
fn an_unknown_rule_is_answered_with_those_of_its_family() {
    assert_eq!("H13X".parse::<MoveName>().unwrap_err().help(), "the H rules are H24X and H24O");
}

#[test]
fn a_token_past_the_limit_is_an_error_unless_the_grid_is_collected() {
    let place = Window::A.pane(Pane::One);
    let tokens = |count| std::iter::repeat_n((place, Token::X), count);
    let full = Grid::from_tokens(tokens(Grid::MAX_TOKENS)).unwrap();
    assert_eq!(full.count(place, Token::X), 10_000);

    let error = Grid::from_tokens(tokens(Grid::MAX_TOKENS + 1)).unwrap_err();
    assert_eq!(error.to_string(), "the grid holds more than the limit of 10,000 tokens");
    assert_eq!(tokens(Grid::MAX_TOKENS + 1).collect::<Grid>(), full);
}
