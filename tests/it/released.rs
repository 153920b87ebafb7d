//! What version 0.1.0 accepted and printed still holds. Flags and JSON fields may be added, but
//! none may be lost or changed.
//!
//! The files in `tests/fixtures/released` were recorded from that binary, one run a line.
//! Where that binary was wrong, as about the kind of a step, they hold the corrected value.

use std::fs;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use crate::support::{bunkai, repository};

/// Stands for a path at which there is nothing yet, in a recording's arguments and output.
const NEW_PATH: &str = "$NEW";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Recording {
    args: Vec<String>,
    exit: i32,
    stdout: Option<String>,
    json: Option<Value>,
    /// Fields that must be there, but whose values are prose or depend on the computer's speed.
    #[serde(default)]
    fields: Vec<String>,
}

#[derive(Deserialize)]
struct Interface {
    /// With its argument, if that may start with a hyphen and so would swallow an unknown flag.
    command: Vec<String>,
    flags: Vec<String>,
}

impl Recording {
    fn mentions(&self, text: &str) -> bool {
        self.args.iter().any(|argument| argument.contains(text))
    }

    /// How today's run of the same command falls short of this one.
    fn breaches(&self) -> Vec<String> {
        let folder = tempfile::tempdir().unwrap();
        let new_path = folder.path().join("new").display().to_string();
        let mut ran = bunkai(self.args.iter().map(|it| it.replace(NEW_PATH, &new_path)));
        ran.stdout = ran.stdout.replace(&new_path, NEW_PATH);

        let mut found = Vec::new();
        if ran.code != Some(self.exit) {
            found.push(format!("exit {} became {:?}: {}", self.exit, ran.code, ran.stderr));
        }
        if let Some(stdout) = self.stdout.as_ref().filter(|&stdout| *stdout != ran.stdout) {
            found.push(format!("the text\n{stdout}became\n{}", ran.stdout));
        }
        if let Some(released) = &self.json {
            let today = serde_json::from_str(&ran.stdout).unwrap_or_default();
            found.extend(changes("", released, &today));
            let lost = self.fields.iter().filter(|field| !has_field(&today, field));
            found.extend(lost.map(|field| format!(".{field} is lost")));
        }
        found.iter().map(|breach| format!("bunkai {}: {breach}", self.args.join(" "))).collect()
    }
}

/// Every difference but a field that is new.
fn changes(path: &str, released: &Value, today: &Value) -> Vec<String> {
    match (released, today) {
        (Value::Object(released), Value::Object(today)) => {
            let in_field = |(name, released)| match today.get(name) {
                Some(today) => changes(&format!("{path}.{name}"), released, today),
                None => vec![format!("{path}.{name} is lost")],
            };
            released.iter().flat_map(in_field).collect()
        }
        (Value::Array(released), Value::Array(today)) if released.len() == today.len() => {
            let pairs = released.iter().zip(today).enumerate();
            pairs.flat_map(|(at, (old, new))| changes(&format!("{path}[{at}]"), old, new)).collect()
        }
        _ if released == today => Vec::new(),
        _ => vec![format!("{path} was {released}, and is {today}")],
    }
}

/// `path` is names with dots between them. It leads into each item of a list on the way.
fn has_field(value: &Value, path: &str) -> bool {
    match (value, path.split_once('.')) {
        (Value::Array(items), _) => items.iter().all(|item| has_field(item, path)),
        (_, Some((name, rest))) => value.get(name).is_some_and(|inner| has_field(inner, rest)),
        (_, None) => value.get(path).is_some(),
    }
}

fn recorded<T: DeserializeOwned>(name: &str) -> Vec<T> {
    let text = fs::read_to_string(repository(&format!("tests/fixtures/released/{name}.jsonl")));
    text.unwrap().lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[track_caller]
fn replay(name: &str, is_chosen: impl Fn(&Recording) -> bool) {
    let chosen: Vec<Recording> = recorded(name).into_iter().filter(is_chosen).collect();
    assert!(!chosen.is_empty());
    let breaches: Vec<String> = chosen.iter().flat_map(Recording::breaches).collect();
    assert!(breaches.is_empty(), "{}", breaches.join("\n"));
}

#[test]
fn diamond_potter_and_grid() {
    replay("solvers", |_| true);
}

#[test]
fn cases_and_audits() {
    replay("cases", |run| !run.mentions("../shared"));
}

#[test]
#[ignore = "needs ../shared"]
fn audits_of_exercisms_cases() {
    replay("cases", |run| run.mentions("../shared"));
}

#[test]
fn logs_reviews_and_bundles() {
    replay("records", |run| !run.mentions("--git"));
}

#[test]
#[ignore = "needs git"]
fn exports_to_git() {
    replay("records", |run| run.mentions("--git"));
}

#[test]
#[ignore = "needs python"]
fn checks_of_python() {
    replay("checks", |run| run.mentions(".py"));
}

#[test]
#[ignore = "needs node, ruby, a JDK, go and sh"]
fn checks_of_other_languages() {
    replay("checks", |run| !run.mentions(".py"));
}

#[test]
fn every_flag_is_still_known() {
    for Interface { command, flags } in recorded("flags") {
        let knows = |flag: &str| {
            // Asking for help keeps the command from running, even if the flag takes the first
            // `--help` as its value.
            let ran = bunkai(command.iter().map(String::as_str).chain([flag, "--help", "--help"]));
            let has_value = flag.contains('=');
            ran.code == Some(0) || !(has_value || ran.stderr.contains("unexpected argument"))
        };
        assert!(!knows("--never-released"), "{command:?} takes any flag");
        let lost: Vec<_> = flags.iter().filter(|flag| !knows(flag)).collect();
        assert!(lost.is_empty(), "{command:?} has lost {lost:?}");
    }
}

#[test]
fn a_new_field_is_allowed_and_a_lost_or_changed_one_is_not() {
    let released = json!({ "sets": [{ "times": 1 }] });
    let changes_in = |today| changes("", &released, &today);
    assert!(changes_in(json!({ "sets": [{ "times": 1, "new": 2 }] })).is_empty());
    assert_eq!(changes_in(json!({ "sets": [{}] })), [".sets[0].times is lost"]);
    assert_eq!(changes_in(json!({ "sets": [{ "times": 2 }] })), [".sets[0].times was 1, and is 2"]);
    assert_eq!(changes_in(json!({ "sets": [] })).len(), 1);
    assert!(has_field(&released, "sets.times") && !has_field(&released, "sets.price"));
}
