//! The code keeps to the map in `docs/architecture.md`.

use std::fs;
use std::path::{Path, PathBuf};

use crate::support::repository;

/// From the top down. A module uses only those on lower lines.
const LAYERS: &[&[&str]] = &[
    &["cli", "fuzzing"],
    &["room"],
    &["review"],
    &["practice"],
    &["audit", "lesson", "till"],
    &["record"],
    &["judge"],
    &["refactoring"],
    &["kata", "language"],
    &["syntax"],
    &["terminal", "system"],
    &["problem"],
    &["diamond", "grid", "potter"],
    &["budget", "words"],
];

const LIBRARY: [&str; 5] = ["diamond", "grid", "potter", "budget", "words"];

struct SourceFile {
    path: PathBuf,
    /// The folder or file directly under `src` that it belongs to.
    module: String,
    /// Without the lines that are comments.
    code: String,
}

fn rust_files_under(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| rust_files_under(&entry.unwrap().path())).collect(),
        Err(_) if path.extension().is_some_and(|it| it == "rs") => vec![path.to_owned()],
        Err(_) => Vec::new(),
    }
}

/// All but the two roots, `lib.rs` and `main.rs`.
fn source_files() -> Vec<SourceFile> {
    let root = repository("src");
    let read = |file: PathBuf| {
        let text = fs::read_to_string(&file).unwrap();
        let lines = text.split_inclusive('\n');
        let code = lines.filter(|line| !line.trim_start().starts_with("//")).collect();
        let path = file.strip_prefix(&root).unwrap().to_owned();
        let module = path.iter().next().unwrap().to_string_lossy().replace(".rs", "");
        SourceFile { path, module, code }
    };
    let files = rust_files_under(&root).into_iter().map(read);
    files.filter(|file| !["lib", "main"].contains(&file.module.as_str())).collect()
}

fn depth_of(module: &str) -> Option<usize> {
    LAYERS.iter().position(|layer| layer.contains(&module))
}

impl SourceFile {
    /// The name after each `crate::`.
    fn modules_used(&self) -> impl Iterator<Item = &str> {
        let is_in_a_name = |c: char| c.is_alphanumeric() || c == '_';
        let paths = self.code.split("crate::").skip(1);
        paths.filter_map(move |path| path.split(|c| !is_in_a_name(c)).next())
    }
}

/// `owner` has one of `words` in its code, and no other module has any.
#[track_caller]
fn assert_confined(words: &[&str], owner: &str) {
    let mentions = |file: &SourceFile| words.iter().any(|word| file.code.contains(word));
    let (own, others): (Vec<_>, Vec<_>) =
        source_files().into_iter().filter(mentions).partition(|file| file.module == owner);
    assert!(!own.is_empty(), "{owner} has none of {words:?}");
    let others: Vec<_> = others.iter().map(|file| &file.path).collect();
    assert!(others.is_empty(), "{words:?} belong in {owner}, but are in {others:?}");
}

#[test]
fn every_module_has_a_layer_and_a_line_in_the_map() {
    let map = fs::read_to_string(repository("docs/architecture.md")).unwrap();
    for SourceFile { module, .. } in source_files() {
        assert!(depth_of(&module).is_some(), "{module} is in no layer");
        let names = [format!("`{module}/`"), format!("`{module}.rs`")];
        assert!(names.iter().any(|name| map.contains(name)), "{module} is not in the map");
    }
}

#[test]
fn dependencies_point_down() {
    for file in source_files() {
        for used in file.modules_used().filter(|&used| used != file.module) {
            // Code that bunkai writes for a solution in Rust has a `crate::` of its own.
            let Some(depth) = depth_of(used) else { continue };
            assert!(Some(depth) > depth_of(&file.module), "{} uses {used}", file.path.display());
        }
    }
}

#[test]
fn only_cli_knows_clap() {
    assert_confined(&["clap::", "clap_"], "cli");
}

#[test]
fn only_syntax_knows_tree_sitter() {
    assert_confined(&["tree_sitter"], "syntax");
}

#[test]
fn only_kata_knows_rquickjs() {
    assert_confined(&["rquickjs"], "kata");
}

#[test]
fn only_system_spawns() {
    assert_confined(&["Command::new", "process::Command", "process_wrap", "opener::"], "system");
}

#[test]
fn the_library_does_no_input_or_output_and_has_no_feature_gates() {
    let forbidden = [
        "std::fs",
        "std::io",
        "std::env",
        "std::net",
        "std::process",
        "std::time",
        "print!",
        "println!",
        "cfg(feature",
    ];
    for file in source_files().iter().filter(|file| LIBRARY.contains(&file.module.as_str())) {
        let found = forbidden.iter().find(|words| file.code.contains(*words));
        assert_eq!(found, None, "in {}", file.path.display());
    }
}
