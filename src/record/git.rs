//! A record as a new git repository, one commit a step.

use std::collections::HashMap;
use std::fs;
use std::io;
use std::path::Path;
use std::time::Duration;

use super::snapshot::{Body, Hash};
use super::stride::Stride;
use super::{Record, Step};
use crate::problem::Problem;
use crate::system::files::absolute;
use crate::system::process::{Ending, Limits, Program};

const LIMITS: Limits = Limits { time: Duration::from_secs(600), output: 4096 };
const BRANCH: &str = "refs/heads/main";

/// `folder` must be new or empty, and is so again if the export fails.
pub fn export(record: &Record, folder: &Path) -> Result<(), Problem> {
    let mut paths = record.steps.iter().flat_map(|step| step.snapshot.files.keys());
    if let Some(path) = paths.find(|path| !path.is_allowed_here()) {
        return Err(Problem::new(format!("Windows does not allow the name {path}"))
            .help("`--bundle` keeps every name; make the repository from that on Linux or macOS"));
    }
    let was_there = claim(folder)?;
    let exported = fill(record, folder);
    if exported.is_err() {
        let _ = if was_there {
            fs::remove_dir_all(folder.join(".git"))
        } else {
            fs::remove_dir_all(folder)
        };
    }
    exported
}

/// Says whether the folder was there before.
fn claim(folder: &Path) -> Result<bool, Problem> {
    match fs::read_dir(folder).map(|mut entries| entries.next().is_none()) {
        Ok(true) => Ok(true),
        Ok(false) => Err(Problem::new(format!("{} is not empty", folder.display()))
            .help("name a new folder: bunkai never adds to a repository of yours")),
        Err(error) if error.kind() == io::ErrorKind::NotFound => {
            fs::create_dir_all(folder).map_err(|error| Problem::io("create", folder, &error))?;
            Ok(false)
        }
        Err(error) => Err(Problem::io("use", folder, &error)),
    }
}

fn fill(record: &Record, folder: &Path) -> Result<(), Problem> {
    git(folder, &["init", "--quiet", "--template="], Vec::new())?;
    git(folder, &["symbolic-ref", "HEAD", BRANCH], Vec::new())?;
    git(folder, &["fast-import", "--quiet"], stream(record))?;
    git(folder, &["reset", "--quiet", "--hard"], Vec::new())
}

fn git(folder: &Path, args: &[&str], input: Vec<u8>) -> Result<(), Problem> {
    let folder = absolute(folder)?;
    // Inside a git hook, these would point at the learner's own repository.
    let program = Program::new("git")
        .env("GIT_DIR", folder.join(".git"))
        .env("GIT_INDEX_FILE", folder.join(".git/index"))
        .env("GIT_OBJECT_DIRECTORY", folder.join(".git/objects"));
    let work_tree = if args.contains(&"init") { None } else { Some("--work-tree=.") };
    let finished = program.args(work_tree).args(args).in_folder(&folder).run(input, LIMITS)?;
    if finished.ending == Ending::Exited(0) {
        return Ok(());
    }
    Err(Problem::new(format!("`git {}` failed: {}", args.join(" "), finished.stderr.text().trim())))
}

/// The input of `git fast-import`.
fn stream(record: &Record) -> Vec<u8> {
    let mut stream = Stream::default();
    for (step, stride) in record.steps.iter().zip(record.strides()) {
        stream.commit(step, &message(step, &stride), &record.name);
    }
    stream.bytes
}

#[derive(Default)]
struct Stream<'a> {
    bytes: Vec<u8>,
    marks: HashMap<&'a Hash, usize>,
}

impl<'a> Stream<'a> {
    fn commit(&mut self, step: &'a Step, message: &str, name: &str) {
        let files = &step.snapshot.files;
        let marks: Vec<usize> = files.values().map(|file| self.mark(&file.body)).collect();
        let driver = step.run.as_ref().and_then(|run| run.driver.as_deref());
        let author =
            driver.unwrap_or(name).replace(|c: char| c.is_control() || "<>".contains(c), " ");
        self.line(&format!("commit {BRANCH}"));
        self.line(&format!(
            "committer {} <> {} +0000",
            author.trim(),
            step.time.as_second().max(0)
        ));
        self.data(message.as_bytes());
        self.line("deleteall");
        for ((path, file), mark) in files.iter().zip(marks) {
            let mode = if file.mode & 0o100 == 0 { "100644" } else { "100755" };
            self.line(&format!("M {mode} :{mark} \"{}\"", path.as_str().replace('"', "\\\"")));
        }
    }

    /// The number that stands for `body`, which is sent the first time that it is asked for.
    fn mark(&mut self, body: &'a Body) -> usize {
        if let Some(&mark) = self.marks.get(body.hash()) {
            return mark;
        }
        let mark = self.marks.len() + 1;
        self.marks.insert(body.hash(), mark);
        self.line(&format!("blob\nmark :{mark}"));
        self.data(body.bytes());
        mark
    }

    fn data(&mut self, data: &[u8]) {
        self.line(&format!("data {}", data.len()));
        self.bytes.extend(data);
        self.line("");
    }

    fn line(&mut self, line: &str) {
        self.bytes.extend(line.bytes().chain([b'\n']));
    }
}

fn message(step: &Step, stride: &Stride) -> String {
    let mut remarks = step.note.clone().into_iter().chain(stride.description.clone());
    let subject = remarks.next().map(|it| format!(": {it}")).unwrap_or_default();
    let mut paragraphs = vec![format!("Step {}, {}{subject}", step.number, step.word())];
    paragraphs.extend(remarks);
    paragraphs.extend(step.run.as_ref().map(|run| run.summary.clone()));
    paragraphs
        .extend(step.verdict.as_ref().map(|it| format!("Check: {}. {}", it.words(), it.summary)));
    paragraphs.extend(step.reverted_to().map(|to| format!("Then reverted to step {to}.")));
    paragraphs.join("\n\n").replace(|c: char| c.is_control() && c != '\n', " ") + "\n"
}
