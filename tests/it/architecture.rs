//! The code keeps to the map in `docs/architecture.md`.

use std::fs;
use std::path::{Path, PathBuf};

use crate::support::repository;

/// From the top down.
const LAYERS: [&[&str]; 12] = [
    &["cli"],
    &["review"],
    &["practice"],
    &["record"],
    &["lesson"],
    &["till"],
    &["language"],
    &["terminal"],
    &["system"],
    &["problem"],
    &["grid", "budget", "diamond", "potter"],
    &["words"],
];

fn files_under(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| files_under(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.with_extension("rs")],
    }
}

fn assert_no_mention(layer: &str, forbidden: &[String]) {
    for file in files_under(&repository("src").join(layer)) {
        let code = fs::read_to_string(&file).unwrap();
        let found = forbidden.iter().find(|words| code.contains(*words));
        assert_eq!(found, None, "in {}", file.display());
    }
}

#[test]
fn dependencies_point_down() {
    for (depth, layer) in LAYERS.iter().enumerate() {
        let above: Vec<_> =
            LAYERS[..depth].concat().iter().map(|name| format!("crate::{name}::")).collect();
        assert_no_mention(layer[0], &above);
    }
}

#[test]
fn only_system_spawns() {
    for layer in LAYERS.iter().filter(|layer| layer[0] != "system") {
        assert_no_mention(layer[0], &["std::process::Command".into()]);
    }
}

#[test]
fn the_katas_do_no_input_or_output() {
    assert_no_mention(
        "grid",
        &["std::fs", "std::io", "std::env", "std::time", "println!"].map(String::from),
    );
}
