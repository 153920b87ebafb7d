//! Makes up a bundle, without running any tests.

use serde_json::{Value, json};
use sha2::{Digest, Sha256};

/// A step: its light, and the path and text of each file.
pub type Step<'a> = (&'a str, Vec<(&'a str, String)>);

/// A bundle whose steps are ten seconds apart.
pub fn bundle(name: &str, steps: &[Step]) -> String {
    let time = |step: usize| jiff::Timestamp::from_second(10 * step as i64).unwrap();
    let header = json!({"format": 1, "bundle": name, "steps": steps.len(), "started": time(0)});
    let mut lines = vec![header];
    for (number, (light, files)) in (1..).zip(steps) {
        lines.extend(files.iter().map(|(_, text)| json!({ "text": text })));
        let file = |text| json!({"sha256": hash(text), "mode": 0o644});
        let files: Value = files.iter().map(|(path, text)| (*path, file(text))).collect();
        let output = format!("the output of step {number}\n").repeat(20);
        let run = json!({"light": light, "summary": "", "millis": 100, "output": output});
        let step = json!({"number": number, "time": time(number), "run": run, "files": files});
        lines.push(json!({ "step": step }));
    }
    lines.iter().map(|line| format!("{line}\n")).collect()
}

pub fn hash(text: &str) -> String {
    Sha256::digest(text).iter().map(|byte| format!("{byte:02x}")).collect()
}
