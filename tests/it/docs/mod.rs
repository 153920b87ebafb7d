//! The manual is true: its examples run, and its links lead somewhere.

mod replay;

use std::fs;
use std::path::{Path, PathBuf};

use crate::support::{bunkai, repository};
use replay::replay;

/// Their examples need Python and build on each other, so they are replayed and not left to trycmd.
const TUTORIALS: [&str; 3] = ["README.md", "docs/guide.md", "docs/facilitating.md"];

fn pages() -> Vec<PathBuf> {
    let manual = fs::read_dir(repository("docs")).unwrap().map(|entry| entry.unwrap().path());
    let manual = manual.filter(|path| path.extension().is_some_and(|extension| extension == "md"));
    manual.chain([repository("README.md")]).collect()
}

/// Each fenced block's label, such as `sh`, and its text.
fn blocks(page: &str) -> impl Iterator<Item = (&str, &str)> {
    page.split("\n```").skip(1).step_by(2).map(|block| block.split_once('\n').unwrap())
}

/// The anchors that GitHub gives to a page's headings.
fn anchors(page: &Path) -> Vec<String> {
    let text = fs::read_to_string(page).unwrap();
    let prose = text.split("\n```").step_by(2).flat_map(str::lines);
    let headings = prose.filter_map(|line| line.strip_prefix('#')?.split_once(' '));
    let is_dropped = |c: char| !c.is_alphanumeric() && !"-_ ".contains(c);
    headings.map(|(_, it)| it.to_lowercase().replace(is_dropped, "").replace(' ', "-")).collect()
}

#[test]
fn the_examples_of_the_reference_print_what_it_says() {
    let cases = trycmd::TestCases::new();
    for page in pages().iter().filter(|page| !TUTORIALS.map(repository).contains(page)) {
        cases.case(page);
    }
}

#[test]
#[ignore = "needs Python"]
fn the_readme_can_be_followed() {
    replay(TUTORIALS[0]);
}

#[test]
#[ignore = "needs Python and git"]
fn the_guide_can_be_followed() {
    replay(TUTORIALS[1]);
}

#[test]
#[ignore = "needs Python and git"]
fn the_page_for_facilitators_can_be_followed() {
    replay(TUTORIALS[2]);
}

/// Many of these wait for a person, so `--help` stops each once its words have been accepted.
#[test]
fn every_command_that_is_shown_without_output_is_accepted() {
    for page in pages() {
        let text = fs::read_to_string(&page).unwrap();
        let scripts = blocks(&text).filter(|(label, _)| *label == "sh");
        for line in scripts.flat_map(|(_, it)| it.lines()).filter(|it| it.starts_with("bunkai ")) {
            let words = shlex::split(line).unwrap().into_iter().skip(1);
            let words = words.take_while(|word| word != ">" && word != "--");
            bunkai(words.chain(["--help".to_owned()])).exits(0);
        }
    }
}

#[test]
fn every_link_leads_to_a_file_and_a_heading() {
    for page in pages() {
        let text = fs::read_to_string(&page).unwrap();
        let links = text.split("](").skip(1).filter_map(|rest| rest.split(')').next());
        for link in links.filter(|link| !link.starts_with("http")) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            let has_anchor = || anchor.is_empty() || anchors(&target).iter().any(|it| it == anchor);
            assert!(target.exists() && has_anchor(), "{} links to {link}", page.display());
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
