//! A driver, started as its `driver.toml` says and spoken to as the judge would.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{repository, run};

const MARK: &str = "\x1ebunkai ";

pub struct Session {
    pub listing: Value,
    /// What the solution printed during the last request.
    pub printed: String,
    driver: Child,
    replies: BufReader<ChildStdout>,
    _workshop: TempDir,
}

impl Session {
    pub fn with(language: &str, file: &str) -> Self {
        let file = repository("tests/fixtures/drivers").join(language).join(file);
        let (sources, workshop) =
            (repository(&format!("languages/{language}/driver")), TempDir::new().unwrap());
        fs::copy(&file, workshop.path().join("source.txt")).unwrap();
        if language == "java" {
            compile(&[&sources, file.parent().unwrap()], workshop.path());
        }
        let manifest = fs::read_to_string(sources.join("driver.toml")).unwrap();
        let manifest: Value = toml::from_str(&manifest).unwrap();
        let mut words = manifest["serve"].as_array().unwrap().iter().map(|word| {
            (word.as_str().unwrap().replace("{classpath}", "classes"))
                .replace("{driver}", sources.to_str().unwrap())
                .replace("{file}", file.to_str().unwrap())
        });
        let environment = manifest["environment"].as_object().into_iter().flatten();
        let mut driver = Command::new(words.next().unwrap().replace("python", "python3"))
            .args(words)
            .envs(environment.map(|(name, value)| (name, value.as_str().unwrap())))
            .current_dir(&workshop)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let replies = BufReader::new(driver.stdout.take().unwrap());
        let (listing, printed) = Default::default();
        let mut session = Self { listing, printed, driver, replies, _workshop: workshop };
        session.listing = session.reply();
        session
    }

    /// Names are given in snake case, and are sent as the solution spells them.
    pub fn ask(&mut self, mut steps: Value) -> Value {
        let entry = steps[0][0].as_str().unwrap();
        steps[0][0] = self.entry(entry).map_or(entry.into(), |found| found["name"].clone());
        writeln!(self.driver.stdin.as_ref().unwrap(), "{steps}").unwrap();
        self.reply()
    }

    #[track_caller]
    pub fn value(&mut self, steps: Value) -> Value {
        let reply = self.ask(steps);
        reply.get("value").unwrap_or_else(|| panic!("{reply}")).clone()
    }

    #[track_caller]
    pub fn call(&mut self, function: &str, arguments: Value) -> Value {
        self.value(json!([[function, arguments]]))
    }

    pub fn failure(&mut self, function: &str, arguments: Value) -> Value {
        self.ask(json!([[function, arguments]]))["kind"].take()
    }

    pub fn entry(&self, name: &str) -> Option<&Value> {
        let mut entries = self.listing["entries"].as_array().unwrap().iter();
        entries.find(|entry| is_named(&entry["name"], name))
    }

    pub fn constant(&self, name: &str) -> Value {
        let mut constants = self.listing["constants"].as_array().unwrap().iter();
        json!({ "constant": constants.find(|it| is_named(it, name)).unwrap() })
    }

    fn reply(&mut self) -> Value {
        self.printed.clear();
        for line in (&mut self.replies).lines().map(Result::unwrap) {
            match line.strip_prefix(MARK) {
                Some(reply) => return serde_json::from_str(reply).unwrap(),
                None => self.printed += &line,
            }
        }
        panic!("the driver ended after {:?}", self.printed)
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        drop((self.driver.kill(), self.driver.wait()));
    }
}

/// A name in lower case and without underscores, which is how the judge matches fields.
pub fn bare(name: &str) -> String {
    name.replace('_', "").to_lowercase()
}

fn is_named(listed: &Value, name: &str) -> bool {
    let own_name = listed.as_str().unwrap().rsplit(['.', ':']).next().unwrap();
    own_name.starts_with(&name[..1]) && bare(own_name) == bare(name)
}

fn compile(folders: &[&Path], workshop: &Path) {
    let files = folders.iter().flat_map(|it| fs::read_dir(it).unwrap()).flatten();
    let sources = files.map(|it| it.path()).filter(|it| it.extension().unwrap() == "java");
    let mut javac = Command::new("javac");
    run(javac.args(["-parameters", "-d", "classes"]).args(sources).current_dir(workshop)).exits(0);
}
