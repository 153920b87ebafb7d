//! A record as one file: a line of JSON for its header, for each body and for each step.
//!
//! Lines stand alone, so a bundle that was cut short or garbled on its way loses only those lines.

use std::collections::{BTreeMap, HashMap, HashSet};

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde::{Deserialize, Serialize};

use super::format::{self, FormatError, Settings, StoredStep};
use super::{Judgement, Record, Revert, Step};
use crate::judge::Behaviour;
use crate::record::snapshot::{Body, Hash};
use crate::words::count;

pub const MAX_BUNDLE_BYTES: u64 = 256 << 20;

#[derive(Serialize, Deserialize)]
struct Header {
    /// The name of the person or pair.
    bundle: String,
    steps: usize,
    #[serde(flatten)]
    settings: Settings,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum BundleLine {
    Text(String),
    Base64(String),
    Step(Box<BundledStep>),
}

#[derive(Serialize, Deserialize)]
struct BundledStep {
    number: u32,
    #[serde(flatten)]
    stored: StoredStep,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    verdict: Option<Judgement>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    behaviour: Option<Behaviour>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    audit: Option<super::Thoroughness>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    reverted_to: Option<u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    kept_tests: Option<bool>,
}

pub fn write(record: &Record) -> serde_json::Result<String> {
    let header = Header {
        bundle: record.name.clone(),
        steps: record.steps.len(),
        settings: record.settings.clone(),
    };
    let mut lines = vec![serde_json::to_string(&header)?];
    let mut written = HashSet::new();
    for step in &record.steps {
        for body in step.snapshot.bodies().filter(|body| written.insert(body.hash())) {
            lines.push(serde_json::to_string(&BundleLine::of_body(body))?);
        }
        lines.push(serde_json::to_string(&BundleLine::of_step(step))?);
    }
    Ok(lines.join("\n") + "\n")
}

pub fn parse(text: &str) -> Result<Record, FormatError> {
    let mut lines = (1_usize..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty());
    let header: Header = format::parse_versioned(lines.next().map_or("", |(_, line)| line))?;
    let mut contents = BundleContents::default();
    let mut damage = Vec::new();
    for (number, line) in lines {
        if let Err(cause) = format::parse(line).and_then(|entry| contents.add(entry)) {
            damage.push(format!("line {number} is damaged and was skipped: {cause}"));
        }
    }
    if contents.steps.len() < header.steps {
        let whole = count(header.steps, "step");
        damage.push(format!("the bundle holds only {} of its {whole}", contents.steps.len()));
    }
    Ok(Record::new(header.bundle, header.settings, contents.steps.into_values().collect(), damage))
}

impl BundleLine {
    fn of_body(body: &Body) -> Self {
        match str::from_utf8(body.bytes()) {
            Ok(text) => Self::Text(text.to_owned()),
            Err(_) => Self::Base64(BASE64_STANDARD.encode(body.bytes())),
        }
    }

    fn of_step(step: &Step) -> Self {
        Self::Step(Box::new(BundledStep {
            number: step.number,
            stored: StoredStep::of(step),
            verdict: step.verdict.clone(),
            behaviour: step.behaviour.clone(),
            audit: step.audit.clone(),
            reverted_to: step.reverted_to(),
            kept_tests: step.revert.and_then(|it| it.kept_tests),
        }))
    }
}

#[derive(Default)]
struct BundleContents {
    bodies: HashMap<Hash, Body>,
    steps: BTreeMap<u32, Step>,
}

impl BundleContents {
    fn add(&mut self, entry: BundleLine) -> Result<(), FormatError> {
        match entry {
            BundleLine::Text(text) => self.add_body(Body::new(text)),
            BundleLine::Base64(code) => {
                let bytes = BASE64_STANDARD.decode(code);
                self.add_body(Body::new(
                    bytes.map_err(|error| FormatError::Damaged(error.to_string()))?,
                ));
            }
            BundleLine::Step(step) => self.add_step(*step)?,
        }
        Ok(())
    }

    fn add_body(&mut self, body: Body) {
        self.bodies.insert(body.hash().clone(), body);
    }

    fn add_step(&mut self, bundled: BundledStep) -> Result<(), FormatError> {
        let BundledStep { number, stored, verdict, behaviour, audit, reverted_to, kept_tests } =
            bundled;
        if number == 0 || self.steps.contains_key(&number) {
            return Err(FormatError::Damaged(format!("there cannot be a step {number} here")));
        }
        let step = stored.into_step(number, |hash| self.bodies.get(hash).cloned());
        let revert = reverted_to.map(|to| Revert { to, kept_tests });
        self.steps.insert(number, Step { verdict, behaviour, audit, revert, ..step });
        Ok(())
    }
}
