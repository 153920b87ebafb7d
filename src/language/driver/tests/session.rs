//! A driver, spoken to as the judge would.

use std::path::Path;
use std::time::Duration;

use serde_json::{Value, json};

use crate::language::driver::Driver;
use crate::system::process::{Conversation, Reply};

const MARK: &str = "\x1ebunkai ";
const PATIENCE: Duration = Duration::from_secs(60);

pub struct Session {
    pub listing: Value,
    /// What the solution printed during the last request.
    pub printed: String,
    conversation: Conversation,
    _driver: Driver,
}

impl Session {
    pub fn with(language: &str, file: &str) -> Self {
        let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/drivers");
        let project = fixtures.join(language);
        let driver = Driver::prepare_in(&project.join(file), Some(&project)).unwrap();
        let conversation = driver.server().unwrap().converse(1 << 22).unwrap();
        let (listing, printed) = Default::default();
        let mut session = Self { listing, printed, conversation, _driver: driver };
        session.listing = session.reply();
        session
    }

    /// Names are given in snake case, and are sent as the solution spells them.
    pub fn ask(&mut self, mut steps: Value) -> Value {
        let entry = steps[0][0].as_str().unwrap();
        steps[0][0] = self.entry(entry).map_or(entry.into(), |found| found["name"].clone());
        self.conversation.say(&steps.to_string());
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
        while let Reply::Line(line) = self.conversation.listen(PATIENCE) {
            match line.strip_prefix(MARK) {
                Some(reply) => return serde_json::from_str(reply).unwrap(),
                None => self.printed += &line,
            }
        }
        panic!("the driver ended after {:?}", self.printed)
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
