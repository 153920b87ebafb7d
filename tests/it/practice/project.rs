//! A practice folder to try things in, and a reader of its record that shares no code with bunkai.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

use crate::support::{self, Ran};

pub type Files = BTreeMap<String, String>;

pub struct Project {
    root: TempDir,
}

impl Project {
    /// A folder with no record.
    pub fn empty() -> Self {
        let project = Self { root: tempfile::tempdir().unwrap() };
        fs::create_dir(project.path("")).unwrap();
        project
    }

    /// Its tests pass when `code.txt` starts with `ok`.
    pub fn new() -> Self {
        Self::tested_by("grep -q ^ok code.txt")
    }

    pub fn tested_by(script: &str) -> Self {
        let project = Self::empty();
        project.write("code.txt", "ok\n");
        project.run(&["start", "--here", "--", "sh", "-c", script]).exits(0);
        project
    }

    /// A path in the practice folder. `../` leads to a place that is also the test's own.
    pub fn path(&self, path: &str) -> PathBuf {
        self.root.path().join("kata").join(path)
    }

    pub fn write(&self, path: &str, contents: impl AsRef<[u8]>) {
        let path = self.path(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }

    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(self.path(path)).unwrap_or_else(|error| panic!("{path}: {error}"))
    }

    pub fn has(&self, path: &str) -> bool {
        self.path(path).symlink_metadata().is_ok()
    }

    pub fn command(&self, args: &[&str]) -> Command {
        let mut command = support::command(args);
        command.current_dir(self.path(""));
        command
    }

    pub fn run(&self, args: &[&str]) -> Ran {
        support::run(&mut self.command(args))
    }

    /// Saves `code` and records a step.
    pub fn step(&self, code: &str) -> Value {
        self.write("code.txt", code);
        self.run(&["test", "--json"]).json()
    }

    pub fn log(&self) -> Value {
        self.run(&["log", "--json"]).exits(0).json()
    }

    /// One field of every step in the log.
    pub fn logged(&self, field: &str) -> Value {
        column(&self.log()["steps"], field)
    }

    pub fn step_count(&self) -> u64 {
        (1..).take_while(|&step| self.has(&step_file(step))).count() as u64
    }

    pub fn stored(&self, step: u64) -> Value {
        serde_json::from_str(&self.read(&step_file(step))).unwrap()
    }

    /// The files of a step, found as `docs/record-format.md` says.
    pub fn recorded(&self, step: u64) -> Files {
        let stored = self.stored(step);
        let files = stored["files"].as_object().unwrap().iter();
        files.map(|(path, file)| (path.clone(), self.read(&body_file(file)))).collect()
    }

    /// The files that are there now.
    pub fn files(&self) -> Files {
        files_below(&self.path(""))
    }
}

pub fn step_file(step: u64) -> String {
    format!(".bunkai/steps/{step:06}.json")
}

pub fn body_file(file: &Value) -> String {
    format!(".bunkai/bodies/{}", file["sha256"].as_str().unwrap())
}

pub fn column(rows: &Value, field: &str) -> Value {
    rows.as_array().unwrap().iter().map(|row| row[field].clone()).collect()
}

pub fn files_below(folder: &Path) -> Files {
    let mut files = Files::new();
    for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let name = entry.file_name().into_string().unwrap();
        if entry.path().is_file() {
            files.insert(name, fs::read_to_string(entry.path()).unwrap());
        } else if name != ".bunkai" && name != ".git" {
            let inner = files_below(&entry.path()).into_iter();
            files.extend(inner.map(|(path, text)| (format!("{name}/{path}"), text)));
        }
    }
    files
}

pub fn signal(name: &str, pid: u32) {
    support::run(Command::new("sh").args(["-c", &format!("kill -{name} {pid}")])).exits(0);
}
