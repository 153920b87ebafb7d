//! A room on loopback, with pairs that behave.

use serde_json::json;

use super::desk::{Desk, Room, Running};
use crate::support::{browser_test, eventually, repository};

#[test]
fn a_pair_starts_the_rooms_kata_though_it_is_the_facilitators_own() {
    let desk = Desk::new();
    desk.run("", &["kata", "new", "own/doubling"]).exits(0);
    let room = Room::on_any_port(&desk, &["--kata", "own/doubling"]);
    desk.run("", &["join", &room.join, "--name", "pair-1"]).refuses("needs a language");
    desk.run("", &["join", &room.join, "--name", "pair-1", "--lang", "rust"])
        .exits(0)
        .prints("cd doubling");
    let settings = std::fs::read_to_string(desk.path("doubling/.bunkai/record.json")).unwrap();
    assert!(settings.contains("kata.js") && desk.path("doubling/Cargo.toml").exists());
    assert_eq!(room.state()["pairs"][0]["name"], "pair-1");
}

#[test]
fn every_step_arrives_once_and_in_order_though_the_server_is_killed() {
    let desk = Desk::new();
    let room = Room::on_any_port(&desk, &[]);
    desk.practice("pair");
    desk.step("pair", "before joining");
    desk.run("pair", &["join", &room.join, "--name", "pair-1"]).exits(0);
    let watch = Running::start(desk.command("pair", &["watch"]));
    eventually(|| room.state()["pairs"][0]["steps"] == 2);
    assert!(room.state()["pairs"][0]["red_seconds"].is_number());

    let links = [room.join.clone(), room.board.clone()];
    drop(room);
    for (code, steps) in [("ok", 3), ("no", 4), ("ok again", 5)] {
        desk.write("pair/code.txt", code);
        eventually(|| desk.steps("pair").len() >= steps);
    }
    let room = Room::open(&desk, &[]);
    assert_eq!([&room.join, &room.board], links.each_ref());
    eventually(|| desk.steps("room/pair-1.bunkai") == desk.steps("pair"));
    assert!(watch.quit("").contains("The room has your steps."));
    desk.run("", &["review", "room", "--json"]).exits(0).prints("\"left_out\":[]");
}

#[test]
fn a_verdict_follows_its_step_and_pairs_get_the_timer_and_the_cap_on_help() {
    let desk = Desk::new();
    let room = Room::on_any_port(&desk, &[]);
    desk.write("pair/draw.sh", "echo A");
    desk.run(
        "pair",
        &["start", "--here", "--kata", "diamond", "--check", "sh draw.sh", "--", "true"],
    )
    .exits(0);
    desk.run("pair", &["join", &room.join, "--name", "pair-1"]).exits(0);
    let watch = Running::start(desk.command("pair", &["watch"]));
    eventually(|| room.state()["pairs"][0]["verdict"] == "partial");

    for order in [
        r#"{"timer":{"reset":7}}"#,
        r#"{"timer":"start"}"#,
        r#"{"timer":"pause"}"#,
        r#"{"reveal":"verdict"}"#,
    ] {
        room.order(order);
    }
    eventually(|| !desk.run("pair", &["verdict"]).stdout.contains("letter B"));
    let said = watch.quit("c\nc\nc\n");
    assert!(said.contains("timer is paused") && said.contains("`--reveal verdict`"), "{said}");
    assert!(said.contains("Step 1 is wrong") && !said.contains("letter B"), "{said}");
}

#[test]
fn a_room_of_format_1_opens() {
    let desk = Desk::new();
    let fixture =
        |name| std::fs::read(repository("tests/fixtures/room/format-1").join(name)).unwrap();
    desk.write("room/.room/room.json", fixture("room.json"));
    desk.write("room/pair-1.bunkai", fixture("pair-1.bunkai"));
    desk.practice("pair");
    desk.write("pair/.bunkai/room.json", fixture("ticket.json"));
    let room = Room::on_any_port(&desk, &[]);
    desk.run("pair", &["join", &room.join, "--name", "pair-1"]).exits(0);
    let state = room.state();
    assert_eq!(
        [&state["pairs"][0]["steps"], &state["hand_ins"][0]["verdict"]],
        [&json!(1), &json!("unfinished")]
    );
}

#[test]
#[ignore = "needs Chromium, Firefox and Node.js"]
fn the_board_and_a_phone_work_in_two_browsers() {
    browser_test("room");
}
