//! A `bunkai watch --json` with pipes for its keyboard and its screen.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;

use serde_json::Value;

use super::project::Project;
use crate::support::PATIENCE;

pub struct Watching {
    pub child: Child,
    results: Receiver<Value>,
}

impl Watching {
    pub fn start(project: &Project, flags: &[&str]) -> Self {
        let mut command = project.command(&["watch", "--json"]);
        command.args(flags).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut child = command.spawn().unwrap();
        let lines = BufReader::new(child.stdout.take().unwrap()).lines().map_while(Result::ok);
        let (sender, results) = mpsc::channel();
        thread::spawn(move || {
            lines.map(|line| line.parse().unwrap()).try_for_each(|it| sender.send(it))
        });
        Self { child, results }
    }

    #[track_caller]
    pub fn next(&self) -> Value {
        self.results.recv_timeout(PATIENCE).expect("another result")
    }

    pub fn press(&mut self, key: &str) {
        writeln!(self.child.stdin.as_mut().unwrap(), "{key}").unwrap();
    }

    pub fn close_keyboard(&mut self) {
        drop(self.child.stdin.take());
    }

    /// The results that had not been read.
    pub fn quit(mut self) -> Vec<Value> {
        self.press("q");
        assert_eq!(self.child.wait().unwrap().code(), Some(0));
        self.results.iter().collect()
    }
}

impl Drop for Watching {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}
