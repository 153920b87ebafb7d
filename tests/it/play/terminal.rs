//! The game in a terminal, played through a pipe.

use std::fs::{self, File};
use std::io::Write;
use std::path::Path;
use std::process::Stdio;

use serde_json::json;

use crate::support::{Ran, bunkai, command, run};

const WINS_4A: &str =
    "V2X@d V2X@b V1X@c\nR2XX@a\nR2XX@e\nR3XX@e\nR1XX@f\nR2XX@f\nR3XX@f\nup\nH24X\n";

fn play_in(folder: &Path, args: &[&str], input: impl AsRef<[u8]>) -> Ran {
    let typed = folder.join("typed");
    fs::write(&typed, input).unwrap();
    let mut play = command(["grid", "play"]);
    run(play.args(args).current_dir(folder).stdin(File::open(typed).unwrap()))
}

fn play(args: &[&str], input: impl AsRef<[u8]>) -> Ran {
    play_in(tempfile::tempdir().unwrap().path(), args, input)
}

#[test]
fn a_won_game_is_measured_against_par() {
    play(&["4-a"], WINS_4A).exits(0).prints("No smell left, in 12 moves. Par is 12: there is no");
    play(&["4-a"], format!("V1X@a\nV1X@d\n{WINS_4A}")).exits(0).prints("you are 2 over");
}

#[test]
fn where_a_smell_must_stay_the_best_grid_wins() {
    let solved = bunkai(["grid", "solve", "3", "--rules", "V,P", "--json"]).json();
    let moves: Vec<String> = serde_json::from_value(solved["moves"].clone()).unwrap();
    play(&["3", "--rules", "V,P"], moves.join("\n"))
        .prints("As clean as V,P can make it, in 11 moves. Par is 11, leaving conflict: there");
}

#[test]
fn smells_are_named_as_they_come_and_go() {
    play(&["4-a"], "up").exits(0).prints("removes basement, adds duplication");
}

#[test]
fn undo_takes_back_a_whole_v_group() {
    let moves = |input| play(&["4-a", "--json"], input).exits(0).json()["moves"].clone();
    assert_eq!(moves("V2X@d\nV2X@e, V3X@e\nundo"), json!(["V2X@d"]));
    assert_eq!(moves("V2X@d\nV2X@e\njoin\nundo"), json!([]));
    assert_eq!(moves("V2X@d R2XX\nundo"), json!(["V2X@d"]));
    assert_eq!(moves("V2X@d\nup\nrestart\nV2X@e\nquit\nV3X@e"), json!(["V2X@e"]));
}

#[test]
fn a_hint_shortens_the_way_even_after_a_detour() {
    let detour = "P4XO@a:rev\nP4XO@a:rev";
    let hint_after = |moves: &str| {
        let said = play(&["4-a"], format!("{moves}\nhint")).exits(0).stdout;
        let word_after =
            |mark| said.split(mark).nth(1)?.split_whitespace().next().map(String::from);
        (word_after("Try").unwrap(), word_after("takes").unwrap().parse::<usize>().unwrap())
    };
    let (hint, distance) = hint_after(detour);
    assert!(distance > 12);
    assert_eq!(hint_after(&format!("{detour}\n{hint}")).1, distance - 1);
}

#[test]
fn a_hand_in_owns_up_to_a_hint() {
    let folder = tempfile::tempdir().unwrap();
    play_in(folder.path(), &["4-a"], "save alone\nhint\nV2X@d\nrestart\nsave helped").exits(0);
    let owns_up =
        |file| fs::read_to_string(folder.path().join(file)).unwrap().contains("Help: hint");
    assert_eq!(["alone", "helped"].map(owns_up), [false, true]);
}

#[test]
fn moves_lists_what_can_be_played() {
    let listed = play(&["smelly"], "moves b").exits(0).prints("P2XO@b ").prints("R1OO@b:rev");
    assert!(!listed.stdout.contains("@a") && !listed.stdout.contains("H24"));
}

#[test]
fn a_refused_line_changes_nothing_and_the_game_goes_on() {
    let ran = play(&["4-a", "--json"], "V2X@d V4X@a\nV2X@e").exits(1).complains("V4X@a needs an X");
    assert_eq!(ran.json()["moves"], json!(["V2X@e"]));
    play(&["4-a"], "V3X").exits(1).complains("`V3X@e` or `V3X@f`");
    play(&["smell-free", "--rules", "P"], "down").exits(1).complains("V is not among the rules");
    play(&["4-a"], "dance").exits(2).complains("`help` lists the commands");
}

#[test]
fn piped_text_cannot_steer_the_terminal() {
    let ran = play(&["4-a"], "\x1b]0;title\x07").exits(2);
    assert!(!(ran.stdout + &ran.stderr).contains(['\x1b', '\x07']));
}

#[test]
fn endless_input_ends_when_nobody_reads_the_replies() {
    let mut play = command(["grid", "play"]);
    let mut game = play.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    drop(game.stdout.take());
    let mut input = game.stdin.take().unwrap();
    let was_cut_off = (0..100_000).any(|_| input.write_all(b"help\n").is_err());
    drop(input);
    assert!(game.wait().unwrap().success() && was_cut_off);
}

#[test]
fn a_script_from_notepad_plays_like_a_clean_one() {
    let text = format!("\u{feff}# my way\n\n{}", WINS_4A.to_lowercase()).replace('\n', " \r\n");
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for saved in [text.into_bytes(), utf16] {
        assert_eq!(play(&["4-a", "--json"], saved).exits(0).json()["won"], true);
    }
}

#[test]
fn a_saved_game_is_a_hand_in_that_marks_as_right() {
    let folder = tempfile::tempdir().unwrap();
    play_in(folder.path(), &["4-a"], format!("save\n{WINS_4A}save")).exits(0);
    run(command(["grid", "mark", "hand-in.txt"]).current_dir(&folder)).exits(0).prints("12");
}

#[test]
fn save_never_writes_over_someone_else_s_file() {
    let folder = tempfile::tempdir().unwrap();
    let notes = folder.path().join("my notes.txt");
    fs::write(&notes, "mine").unwrap();
    play_in(folder.path(), &[], "save \"my notes.txt\"").exits(2).complains("is already there");
    assert_eq!(fs::read_to_string(notes).unwrap(), "mine");
}

#[test]
fn the_longest_game_can_be_pasted_on_one_line_but_not_prolonged() {
    let played = play(&["4-a"], "P1XO@a:rev P1XO@a ".repeat(1000) + "\nV2X@d\n");
    played.prints("2,000 moves, 1 smell to go").complains("at most 2,000 moves");
}
