//! Follows a page as a reader would, in a new folder that has a copy of `docs/samples`.
//!
//! - In a `console` block, each `$ ` line is run, and must print the lines under it. A line of
//!   `...` stands for any lines.
//! - A block whose label ends in `write=FILE` is saved. With `append=FILE` it is added to the file's
//!   end, and with `replace=FILE` it replaces the line that assigns to the same name.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Stdio};

use regex::Regex;
use serde_json::Value;
use tempfile::TempDir;

use super::blocks;
use crate::support::{command, repository, run};

pub fn replay(page: &str) {
    let home = TempDir::new().unwrap();
    let samples = home.path().join("docs/samples");
    snapbox::dir::copy_template(repository("docs/samples"), samples).unwrap();
    let mut reader = Reader { folder: home.path().to_owned(), room: None };
    let mut commands = 0;
    for (label, text) in blocks(&fs::read_to_string(repository(page)).unwrap()) {
        if let Some((how, file)) = label.split_once(' ').and_then(|(_, it)| it.split_once('=')) {
            edit(&reader.folder.join(file), how, text);
        } else if label == "console" {
            for example in format!("\n{text}").split("\n$ ").skip(1) {
                let (line, shown) = example.split_once('\n').unwrap_or((example, ""));
                let printed = reader.enter(line);
                assert!(is_as_shown(&printed, shown), "in {page}, `{line}` printed:\n{printed}");
                commands += 1;
            }
        }
    }
    assert!(commands > 0, "{page} has no example");
}

fn edit(file: &Path, how: &str, text: &str) {
    let old = fs::read_to_string(file).unwrap();
    let assigns_the_same = |line: &&str| line.split('=').next() == text.split('=').next();
    let new = match how {
        "write" => format!("{text}\n"),
        "append" => format!("{old}\n{text}\n"),
        "replace" => old.replace(old.lines().find(assigns_the_same).unwrap(), text),
        _ => panic!("cannot {how} a file"),
    };
    fs::write(file, new).unwrap();
}

struct Reader {
    folder: PathBuf,
    room: Option<Room>,
}

impl Reader {
    /// What the command prints to standard output.
    fn enter(&mut self, line: &str) -> String {
        let line = line.replace("LINK", self.room.as_ref().map_or("", |room| &room.link));
        let words = shlex::split(&line).unwrap();
        match Vec::from_iter(words.iter().map(String::as_str)).as_slice() {
            ["cd", folder] => self.folder.push(folder),
            ["bunkai", args @ ..] if args.starts_with(&["room"]) => {
                self.room = Some(Room::open(args, &self.folder));
            }
            ["bunkai", args @ ..] => {
                let (keys, mut keyboard) = std::io::pipe().unwrap();
                // This ends `watch` after its first run, and no other command reads it.
                writeln!(keyboard, "q").unwrap();
                let ran = run(command(args).current_dir(&self.folder).stdin(keys));
                assert!(matches!(ran.code, Some(0 | 1)), "`{line}` failed: {}", ran.stderr);
                return ran.stdout;
            }
            _ => panic!("cannot replay `{line}`"),
        }
        String::new()
    }
}

/// It stays open while the page goes on, and `LINK` in a later command stands for its link.
struct Room {
    server: Child,
    link: String,
}

impl Room {
    fn open(args: &[&str], folder: &Path) -> Self {
        let mut room = command([args, &["--listen", "127.0.0.1:0", "--json"]].concat());
        room.current_dir(folder).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut server = room.spawn().unwrap();
        let line = BufReader::new(server.stdout.as_mut().unwrap()).lines().next();
        let links: Value = serde_json::from_str(&line.unwrap().unwrap()).unwrap();
        Self { server, link: links["join"].as_str().unwrap().to_owned() }
    }
}

impl Drop for Room {
    fn drop(&mut self) {
        self.server.kill().and_then(|()| self.server.wait()).ok();
    }
}

/// Times differ between runs, and so do the cases that a busy computer has time for.
fn is_as_shown(printed: &str, shown: &str) -> bool {
    let unsteady = Regex::new(r"\d+:\d\d|\d+\.\d s|[\d,]{3,} (cases|baskets|years)").unwrap();
    let spaces = Regex::new(" +").unwrap();
    let steady = |text: &str| {
        let text = unsteady.replace_all(text.trim_end(), "N");
        String::from_iter(spaces.replace_all(&text, " ").lines().map(|line| format!("{line}\n")))
    };
    let pattern = |line: &str| match line {
        "..." => "(.*\n)*".to_owned(),
        _ => regex::escape(line) + "\n",
    };
    let pattern = String::from_iter(steady(shown).lines().map(pattern));
    Regex::new(&format!("^{pattern}$")).unwrap().is_match(&steady(printed))
}

#[test]
fn only_times_and_lines_that_are_left_out_may_differ() {
    let printed = "Ran 1 test\n\ngreen  step 2, 10.3 s\n";
    assert!(is_as_shown(printed, "...\ngreen  step 2, 0.1 s"));
    for shown in ["", "green  step 2, 0.1 s", "...\ngreen  step 3, 0.1 s", "Ran 1 test"] {
        assert!(!is_as_shown(printed, shown), "{shown}");
    }
}
