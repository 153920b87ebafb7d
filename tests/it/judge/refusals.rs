//! What cannot be checked says why, and what to try.

use super::{check, fixture, judged};
use crate::support::{Ran, bunkai, command, run};

fn check_text(name: &str, text: impl AsRef<[u8]>) -> Ran {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join(name);
    std::fs::write(&file, text).unwrap();
    bunkai(["check", "diamond", file.to_str().unwrap()])
}

#[test]
fn a_file_that_is_not_there_or_in_no_known_language() {
    check("potter", "nothing.py", &[]).refuses("cannot read");
    check("potter", "commands/potter.sh", &[]).refuses("after `--`");
    check("grid", "python/exercism.py", &[]).refuses("checked as a command");
    bunkai(["check", "potter", "--", "no-such-command"]).refuses("cannot start `no-such-command`");
}

#[test]
fn a_flag_of_another_kata_or_a_bad_value() {
    check("diamond", "python/exercism.py", &["--unit", "cents"]).refuses("--unit is for potter");
    check("potter", "python/exercism.py", &["--titles", "1,2"]).refuses("five different titles");
    check("potter", "python/exercism.py", &["--timeout", "0"]).refuses("--timeout");
}

#[test]
fn a_missing_toolchain_says_what_to_install() {
    let mut without_tools = command(["check", "potter", &fixture("ruby/exercism.rb")]);
    run(without_tools.env("PATH", "")).refuses("install Ruby");
}

#[test]
fn the_compilers_complaint_is_passed_on() {
    check_text("lib.rs", "pub fn get_diamond(c: char) -> Vec<String> { c }")
        .refuses("lib.rs cannot be built")
        .complains("mismatched types");
}

#[test]
#[ignore = "needs python, node and ruby"]
fn a_syntax_error_is_unusable() {
    for name in ["a.py", "a.js", "a.rb"] {
        check_text(name, "def (").refuses("cannot be loaded");
    }
}

#[test]
#[ignore = "needs python"]
fn what_cannot_be_reached_is_never_called_wrong() {
    let missing = judged("unusable", "potter", "python/needs_a_library.py", &[]);
    assert!(missing["reason"].as_str().unwrap().contains("No module named 'no_such_library'"));
    check("potter", "python/only_parts.py", &[]).refuses("--call");
    check("potter", "python/exercism.py", &["--call", "prize"]).refuses("`total`");
}

#[test]
#[ignore = "needs python, node and ruby"]
fn a_file_saved_on_windows_is_read_like_any_other() {
    let sources = [
        ("a.py", "# Zoë\r\ndef rows(letter):\r\n    return ['A']\r\n"),
        ("a.js", "// Zoë\r\nexport const rows = (letter) => ['A'];\r\n"),
        ("a.rb", "# Zoë\r\ndef make_diamond(_)\r\n'A'\r\nend\r\n"),
    ];
    for (name, text) in sources {
        let marked = format!("\u{feff}{text}");
        let wide: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let western: Vec<u8> = text.chars().map(|character| character as u8).collect();
        for bytes in [marked.into_bytes(), wide, western] {
            check_text(name, bytes).exits(1).prints("For the letter B");
        }
    }
}
