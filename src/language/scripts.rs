//! Looks into the scripts behind a test command, for a runner that should have summed up.
//!
//! Python's `os._exit` and Ruby's `exit!` end a run before its runner has printed anything.

use std::fs;
use std::path::Path;

use super::Language;

/// As in `./check`, which runs `ruby a_test.rb`, which requires Minitest.
const DEPTH: usize = 2;
const LONGEST_SCRIPT: u64 = 64 << 10;

/// Whether `command`, or a file in `folder` that it names, plainly starts a language's runner.
pub fn start_a_runner(command: &str, folder: &Path) -> bool {
    let mut lines = vec![command.to_owned()];
    for _ in 0..DEPTH {
        let words = lines.iter().flat_map(|line| line.split([' ', '"', '\'']));
        let texts = Vec::from_iter(words.filter_map(|word| read(&folder.join(word))));
        lines = texts.iter().flat_map(|it| it.lines()).filter(is_heard).map(String::from).collect();
        let mut signs = Language::all().iter().flat_map(|language| &language.tests.started_by);
        if signs.any(|sign| lines.iter().any(|line| line.contains(sign))) {
            return true;
        }
    }
    false
}

/// An indented line may be a branch that was not taken, and a runner may be told to keep quiet.
fn is_heard(line: &&str) -> bool {
    let is_a_main = line.trim_start().starts_with("unittest.main");
    let is_doubtful = line.starts_with([' ', '\t', '#']) || line.contains(['>', '|', '`']);
    let is_quiet = ["$(", " -q", " -f", "--format", "install"].iter().any(|it| line.contains(it));
    is_a_main || !is_doubtful && !is_quiet
}

fn read(file: &Path) -> Option<String> {
    let is_small = file.metadata().is_ok_and(|it| it.is_file() && it.len() <= LONGEST_SCRIPT);
    is_small.then(|| fs::read_to_string(file).ok())?
}
