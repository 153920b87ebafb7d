//! Each refusal is clear, and disturbs nobody else.

use serde_json::json;

use super::desk::{Desk, Room};
use crate::support::repository;

const STEPS: &str = "POST /api/steps?now=2026-01-01T00:00:00Z";

fn bearer(secret: &str) -> String {
    format!("Authorization: Bearer {secret}")
}

fn sample() -> String {
    std::fs::read_to_string(repository("docs/samples/pair-1.bunkai")).unwrap()
}

/// A room in which `pair-1` and `pair-2` have seats, with their names for secrets.
fn seated(desk: &Desk) -> Room {
    let room = Room::on_any_port(desk, &["--grid", "4-a"]);
    for name in ["pair-1", "pair-2"] {
        let claim = json!({ "name": name, "secret": name }).to_string();
        assert_eq!(room.call("POST /api/seats", &bearer(room.join_secret()), &claim).0, 200);
    }
    room
}

#[test]
fn each_secret_opens_only_its_own_door() {
    let desk = Desk::new();
    let room = seated(&desk);
    let join = room.join_secret();
    for (request, secret) in [
        ("GET /api/room", "pair-1"),
        ("POST /api/seats", ""),
        (STEPS, join),
        ("GET /join/guess", ""),
        ("GET /?grid=4-a", ""),
        ("POST /hand-in?grid=4-a", ""),
        (&format!("GET /board/{join}"), join),
        (&format!("GET /board/{join}/state"), join),
        ("GET /board/pair-1/pairs/1", "pair-1"),
    ] {
        assert_eq!(room.call(request, &bearer(secret), "").0, 403, "{request}");
    }
    assert_eq!(
        room.call(&format!("GET {}", room.board_path()), "Host: rebound.example", "").0,
        403
    );
    desk.run("", &["join", &format!("{}0", room.join), "--name", "pair-3"])
        .refuses("the secret is wrong");
}

#[test]
fn a_name_is_refused_if_it_is_taken_or_markup_or_a_path() {
    let desk = Desk::new();
    let room = seated(&desk);
    for name in ["PAIR-1", "<img src=x>", "../../pair-1", "a/b"] {
        let claim = json!({ "name": name, "secret": "other" }).to_string();
        let (status, said) = room.call("POST /api/seats", &bearer(room.join_secret()), &claim);
        assert!(status == 400 && said.contains("name"), "{said}");
    }
    assert_eq!(room.state()["pairs"].as_array().unwrap().len(), 2);
}

#[test]
fn steps_go_to_their_senders_bundle_whole_or_not_at_all() {
    let desk = Desk::new();
    let room = seated(&desk);
    let send = |text: &str| room.call(STEPS, &bearer("pair-2"), text);
    assert_eq!([send(&sample()).0, send(&sample()).0], [200; 2]);
    for (text, cause) in [
        (sample()[..sample().len() - 30].to_owned(), "damaged"),
        (sample().replace("import unittest", "import other"), "damaged"),
        (sample().replace("\"time\":\"2026", "\"time\":\"2027"), "a different step 1"),
        ("x".repeat((4 << 20) + 1), "up to 4 MiB"),
    ] {
        let (status, said) = send(&text);
        assert!(status >= 400 && said.contains(cause), "{said}");
    }
    assert_eq!(desk.steps("room/pair-2.bunkai").len(), 7);
    assert!(!desk.path("room/pair-1.bunkai").exists());
}

#[test]
fn a_pair_that_floods_is_told_so_and_another_is_served() {
    let desk = Desk::new();
    let room = seated(&desk);
    let flood =
        || (0..5000).map(|_| room.call(STEPS, &bearer("pair-1"), "")).find(|it| it.0 == 429);
    assert!(flood().unwrap().1.contains("20 in a second"));
    assert_eq!(room.call(STEPS, &bearer("pair-2"), &sample()).0, 200);
}

#[test]
fn an_oversized_step_does_not_hold_up_the_next() {
    let desk = Desk::new();
    let room = seated(&desk);
    desk.practice("pair");
    let large = ["a", "b", "c", "d", "e"];
    large.iter().for_each(|it| desk.write(&format!("pair/large/{it}"), it.repeat(1 << 20)));
    desk.step("pair", "ok");
    std::fs::remove_dir_all(desk.path("pair/large")).unwrap();
    desk.step("pair", "ok");
    desk.run("pair", &["join", &room.join, "--name", "pair-3"])
        .exits(0)
        .complains("refused step 1: it is larger");
    assert_eq!(desk.steps("room/pair-3.bunkai"), desk.steps("pair")[1..]);
}

#[test]
fn a_room_is_served_once_and_a_closed_one_is_named() {
    let desk = Desk::new();
    let room = seated(&desk);
    desk.run("", &["room"]).refuses("is open already");
    desk.run("", &["room", "other", "--listen", "wifi"]).refuses("`wifi` is not an address");
    let link = room.join.clone();
    drop(room);
    desk.run("", &["join", &link, "--name", "pair-3"]).refuses("no room answers");
}
