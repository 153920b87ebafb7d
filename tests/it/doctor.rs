//! `bunkai doctor` calls a language working only when it really is.

use std::fs;
use std::path::Path;

use serde_json::json;
use tempfile::TempDir;

use crate::support::{Ran, bunkai, command, repository, run};

/// Runs in an empty folder, which must stay empty.
fn doctor_with_path(path: &Path, args: &[&str]) -> Ran {
    let folder = TempDir::new().unwrap();
    let ran = run(command(["doctor"]).args(args).env("PATH", path).current_dir(&folder));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
    ran
}

/// A folder for the `PATH`, which holds only these shell scripts.
#[cfg(unix)]
fn tools(scripts: &[(&str, &str)]) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, script) in scripts {
        // A file that this process wrote may be held open by another test's child, and so not run.
        let write = r#"printf '#!/bin/sh\n%s\n' "$1" > "$0" && chmod +x "$0""#;
        let mut shell = std::process::Command::new("sh");
        run(shell.args(["-c", write, name, script]).current_dir(&folder)).exits(0);
    }
    folder
}

#[test]
fn with_no_tools_every_language_says_what_to_install() {
    let report = doctor_with_path(Path::new(""), &["--json"]).exits(1).json();
    let languages = report["languages"].as_array().unwrap();
    let folders = fs::read_dir(repository("languages")).unwrap().flatten();
    assert_eq!(languages.len(), folders.filter(|it| it.path().is_dir()).count());
    for language in languages {
        let works = [&language["works"], &language["tests"]["works"], &language["check"]["works"]];
        assert_eq!(works, [false; 3], "{language}");
        assert!(language["help"][0].as_str().unwrap().starts_with("install "), "{language}");
    }
    assert_eq!(report["git"]["works"], false);
}

#[test]
fn all_that_a_language_lacks_is_named_at_once_and_nothing_else() {
    let none = Path::new("");
    doctor_with_path(none, &["kotlin"]).prints("a JDK").prints("compiler").prints("Maven");
    assert!(!doctor_with_path(none, &["python"]).exits(1).stdout.contains("pytest"));
    doctor_with_path(none, &["python", "--framework", "pytest"]).prints("pip install pytest");
}

#[test]
fn an_unknown_name_is_refused_before_anything_is_tried() {
    bunkai(["doctor", "python", "cobol"]).refuses("`cobol`");
    bunkai(["doctor", "python", "--framework", "jest"]).refuses("choose unittest or pytest");
}

#[test]
#[cfg(unix)]
fn a_tool_that_is_only_a_stub_does_not_work() {
    for (stub, quoted) in [
        ("echo 'Python was not found; see the Store'; exit 49", "see the Store"),
        ("echo 'Python 3.13.0'", "should pass, and did not"),
    ] {
        let tools = tools(&[("python3", stub), ("git", "echo 'no developer tools'; exit 1")]);
        doctor_with_path(tools.path(), &["python"])
            .exits(1)
            .prints("Python does not work")
            .prints(quoted)
            .prints("python.org")
            .prints("git does not work");
    }
}

#[test]
#[cfg(unix)]
fn java_without_its_compiler_does_not_work() {
    let tools = tools(&[("java", "echo 'openjdk 21'")]);
    let report = doctor_with_path(tools.path(), &["java", "--json"]).exits(1).json();
    let reason = report["languages"][0]["check"]["reason"].as_str().unwrap();
    assert!(reason.contains("`javac`"), "{report}");
}

#[test]
#[ignore = "needs Python, Node.js and git"]
fn real_toolchains_work() {
    let report = bunkai(["doctor", "py", "js", "--json"]).exits(0).json();
    let works = json!({ "works": true, "reason": null });
    let python = json!({
        "language": "python", "framework": "unittest", "works": true,
        "tests": works, "check": works, "help": [],
    });
    assert_eq!([&report["languages"][0], &report["git"]], [&python, &works]);
}

#[test]
#[cfg(unix)]
#[ignore = "needs Ruby"]
fn one_working_language_is_enough_only_when_none_is_named() {
    let ruby = which::which("ruby").unwrap();
    let tools = tools(&[("ruby", &format!(r#"exec '{}' "$@""#, ruby.display()))]);
    doctor_with_path(tools.path(), &[]).exits(0).prints("You can practise in Ruby.");
    doctor_with_path(tools.path(), &["ruby", "go"]).exits(1).prints("Ruby works");
}

#[test]
#[cfg(unix)]
#[ignore = "needs Ruby"]
fn ruby_without_minitest_can_only_be_checked() {
    let ruby = which::which("ruby").unwrap();
    let no_gems = format!(r#"GEM_HOME=/none GEM_PATH=/none exec '{}' "$@""#, ruby.display());
    let tools = tools(&[("ruby", &no_gems)]);
    doctor_with_path(tools.path(), &["ruby"])
        .exits(1)
        .prints("Ruby can be checked, but not tested")
        .prints("gem install minitest");
}
