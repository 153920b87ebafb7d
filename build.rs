//! `include_dir` notices an edited file but not a new one, so Cargo watches the embedded folders.

fn main() {
    for folder in ["katas", "languages", "templates", "walkthroughs"] {
        println!("cargo::rerun-if-changed={folder}");
    }
}
