//! `bunkai review`

#[path = "../../../benches/review/bundle.rs"]
mod bundle;
mod walkthroughs;

use std::fs;

use serde_json::json;
use tempfile::TempDir;

use crate::support::{Ran, browser_test, bunkai, command, run};

/// A folder that holds `pair-1.bunkai`: red, green, and a refactoring.
struct Desk(TempDir);

impl Desk {
    fn new() -> Self {
        let desk = Self(TempDir::new().unwrap());
        desk.write("pair-1.bunkai", &path("pair-1"));
        desk
    }

    fn write(&self, name: &str, text: &str) {
        fs::write(self.0.path().join(name), text).unwrap();
    }

    fn read(&self, name: &str) -> Option<String> {
        fs::read_to_string(self.0.path().join(name)).ok()
    }

    fn review(&self, args: &[&str]) -> Ran {
        run(command(["review"]).args(args).current_dir(self.0.path()))
    }
}

fn path(name: &str) -> String {
    let step = |light, text: &str| (light, vec![("kata.txt", text.to_owned())]);
    bundle::bundle(name, &[step("red", "a\n"), step("green", "b\nc\n"), step("green", "b\n")])
}

fn names(ran: &Ran) -> Vec<String> {
    let paths = ran.json()["paths"].take();
    paths.as_array().unwrap().iter().map(|path| path["name"].as_str().unwrap().into()).collect()
}

#[test]
fn the_page_is_written_and_the_headlines_are_printed() {
    let desk = Desk::new();
    desk.review(&["pair-1.bunkai"])
        .exits(0)
        .prints("pair-1  3 steps · 0:20")
        .prints("green since step 2")
        .complains("Wrote bunkai-review.html");
    assert!(desk.read("bunkai-review.html").unwrap().starts_with("<!doctype html>"));
}

#[test]
fn json_gives_the_figures_and_writes_no_page() {
    let desk = Desk::new();
    let path = desk.review(&["pair-1.bunkai", "--json"]).exits(0).json()["paths"][0].take();
    assert_eq!(path["longest_red"], json!({"first": 1, "last": 1, "steps": 1, "seconds": 10}));
    assert_eq!(path["largest_step"], json!({"step": 2, "lines": 3}));
    assert_eq!(path["steps"][2]["kind"], "refactoring");
    assert_eq!(desk.read("bunkai-review.html"), None);
}

#[test]
fn the_page_can_go_to_standard_output() {
    let ran = Desk::new().review(&["pair-1.bunkai", "-o", "-"]).exits(0);
    assert!(ran.stdout.starts_with("<!doctype html>") && ran.stdout.ends_with("</html>"));
}

#[test]
fn a_folder_of_hand_ins_is_a_room_and_what_is_left_out_is_named() {
    let desk = Desk::new();
    desk.write("again.bunkai", &path("pair-1"));
    desk.write("late.bunkai", &bundle::bundle("pair-3", &[]));
    desk.write("notes.txt", "Order pizza");
    let ran = desk.review(&[".", "--json"]).exits(0);
    assert_eq!(names(&ran), ["pair-1", "pair-1 (2)"]);
    ran.complains("notes.txt is not a bundle").complains("pair-3 has no steps yet");
}

#[test]
fn a_bundle_that_was_cut_short_is_reviewed_as_far_as_it_goes() {
    let desk = Desk::new();
    let whole = path("pair-2");
    desk.write("cut.bunkai", &whole[..whole.len() - 20]);
    let missing = "pair-2: the bundle holds only 2 of its 3 steps";
    desk.review(&["cut.bunkai", "-o", "cut.html"]).exits(0).complains(missing);
    assert!(desk.read("cut.html").unwrap().contains(missing));
}

#[test]
fn the_page_never_replaces_a_bundle() {
    let desk = Desk::new();
    desk.write("pair-2.bunkai", &path("pair-2"));
    desk.review(&["-o", "pair-1.bunkai", "pair-2.bunkai"]).refuses("is not a review");
    assert_eq!(desk.read("pair-1.bunkai"), Some(path("pair-1")));
}

#[test]
fn the_page_replaces_a_page_but_never_a_solution() {
    let desk = Desk::new();
    desk.write("diamond.py", "mine");
    desk.review(&["pair-1.bunkai", "-o", "diamond.py"]).refuses("is not a review");
    assert_eq!(desk.read("diamond.py").unwrap(), "mine");
    desk.write("room.html", "old");
    for file in ["room.html", "page", "page"] {
        desk.review(&["pair-1.bunkai", "-o", file]).exits(0);
        assert!(desk.read(file).unwrap().starts_with("<!doctype"));
    }
}

#[test]
fn with_nothing_to_review_no_page_is_written() {
    let desk = Desk::new();
    desk.write("late.bunkai", &bundle::bundle("pair-3", &[]));
    desk.review(&["late.bunkai"]).refuses("there is nothing to review");
    desk.review(&["pair-1.bunkai", "missing.bunkai"]).refuses("cannot read missing.bunkai");
    desk.review(&["--example", "grid"]).refuses("choose diamond, gilded-rose or potter");
    assert_eq!(desk.read("bunkai-review.html"), None);
}

#[test]
fn the_licences_of_the_grammars_are_in_the_binary() {
    bunkai(["review", "--licences"]).exits(0).prints("Permission is hereby granted");
}

#[test]
#[ignore = "needs Chromium and Node.js"]
fn the_page_works_in_a_browser() {
    browser_test("review");
}
