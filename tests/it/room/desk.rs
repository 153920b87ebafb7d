//! A folder to work in, and a room that is served from it.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

use crate::support::{Ran, command, run};

pub struct Desk(TempDir);

impl Desk {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, path: &str) -> PathBuf {
        self.0.path().join(path)
    }

    pub fn write(&self, path: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(path).parent().unwrap()).unwrap();
        fs::write(self.path(path), contents).unwrap();
    }

    pub fn command(&self, folder: &str, args: &[&str]) -> Command {
        let mut command = command(args);
        command.current_dir(self.path(folder));
        command
    }

    pub fn run(&self, folder: &str, args: &[&str]) -> Ran {
        run(&mut self.command(folder, args))
    }

    pub fn git(&self, folder: &str, args: &[&str]) -> Ran {
        let mut git = Command::new("git");
        git.args(["-c", "user.name=pair-1", "-c", "user.email=", "-c", "commit.gpgsign=false"]);
        run(git.args(args).current_dir(self.path(folder))).exits(0)
    }

    pub fn commit(&self, folder: &str, message: &str, files: &[(&str, &str)]) {
        files.iter().for_each(|(path, text)| self.write(&format!("{folder}/{path}"), text));
        for args in [&["init", "-q"][..], &["add", "-A"], &["commit", "-qm", message]] {
            self.git(folder, args);
        }
    }

    /// A practice folder whose tests pass while `code.txt` says `ok`.
    pub fn practice(&self, folder: &str) {
        self.write(&format!("{folder}/code.txt"), "");
        self.run(folder, &["start", "--here", "--", "grep", "-q", "ok", "code.txt"]).exits(0);
    }

    pub fn step(&self, folder: &str, code: &str) {
        self.write(&format!("{folder}/code.txt"), code);
        self.run(folder, &["test"]);
    }

    /// The number, light and time of each step.
    pub fn steps(&self, record: &str) -> Vec<String> {
        let log = self.run("", &["log", record, "--json"]).stdout;
        let log: Value = serde_json::from_str(&log).unwrap_or_default();
        let steps = log["steps"].as_array().into_iter().flatten();
        steps.map(|it| format!("{} {} {}", it["step"], it["light"], it["time"])).collect()
    }
}

/// It is killed when dropped.
pub struct Running(pub Child);

impl Running {
    /// Its input stays open, so `watch` goes on.
    pub fn start(mut command: Command) -> Self {
        Self(
            command
                .stdin(Stdio::piped())
                .stdout(Stdio::piped())
                .stderr(Stdio::piped())
                .spawn()
                .unwrap(),
        )
    }

    /// What it printed.
    pub fn quit(mut self, keys: &str) -> String {
        self.0.stdin.take().unwrap().write_all(format!("{keys}q\n").as_bytes()).unwrap();
        let mut said = String::new();
        self.0.stdout.take().unwrap().read_to_string(&mut said).unwrap();
        self.0.stderr.take().unwrap().read_to_string(&mut said).unwrap();
        said
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

pub struct Room {
    _server: Running,
    pub join: String,
    pub board: String,
}

impl Room {
    pub fn open(desk: &Desk, flags: &[&str]) -> Self {
        Self::of(desk.command("", &[&["room", "--json"], flags].concat()))
    }

    pub fn on_any_port(desk: &Desk, flags: &[&str]) -> Self {
        Self::open(desk, &[&["--listen", "127.0.0.1:0"], flags].concat())
    }

    pub fn of(command: Command) -> Self {
        let (mut server, mut line) = (Running::start(command), String::new());
        BufReader::new(server.0.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
        let links: Value = serde_json::from_str(&line).unwrap();
        let [join, board] = ["join", "board"].map(|it| links[it].as_str().unwrap().to_owned());
        Self { _server: server, join, board }
    }

    pub fn address(&self) -> &str {
        self.join.split('/').nth(2).unwrap()
    }

    pub fn join_secret(&self) -> &str {
        self.join.rsplit('/').next().unwrap()
    }

    pub fn board_path(&self) -> String {
        format!("/board/{}", self.board.rsplit('/').next().unwrap())
    }

    pub fn state(&self) -> Value {
        serde_json::from_str(&self.call(&format!("GET {}/state", self.board_path()), "", "").1)
            .unwrap()
    }

    pub fn order(&self, order: &str) {
        let request = format!("POST {}/orders", self.board_path());
        assert_eq!(self.call(&request, "Content-Type: application/json", order).0, 200);
    }

    /// The status and the text of the answer. `header` may replace `Host`.
    pub fn call(&self, request: &str, header: &str, body: &str) -> (u16, String) {
        let mut stream = TcpStream::connect(self.address()).unwrap();
        let host = format!("Host: {}", self.address());
        let headers = [header, if header.starts_with("Host") { "" } else { &host }];
        let headers = String::from_iter(
            headers.iter().filter(|it| !it.is_empty()).map(|it| format!("{it}\r\n")),
        );
        // A room that refuses early need not read the rest.
        write!(
            stream,
            "{request} HTTP/1.0\r\n{headers}Content-Length: {}\r\n\r\n{body}",
            body.len()
        )
        .ok();
        let mut answer = Vec::new();
        stream.read_to_end(&mut answer).ok();
        let answer = String::from_utf8(answer).unwrap();
        (answer[9..12].parse().unwrap(), answer.split_once("\r\n\r\n").unwrap().1.to_owned())
    }
}
