//! A mistake in a kata is reported as the kata's, with its file and line.

use std::fs;

use tempfile::TempDir;

use super::FORMAT_1;
use crate::support::{Ran, command, repository, run};

/// Runs `args` on a copy of the kata in which `old` has become `new`.
fn with_change(args: &[&str], old: &str, new: &str) -> Ran {
    let folder = TempDir::new().unwrap();
    fs::create_dir(folder.path().join("mine")).unwrap();
    let mut changes = 0;
    for file in ["kata.toml", "kata.js", "README.md"] {
        let text = fs::read_to_string(repository(FORMAT_1).join(file)).unwrap();
        changes += text.matches(old).count();
        fs::write(folder.path().join("mine").join(file), text.replace(old, new)).unwrap();
    }
    assert_eq!(changes, 1, "{old}");
    run(command(args).current_dir(&folder))
}

fn vetted(old: &str, new: &str) -> Ran {
    with_change(&["kata", "check", "mine"], old, new)
}

#[test]
fn no_break_spaces_from_a_web_page_are_no_mistake() {
    vetted("format = 1", "format\u{a0}=\u{a0}1").exits(0);
}

#[test]
fn a_script_that_loops_hoards_throws_or_gives_the_wrong_shape() {
    let before_the_answer = [
        ("for (;;);", "too long"),
        ("for (const all = []; ; ) all.push('x'.repeat(1e6) + all.length);", "memory"),
        ("reference(sweets, children);", "stack"),
        ("throw new Error('oops');", "oops"),
        ("if (sweets > 100) sweets.share();", "TypeError"),
        ("Date.now();", "Date is not defined"),
        ("Math.random();", "pick(low, high)"),
        ("require('fs');", "require is not defined"),
        ("let let;", "SyntaxError"),
    ];
    for (code, cause) in before_the_answer {
        let ran = vetted("  return Array", &format!("  {code}\n  return Array"));
        ran.refuses(cause).complains("the kata has a mistake").complains("kata.js:3:");
    }
    vetted("  return Array", "  return 7; Array")
        .refuses("7, which is not of type list<int>")
        .complains("kata.js:1:");
    vetted("[pick(0, 500), pick(1, 9)]", "pick(0, 500)")
        .refuses("[int, int]")
        .complains("kata.js:8:");
    vetted("pick(1, 9)", "pick(9, 1)").refuses("low at most high").complains("kata.js:8:");
    vetted("[6, 1]", "[6]").refuses("[6] is not an array").complains("kata.js:6:");
    vetted("export const generate", "const generate").refuses("must export `generate`");
}

#[test]
fn a_manifest_that_is_wrong_or_too_new() {
    vetted("list<int>", "list<Share>").refuses("[records.Share]").complains("kata.toml:5:");
    vetted("function =", "fuction =").refuses("unknown field").complains("kata.toml:3:");
    vetted("\"share\"", "\"share out\"").refuses("not a valid name").complains("kata.toml:3:");
    vetted("format = 1", "format = 2\nnew = true").refuses("a newer bunkai");
    vetted("\"list<int>\"", "\"A\"\n[records.A]\na = \"A\"").refuses("holds itself");
}

#[cfg(unix)]
#[test]
fn a_learner_is_never_blamed_for_it() {
    let check = ["check", "mine", "--json", "--", "sh", "-c", "echo 1"];
    let report = with_change(&check, "  return Array", "  if (sweets > 5) oops();\n  return Array");
    let report = report.exits(2).json();
    assert_eq!(report["verdict"], "unusable");
    assert!(report["reason"].as_str().unwrap().contains("kata.js:3: the kata has a mistake"));
}

#[test]
fn an_author_is_told_of_faults_and_inputs_that_cannot_work() {
    vetted("sweets - (sweets % children)", "sweets").exits(1).prints("No input exposes the fault");
    let twin = "faults = { twin: { does: 'x', hints: ['y'], answer: (s, c) => reference(s - (s % c), c) },";
    vetted("faults = {", twin).exits(1).prints("from `twin`");
    let counting = "let calls = 0;\nexport const generate = (pick) => [calls++ + pick(0, 500)";
    vetted("export const generate = (pick) => [pick(0, 500)", counting)
        .exits(1)
        .prints("same picks");
}
