//! The Python side: a virtual environment under `target`, and the scripts beside this file.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use bunkai::potter::Money;
use serde_json::{Value, json};

use crate::baskets::{Case, Timed};

/// The name of each peer in the report, and for `peer.py`.
pub const PEERS: [(&str, &str); 2] = [("HiGHS", "highs"), ("CP-SAT", "cp-sat")];

pub struct Python {
    interpreter: PathBuf,
}

pub fn repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

impl Python {
    /// Installs the peers from PyPI, unless an earlier run has.
    pub fn with_peers() -> Self {
        let home = repository("target/potter-peers");
        let interpreter =
            home.join(if cfg!(windows) { "Scripts/python.exe" } else { "bin/python" });
        if !interpreter.exists() {
            output(Command::new("python3").args(["-m", "venv"]).arg(&home));
        }
        let install = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check", "-r"];
        let requirements = repository("benches/potter/requirements.txt");
        output(Command::new(&interpreter).args(install).arg(requirements));
        Self { interpreter }
    }

    /// Runs `script` with `input` on its standard input, and gives what it printed.
    pub fn run(&self, script: &str, args: &[&str], input: &str) -> String {
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(&file, input).unwrap();
        let mut command = Command::new(&self.interpreter);
        command.arg(repository("benches/potter").join(script)).args(args);
        output(command.stdin(file.reopen().unwrap()))
    }

    pub fn solve(&self, peer: &str, cases: &[Case]) -> Vec<Timed> {
        let line = |case: &Case| {
            let Case { prices, discounts, counts } = case;
            format!("{}\n", json!({ "prices": prices, "discounts": discounts, "counts": counts }))
        };
        let answers = self.run("peer.py", &[peer], &cases.iter().map(line).collect::<String>());
        let answers: Vec<Timed> = answers.lines().filter_map(answer).collect();
        assert_eq!(answers.len(), cases.len(), "{peer} did not answer every basket");
        answers
    }
}

/// A solver's own chatter on standard output is no answer.
fn answer(line: &str) -> Option<Timed> {
    let answer: Value = line.parse().ok()?;
    let price = answer["price"].as_str().map(|price| price.parse().unwrap_or(Money::ZERO));
    Some(Timed { seconds: answer["seconds"].as_f64()?, price })
}

fn output(command: &mut Command) -> String {
    let output = command.stderr(Stdio::inherit()).output().unwrap();
    assert!(output.status.success(), "{command:?} failed");
    String::from_utf8(output.stdout).unwrap()
}
