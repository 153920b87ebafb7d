//! The worked paths: what they claim, and that running them bears it out.

use std::collections::HashMap;
use std::fs;

use serde_json::Value;
use tempfile::TempDir;

use super::bundle::hash;
use crate::support::{command, repository, run};

fn example(name: &str) -> Value {
    let mut review = command(["review", "--example", name, "--json"]);
    run(review.env("PATH", "")).exits(0).json()["paths"][0].take()
}

fn steps(path: &Value) -> &[Value] {
    path["steps"].as_array().unwrap()
}

#[test]
fn every_step_is_small_says_why_and_claims_no_time() {
    for path in ["diamond", "gilded-rose", "potter"].map(example) {
        for step in &steps(&path)[1..] {
            assert!(
                step["note"].is_string() && step["other_lines"].as_u64().unwrap() <= 14,
                "{step}"
            );
        }
        assert_eq!(path["seconds"], Value::Null);
        assert_eq!(path["damage"], Value::Array(Vec::new()));
    }
}

#[test]
fn the_diamond_becomes_right_with_no_new_test() {
    let path = example("diamond");
    let right = path["right_since"].as_u64().unwrap() as usize;
    assert_eq!(steps(&path)[right - 1]["kind"], "generalising");
    assert_eq!(steps(&path)[right - 2]["right_for"], "A to C");
}

#[test]
fn the_gilded_rose_breaks_under_a_green_light_and_recovers() {
    let path = example("gilded-rose");
    let broken = &steps(&path)[12];
    assert_eq!([&broken["light"], &broken["kind"]], ["green", "behaviour-change"]);
    assert_eq!(broken["broken"]["input"][0]["sell_in"], 1);
    assert_eq!(path["right_since"], 15);
}

#[test]
fn potter_is_green_before_it_is_right() {
    let path = example("potter");
    assert_eq!(path["green_but_wrong"].as_array().unwrap().last().unwrap(), 9);
    assert_eq!(path["right_since"], 11);
}

#[test]
#[ignore = "needs Ruby"]
fn the_diamond_has_the_lights_and_verdicts_that_it_shows() {
    replay("diamond", "ruby", &[]);
}

#[test]
#[ignore = "needs Python"]
fn the_gilded_rose_has_the_lights_and_verdicts_that_it_shows() {
    replay("gilded-rose", "python", &["--from", "legacy"]);
}

#[test]
#[ignore = "needs Python"]
fn potter_has_the_lights_and_verdicts_that_it_shows() {
    replay("potter", "python", &[]);
}

/// Reads the bundle without bunkai's help, and runs each step's files.
fn replay(kata: &str, language: &str, from: &[&str]) {
    let folder = TempDir::new().unwrap();
    let bunkai = |args: &[&str]| run(command(args).current_dir(folder.path()));
    bunkai(&[&["start", kata, ".", "--lang", language], from].concat()).exits(0);
    let bundle = fs::read_to_string(repository(&format!("walkthroughs/{kata}/path.bunkai")));
    let entries: Vec<Value> =
        bundle.unwrap().lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let texts = entries.iter().filter_map(|entry| entry["text"].as_str());
    let texts: HashMap<String, &str> = texts.map(|text| (hash(text), text)).collect();
    let recorded: Vec<&Value> = entries.iter().filter_map(|entry| entry.get("step")).collect();
    assert_eq!(recorded.len(), steps(&example(kata)).len());

    for step in recorded {
        for (path, file) in step["files"].as_object().unwrap() {
            fs::write(folder.path().join(path), texts[file["sha256"].as_str().unwrap()]).unwrap();
        }
        let light = bunkai(&["test", "--json"]).json()["light"].take();
        assert_eq!(light, step["run"]["light"], "step {}", step["number"]);
    }
    bunkai(&["verdict"]).exits(0);
    let replayed = bunkai(&["review", "--json"]).json()["paths"][0].take();
    for (replayed, shown) in steps(&replayed).iter().zip(steps(&example(kata))) {
        for field in ["verdict", "right_for", "kind", "behaviour", "difference"] {
            assert_eq!(replayed[field], shown[field], "{field} of step {}", shown["step"]);
        }
    }
}
