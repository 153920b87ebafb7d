//! The manual is true: its examples run, and its links lead somewhere.

use std::fs;
use std::path::PathBuf;

use crate::support::{bunkai, repository};

fn pages() -> Vec<PathBuf> {
    let manual = fs::read_dir(repository("docs")).unwrap().map(|entry| entry.unwrap().path());
    let manual = manual.filter(|path| path.extension().is_some_and(|extension| extension == "md"));
    manual.chain([repository("README.md")]).collect()
}

#[test]
fn the_examples_print_what_the_pages_say() {
    trycmd::TestCases::new().case("README.md").case("docs/*.md");
}

#[test]
fn every_link_leads_to_a_file() {
    for page in pages() {
        let text = fs::read_to_string(&page).unwrap();
        let targets = text.split("](").skip(1).filter_map(|rest| rest.split([')', '#']).next());
        for target in targets.filter(|target| !target.is_empty() && !target.starts_with("http")) {
            assert!(page.with_file_name(target).exists(), "{} links to {target}", page.display());
        }
    }
}

#[test]
#[ignore = "needs the .NET SDK"]
fn the_model_answer_in_fsharp_is_shown_whole_and_is_right() {
    let read = |path| fs::read_to_string(repository(path)).unwrap();
    assert!(read("docs/potter.md").contains(&read("docs/samples/Potter.fs")));
    let report = bunkai(["check", "potter", "docs/samples/Potter.fs", "--json"]).json();
    assert_eq!(report["verdict"], "right", "{report}");
}

#[test]
#[ignore = "needs Python"]
fn the_readme_shows_the_real_report_of_a_check() {
    let report = bunkai(["check", "potter", "docs/samples/book_store.py"]).exits(1).stdout;
    // A busy computer asks a wrong solution fewer cases.
    let without_numbers = |text: &str| text.replace(|c: char| c.is_ascii_digit() || c == ',', "");
    let readme = fs::read_to_string(repository("README.md")).unwrap();
    assert!(without_numbers(&readme).contains(&without_numbers(&report)), "{report}");
    assert!(readme.contains(report.split("Diagnosis").next().unwrap()), "{report}");
}
