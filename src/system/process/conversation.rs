//! A running program that is sent lines and answers in lines.

use std::io::{self, BufRead, BufReader, PipeReader, PipeWriter, Read, Write};
use std::process::Stdio;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use super::capture::{Capture, Captured};
use super::group::{Ending, Group};
use crate::system::interrupt;

/// A program that prints faster than it is heard waits, and so takes bounded memory.
const LINES_IN_FLIGHT: usize = 64;
/// The bytes that a pipe holds on any system.
const SMALLEST_PIPE: usize = 512;
const LOOK_UP_EVERY: Duration = Duration::from_millis(25);

/// Dropping it ends the program.
pub struct Conversation {
    group: Group,
    stdin: PipeWriter,
    questions: Sender<String>,
    answers: Receiver<String>,
    stderr: Capture,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Reply {
    /// Without its line ending. A line longer than the cap comes in pieces.
    Line(String),
    /// No line came. After `TimedOut` the program still runs, and can be listened to again.
    Silence(Ending),
}

impl Conversation {
    pub(super) fn start(
        spawn: impl FnOnce(Stdio, Stdio, Stdio) -> io::Result<Group>,
        output_cap: usize,
    ) -> io::Result<Self> {
        let (stdin, mut feed) = io::pipe()?;
        let (stdout, stdout_pipe) = io::pipe()?;
        let (stderr, stderr_pipe) = Capture::start(output_cap)?;
        let group = spawn(stdin.into(), stdout_pipe.into(), stderr_pipe.into())?;
        let stdin = feed.try_clone()?;
        let (questions, unsent) = mpsc::channel::<String>();
        thread::spawn(move || unsent.iter().try_for_each(|line| feed.write_all(line.as_bytes())));
        Ok(Self { group, stdin, questions, answers: lines_of(stdout, output_cap), stderr })
    }

    /// Never blocks. If the program has ended, `listen` says so.
    pub fn say(&self, line: &str) {
        let _ = self.questions.send(format!("{line}\n"));
    }

    /// For a program that is known to have read all that it was sent. A short line then cannot
    /// block, and needs no other thread to be woken.
    pub fn say_to_a_listener(&mut self, line: &str) {
        if line.len() >= SMALLEST_PIPE {
            return self.say(line);
        }
        let _ = self.stdin.write_all(format!("{line}\n").as_bytes());
    }

    /// The next line of standard output, if it comes within `time`.
    pub fn listen(&mut self, time: Duration) -> Reply {
        let started = Instant::now();
        let time_left = || time.saturating_sub(started.elapsed());
        let mut ended = None;
        while !interrupt::requested() {
            if self.group.has_outgrown_its_cap() {
                return Reply::Silence(Ending::OutOfMemory);
            }
            let patience =
                if ended.is_some() { LOOK_UP_EVERY } else { time_left().min(LOOK_UP_EVERY) };
            match (self.answers.recv_timeout(patience), ended) {
                (Ok(line), _) => return Reply::Line(line),
                (Err(RecvTimeoutError::Disconnected), _) => {
                    return Reply::Silence(self.group.wait(time_left()));
                }
                (Err(_), Some(ending)) => return Reply::Silence(ending),
                (Err(_), None) if time_left().is_zero() => return Reply::Silence(Ending::TimedOut),
                // A grandchild can hold the pipe open. One more round collects any last words.
                (Err(_), None) => ended = self.group.ending(),
            }
        }
        Reply::Silence(Ending::Interrupted)
    }

    /// What the program and its running descendants have used so far.
    pub fn processor_time(&self) -> Duration {
        self.group.family().processor_time()
    }

    /// Ends the program, and gives what it wrote to standard error.
    pub fn finish(self) -> Captured {
        drop(self.group);
        self.stderr.finish()
    }
}

fn lines_of(stdout: PipeReader, longest: usize) -> Receiver<String> {
    let (sender, receiver) = mpsc::sync_channel(LINES_IN_FLIGHT);
    thread::spawn(move || {
        let mut stdout = BufReader::new(stdout);
        let mut line = Vec::new();
        while let Ok(1..) = stdout.by_ref().take(longest as u64).read_until(b'\n', &mut line) {
            let text = String::from_utf8_lossy(&line).trim_end_matches(['\r', '\n']).to_owned();
            if sender.send(text).is_err() {
                break;
            }
            line.clear();
        }
    });
    receiver
}
